"""What the search asks of the kernel, for many boards at a time."""

import threading

import numpy as np

from gammonhall.bots.dice import DICE
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, OPENINGS, WORDS, advance, counts_of, result
from gammonhall.bots.pinning.kernel.jit import entry
from gammonhall.bots.pinning.kernel.judge import Judge, chance, forget
from gammonhall.bots.pinning.kernel.moves import find_plays, play_at
from gammonhall.bots.pinning.network import Network


@entry
def _chances(judge: Judge, boards: Array, chances: Array) -> None:
    for at in range(len(boards)):
        forget(judge)
        chances[at] = chance(judge, boards[at])


@entry
def _replies(judge: Judge, boards: Array, children: Array, chances: Array) -> None:
    for at in range(len(boards)):
        board = boards[at]
        ended = result(board)
        forget(judge)
        for roll in range(len(DICE)):
            best, chances[at, roll] = counts_of(board, 0), ended
            # A finished game only changes sides, so that it can stay in a batch with the others.
            if ended == GOING_ON:
                for play in range(find_plays(board, DICE[roll, 0], DICE[roll, 1], judge.plays)):
                    advance(board, play_at(judge.plays, play), judge.child)
                    win = 1 - chance(judge, judge.child)
                    if win > chances[at, roll]:
                        best, chances[at, roll] = play_at(judge.plays, play), win
            advance(board, best, children[at, roll])


class KernelBackend(threading.local):
    """Each thread gets its own room to work in. Creating one compiles the kernel, or loads it from the cache."""

    def __init__(self, network: Network) -> None:
        self.judge = Judge.of(network)
        self.chances(OPENINGS[:1])
        self.replies(OPENINGS[:1])

    def chances(self, boards: Array) -> Array:
        chances = np.empty(len(boards))
        _chances(self.judge, np.ascontiguousarray(boards), chances)
        return chances

    def replies(self, boards: Array) -> tuple[Array, Array]:
        children, chances = np.empty((len(boards), len(DICE), WORDS), np.int64), np.empty((len(boards), len(DICE)))
        _replies(self.judge, np.ascontiguousarray(boards), children, chances)
        return children, chances
