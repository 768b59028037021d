"""Fitting a network to targets."""

from collections.abc import Mapping
from concurrent.futures import Executor
from functools import partial, reduce
from operator import iadd

import numpy as np

from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.kernel.judge import Judge
from gammonhall.bots.pinning.kernel.sparse import sparse_inputs
from gammonhall.bots.pinning.network import Network, aligned
from gammonhall.bots.pinning.training.soap import Soap

_SLICE = 512
"""Boards whose activity fits in the processor's cache."""
_COST_OF_ACTIVITY = 2e-6
"""Keeps most first-layer units silent, and the kernel skips the silent ones."""
_DECAY = 0.05
_MOST_STEPS_AVERAGED = 250


def gradients(network: Network, boards: Array, targets: Array) -> tuple[Network, float]:
    """The gradients of the summed loss for each layer, and the summed squared error."""
    by_board, by_input = sparse_inputs(Judge.of(network), boards.astype(np.int64))
    wide, narrow, chances = network.upper_layers(by_board.times(network.first))
    errors, hidden = (chances - targets).astype(np.float32), wide.shape[1]
    # The second layer and the outputs read the first alike, so one product serves them.
    above = np.hstack([errors @ network.output[hidden:-1].T * (narrow > 0), errors])
    wide_errors = np.matmul(above, np.hstack([network.second[:-1], network.output[:hidden]]).T, out=aligned(wide))
    wide_errors += _COST_OF_ACTIVITY if narrow.size else 0
    wide_errors *= wide > 0
    second, of_wide = np.hsplit(np.vstack([wide.T @ above, above.sum(axis=0)]), [narrow.shape[1]])
    output = np.vstack([of_wide[:-1], narrow.T @ errors, of_wide[-1]])
    return Network(by_input.times(wide_errors), second, output), float((errors**2).mean(axis=1).sum())


class Learner:
    """Improves a network in place. What it learns does not depend on the number of threads.

    The steps are taken by a copy. The network is the average of its latest weights, which is free of their jitter.
    """

    def __init__(self, network: Network) -> None:
        self.network, self._copy = network, Network(*map(aligned, network))
        self.optimisers = [Soap(weights) for weights in self._copy]

    def memory(self) -> dict[str, Array]:
        """All but the network that it takes to go on as if there had been no break."""
        memory: dict[str, Array] = {}
        for layer, optimiser in enumerate(self.optimisers):
            memory |= optimiser.memory(f"layer{layer}_")
        return memory

    def recall(self, memory: Mapping[str, Array]) -> None:
        for layer, optimiser in enumerate(self.optimisers):
            optimiser.recall(memory, f"layer{layer}_")

    def step(self, threads: Executor, boards: Array, targets: Array, rate: float) -> float:
        """Return the mean squared error before the step."""
        slices = (np.array_split(each, max(1, len(boards) // _SLICE)) for each in (boards, targets))
        parts, errors = zip(*threads.map(partial(gradients, self._copy), *slices), strict=True)
        for optimiser, gradient in zip(self.optimisers, zip(*parts, strict=True), strict=True):
            if optimiser.weights.size:
                optimiser.step(reduce(iadd, gradient), rate)
                optimiser.weights *= 1 - rate * _DECAY
        share = max(1 / _MOST_STEPS_AVERAGED, 1 / (1 + self.optimisers[0].steps / 20))
        for average, latest in zip(self.network, self._copy, strict=True):
            average += share * (latest - average)
        return float(sum(errors) / len(boards))
