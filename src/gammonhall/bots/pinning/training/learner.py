"""One round of learning: play games, then fit the network to what happened in them.

Most of what separates a position's value from the next one's is the luck of the roll. So while it learns, the network
has 21 more outputs that guess each roll's luck. The guesses average to zero whatever the weights, and taking them off
the targets leaves less noise and no bias.
"""

from collections.abc import Mapping
from concurrent.futures import Executor
from functools import partial, reduce
from operator import iadd

import numpy as np

from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import WORDS
from gammonhall.bots.pinning.features import MEASURES
from gammonhall.bots.pinning.games import Game
from gammonhall.bots.pinning.kernel.games import Turns, first_gradient, first_sums, self_play
from gammonhall.bots.pinning.kernel.judge import Judge
from gammonhall.bots.pinning.network import Network, aligned
from gammonhall.bots.pinning.training.soap import Soap

_GAMES_PER_TASK = 64
_ROOM_PER_GAME = 160
_SLICE = 512
"""Boards whose activity fits in the processor's cache."""
_MOST_INPUTS = 48 + 2 * 24 + MEASURES + 1
_COST_OF_ACTIVITY = 1e-5
"""Keeps most first-layer units silent, and the kernel skips the silent ones."""
_WEIGHT_OF_LUCK = 0.4
_DECAY = 0.01
_NOISES, _NOISE_SHARES = (0.0, 0.02, 0.08, 0.5), (0.6, 0.25, 0.12, 0.03)
_LESS_AVERAGE = (np.eye(len(ROLLS)) - CHANCES).astype(np.float32)


def _some(turns: Turns, which: Array | slice) -> Turns:
    return Turns(*(column[which] for column in turns))


def _play(game: Game, network: Network, luck: Array, trace: float, games: int, random: np.random.Generator) -> Turns:
    room = _ROOM_PER_GAME * games
    turns = Turns(np.empty((room, WORDS), np.int64), np.empty(room, np.int64), *np.empty((2, room, network.outputs)))
    starts, noises = random.choice(game.openings, games), random.choice(_NOISES, games, p=_NOISE_SHARES)
    state = random.integers(2**64, size=1, dtype=np.uint64)
    return _some(turns, slice(self_play(Judge.of(network), luck, starts, noises, state, trace, turns)))


def gradients(network: Network, luck: Array, turns: Turns) -> tuple[tuple[Array, ...], float]:
    """The gradients of the summed loss for each layer and for `luck`; and the summed squared error of the value."""
    count, hidden = len(turns.boards), network.first.shape[1]
    rows, factors = np.empty((count, _MOST_INPUTS), np.int64), np.empty((count, _MOST_INPUTS), np.float32)
    lengths, sums = np.empty(count, np.int64), np.zeros((count, hidden), np.float32)
    first_sums(Judge.of(network), turns.boards, rows, factors, lengths, sums)
    wide, narrow, chances = network.upper_layers(sums)
    # The second layer and all the outputs read the first alike, so one product serves them.
    outputs, rolled = np.hstack([network.output, luck]), _LESS_AVERAGE[turns.rolls]
    guesses = ((wide @ luck[:hidden] + narrow @ luck[hidden:-1] + luck[-1]) * rolled).sum(axis=1)
    luck_errors = _WEIGHT_OF_LUCK * (chances + chances * (1 - chances) * guesses[:, None] - turns.bests).sum(axis=1)
    errors = np.hstack([chances - turns.targets, luck_errors[:, None] * rolled], dtype=np.float32)
    above = np.hstack([errors @ outputs[hidden:-1].T * (narrow > 0), errors])
    wide_errors = above @ np.hstack([network.second[:-1], outputs[:hidden]]).T
    wide_errors += _COST_OF_ACTIVITY if narrow.size else 0
    wide_errors *= wide > 0
    first = np.zeros_like(network.first)
    first_gradient(wide_errors, rows, factors, lengths, first)
    second, of_wide = np.hsplit(np.vstack([wide.T @ above, above.sum(axis=0)]), [narrow.shape[1]])
    output, of_luck = np.hsplit(np.vstack([of_wide[:-1], narrow.T @ errors, of_wide[-1]]), [network.outputs])
    return (first, second, output, of_luck), float(((chances - turns.targets) ** 2).mean(axis=1).sum())


class Learner:
    """Improves a network in place. What it learns does not depend on the number of threads."""

    def __init__(self, game: Game, network: Network) -> None:
        self.game, self.network = game, network
        self.luck = np.zeros((len(network.output), len(ROLLS)), np.float32)
        self.optimisers = [Soap(weights) for weights in (*network, self.luck)]

    def memory(self) -> dict[str, Array]:
        """All but the network that it takes to go on as if there had been no break."""
        memory = {"luck": self.luck}
        for layer, optimiser in enumerate(self.optimisers):
            memory |= optimiser.memory(f"layer{layer}_")
        return memory

    def recall(self, memory: Mapping[str, Array]) -> None:
        self.luck[...] = memory["luck"]
        for layer, optimiser in enumerate(self.optimisers):
            optimiser.recall(memory, f"layer{layer}_")

    def play(self, threads: Executor, games: int, trace: float, random: np.random.Generator) -> Turns:
        shares = [min(_GAMES_PER_TASK, games - first) for first in range(0, games, _GAMES_PER_TASK)]
        play = partial(_play, self.game, self.network, aligned(_LESS_AVERAGE @ self.luck.T), trace)
        played = threads.map(play, shares, random.spawn(len(shares)))
        turns = Turns(*map(np.concatenate, zip(*played, strict=True)))
        return _some(turns, random.permutation(len(turns.boards)))

    def fit(self, threads: Executor, turns: Turns, batch: int, rate: float) -> float:
        """Learn from every turn once; return the root mean square of the errors."""
        count, squared = len(turns.boards), 0.0
        for samples in np.array_split(np.arange(count), max(1, round(count / batch))):
            slices = (_some(turns, some) for some in np.array_split(samples, max(1, len(samples) // _SLICE)))
            parts = list(threads.map(partial(gradients, self.network, self.luck), slices))
            squared += sum(error for _, error in parts)
            for layer, optimiser in enumerate(self.optimisers):
                if optimiser.weights.size:
                    optimiser.step(reduce(iadd, (part[layer] for part, _ in parts)), rate)
                    optimiser.weights *= 1 - rate * _DECAY
        return float(np.sqrt(squared / count))
