"""What the search asks of the kernel, for many boards at a time."""

import threading

import numpy as np

from gammonhall.bots.dice import DICE
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, advance, result
from gammonhall.bots.pinning.kernel.jit import entry, integer
from gammonhall.bots.pinning.kernel.judge import Judge, forget, worth, write_others_chances
from gammonhall.bots.pinning.kernel.moves import find_plays, play_at
from gammonhall.bots.pinning.network import Network


@entry
def _chances(judge: Judge, boards: Array, chances: Array) -> None:
    for at in range(len(boards)):
        forget(judge)
        worth(judge, boards[at])
        for output in range(len(judge.chances)):
            chances[at, output] = judge.chances[output]


@entry
def _replies(judge: Judge, boards: Array, children: Array, chances: Array) -> None:
    for at in range(len(boards)):
        board = boards[at]
        going_on = result(board) == GOING_ON
        forget(judge)
        for roll in range(len(DICE)):
            best, least = integer(0), np.inf
            # A finished game only changes sides, so that it can stay in a batch with the others.
            for play in range(find_plays(board, DICE[roll, 0] * going_on, DICE[roll, 1] * going_on, judge.plays)):
                advance(board, play_at(judge.plays, play), judge.child)
                theirs = worth(judge, judge.child)
                if theirs < least:
                    best, least = play, theirs
                    write_others_chances(judge, chances[at, roll])
            advance(board, play_at(judge.plays, best), children[at, roll])


class KernelBackend(threading.local):
    """Each thread gets its own room to work in. Creating one compiles the kernel, or loads it from the cache."""

    def __init__(self, network: Network) -> None:
        self.judge = Judge.of(network)
        self.outputs = network.outputs
        self.chances(np.empty((0, WORDS), np.int64))
        self.replies(np.empty((0, WORDS), np.int64))

    def chances(self, boards: Array) -> Array:
        chances = np.empty((len(boards), self.outputs))
        _chances(self.judge, np.ascontiguousarray(boards), chances)
        return chances

    def replies(self, boards: Array) -> tuple[Array, Array]:
        children = np.empty((len(boards), len(DICE), WORDS), np.int64)
        chances = np.empty((len(boards), len(DICE), self.outputs))
        _replies(self.judge, np.ascontiguousarray(boards), children, chances)
        return children, chances
