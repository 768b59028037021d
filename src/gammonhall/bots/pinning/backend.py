"""The two ways to judge boards: the compiled kernel, and NumPy for as long as that is not loaded."""

import threading
from typing import TYPE_CHECKING, Protocol

import numpy as np
from filelock import FileLock

from gammonhall.bots.dice import ROLLS
from gammonhall.bots.pinning import cache
from gammonhall.bots.pinning.bear_off import bear_off_chances, shipped_bear_offs
from gammonhall.bots.pinning.bits import Array, occupied, step
from gammonhall.bots.pinning.board import (
    GOING_ON,
    advance,
    counts_of,
    held,
    open_to,
    result,
    settled,
    sources,
)
from gammonhall.bots.pinning.features import is_looked_up
from gammonhall.bots.pinning.network import Network, shares
from gammonhall.bots.pinning.race import race_chance, shipped_table

if TYPE_CHECKING:
    from gammonhall.bots.pinning.kernel.batches import KernelBackend


class Backend(Protocol):
    def chances(self, boards: Array) -> Array:
        """Those of the team on roll on each board, as `board.settled` lists them."""

    def replies(self, boards: Array) -> tuple[Array, Array]:
        """For each board and each of the 21 rolls: the board after the best play, and the roller's chances then."""


def others(chances: Array) -> Array:
    """The other team's."""
    return 1 - chances[..., ::-1]


def worth(chances: Array) -> Array:
    """For points, from 0 to 1."""
    worths: Array = chances @ shares(chances.shape[-1])
    return worths


class NumpyBackend:
    """Answers at once in a new process, at some ten times the kernel's cost. `replies` needs unfinished games."""

    def __init__(self, network: Network) -> None:
        self.network = network

    def chances(self, boards: Array) -> Array:
        ended, outputs = result(boards.T), self.network.outputs
        chances = np.stack([settled(ended, output, outputs) for output in range(outputs)], axis=-1)
        racing = (ended == GOING_ON) & is_looked_up(boards.T, self.network.sight)
        if racing.any() and outputs == 1:
            chances[racing, 0] = race_chance(shipped_table(), boards[racing].T)
        elif racing.any():
            chances[racing] = np.transpose(bear_off_chances(shipped_bear_offs(), boards[racing].T))
        if (rest := (ended == GOING_ON) & ~racing).any():
            chances[rest] = self.network.chances(boards[rest])
        return chances

    def replies(self, boards: Array) -> tuple[Array, Array]:
        children, chances = [], []
        for board in boards:
            rolls, after = children_of(board)
            wins = others(self.chances(after))
            order = np.lexsort((-worth(wins), rolls))
            best = order[np.searchsorted(rolls[order], np.arange(len(ROLLS)))]
            children.append(after[best])
            chances.append(wins[best])
        return np.array(children), np.array(chances)


def children_of(board: Array) -> tuple[Array, Array]:
    """Every legal play of all 21 rolls: the roll's place in `ROLLS`, and the board that follows."""
    orders = [(nth, *dice) for nth, roll in enumerate(ROLLS) for dice in dict.fromkeys((roll, roll[::-1]))]
    ways = np.array([(nth, 0, a, b, a * (a == b), a * (a == b), *counts_of(board, 0)) for nth, a, b in orders]).T
    reached, landings = [ways], open_to(board, 0)
    for move in range(4):
        dice = ways[2 + move]
        movable = sources(occupied(tuple(ways[6:])), held(board, 0), landings, dice) * (dice > 0)
        way, bit = np.nonzero(movable[:, None] >> np.arange(24) & 1)
        ways = ways[:, way]
        ways[1] += dice[way]
        ways[6:] = step(tuple(ways[6:]), 1 << bit, dice[way])
        ways = _distinct(ways)
        reached.append(ways)
    ways = np.hstack(reached)
    # G3 in one sentence: the dice played must add up to as much as possible.
    most = np.zeros(len(ROLLS), np.int64)
    np.maximum.at(most, ways[0], ways[1])
    ways = _distinct(ways[:, ways[1] == most[ways[0]]][[0, 6, 7, 8, 9]])
    children = np.empty((len(board), ways.shape[1]), np.int64)
    advance(np.broadcast_to(board[:, None], children.shape), tuple(ways[1:]), children)
    return ways[0], children.T


def _distinct(columns: Array) -> Array:
    columns = columns[:, np.lexsort(columns)]
    return columns[:, np.diff(columns, prepend=-1).any(axis=0)]


_loading = threading.Lock()


def compiled_backend(network: Network, guide: Network | None = None) -> "KernelBackend":
    """Takes some seconds the first time on a machine. Processes take turns, so that only one of them compiles."""
    with _loading, FileLock(cache.directory() / "lock"):
        from gammonhall.bots.pinning.kernel.batches import KernelBackend

        return KernelBackend(network, guide or network)
