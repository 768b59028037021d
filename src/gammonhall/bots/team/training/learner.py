"""One round of learning: play games, then fit the network to what happened in them."""

from concurrent.futures import Executor
from functools import partial

import numpy as np

from gammonhall.bots.team.bits import Array
from gammonhall.bots.team.board import OPENINGS, WORDS
from gammonhall.bots.team.features import MEASURES
from gammonhall.bots.team.kernel.games import first_gradient, first_sums, self_play
from gammonhall.bots.team.kernel.judge import Judge
from gammonhall.bots.team.network import Network
from gammonhall.bots.team.training.soap import Soap

_GAMES_PER_TASK = 64
_SLICE = 512
"""Boards whose activity fits in the processor's cache."""
_MOST_INPUTS = 32 + 2 * 24 + MEASURES + 1
_COST_OF_ACTIVITY = 2e-5
"""Keeps most first-layer units silent, and the kernel skips the silent ones."""
_NOISES, _NOISE_SHARES = (0.0, 0.02, 0.08, 0.5), (0.6, 0.25, 0.12, 0.03)


def _play(network: Network, trace: float, games: int, random: np.random.Generator) -> tuple[Array, Array]:
    room = 160 * games
    boards, targets = np.empty((room, WORDS), np.int64), np.empty(room)
    starts, noises = random.choice(OPENINGS, games), random.choice(_NOISES, games, p=_NOISE_SHARES)
    state = random.integers(2**64, size=1, dtype=np.uint64)
    turns = self_play(Judge.of(network), starts, noises, state, trace, boards, targets, np.empty(room))
    return boards[:turns], targets[:turns]


def gradients(network: Network, boards: Array, targets: Array) -> tuple[Network, float]:
    """The gradient of the summed cross-entropy, and the summed squared error."""
    hidden = network.first.shape[1]
    rows, factors = np.empty((len(boards), _MOST_INPUTS), np.int64), np.empty((len(boards), _MOST_INPUTS), np.float32)
    counts, sums = np.empty(len(boards), np.int64), np.zeros((len(boards), hidden), np.float32)
    first_sums(Judge.of(network), boards, rows, factors, counts, sums)
    wide, narrow, chances = network.upper_layers(sums)
    errors = (chances - targets).astype(np.float32)
    narrow_errors = errors[:, None] * network.output[hidden:-1, 0] * (narrow > 0)
    wide_errors = (
        np.hstack([narrow_errors, errors[:, None]]) @ np.hstack([network.second[:-1], network.output[:hidden]]).T
    )
    wide_errors += _COST_OF_ACTIVITY if narrow.size else 0
    wide_errors *= wide > 0
    first = np.zeros_like(network.first)
    first_gradient(wide_errors, rows, factors, counts, first)
    second = np.vstack([wide.T @ narrow_errors, narrow_errors.sum(axis=0)])
    output = np.hstack([errors @ wide, errors @ narrow, errors.sum()])[:, None]
    return Network(first, second, output), float(errors @ errors)


class Learner:
    """Improves a network in place. What it learns does not depend on the number of threads."""

    def __init__(self, network: Network, threads: Executor) -> None:
        self.network, self.threads = network, threads
        self.optimisers = [Soap(weights) for weights in network]

    def play(self, games: int, trace: float, random: np.random.Generator) -> tuple[Array, Array]:
        shares = [min(_GAMES_PER_TASK, games - first) for first in range(0, games, _GAMES_PER_TASK)]
        played = self.threads.map(partial(_play, self.network, trace), shares, random.spawn(len(shares)))
        boards, targets = map(np.concatenate, zip(*played, strict=True))
        order = random.permutation(len(boards))
        return boards[order], targets[order]

    def fit(self, boards: Array, targets: Array, batch: int, rate: float) -> float:
        """Learn from every board once; return the root mean square of the errors."""
        squared = 0.0
        for samples in np.array_split(np.arange(len(boards)), max(1, round(len(boards) / batch))):
            slices = np.array_split(samples, max(1, len(samples) // _SLICE))
            parts = list(self.threads.map(lambda some: gradients(self.network, boards[some], targets[some]), slices))
            squared += sum(error for _, error in parts)
            for layer, optimiser in enumerate(self.optimisers):
                if optimiser.weights.size:
                    optimiser.step(np.add.reduce([part[layer] for part, _ in parts]), rate)
                    optimiser.weights *= 1 - rate * 0.01
        return float(np.sqrt(squared / len(boards)))
