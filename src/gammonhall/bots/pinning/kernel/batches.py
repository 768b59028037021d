"""What the search asks of the kernel, for many boards at a time."""

import threading

import numpy as np

from gammonhall.bots.dice import DICE
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, advance, result
from gammonhall.bots.pinning.kernel.jit import entry, inner, integer
from gammonhall.bots.pinning.kernel.judge import Judge, forget, worth, write_others_chances
from gammonhall.bots.pinning.kernel.moves import MOST_PLAYS, find_plays, play_at
from gammonhall.bots.pinning.network import Network


@entry
def _chances(judge: Judge, boards: Array, chances: Array) -> None:
    for at in range(len(boards)):
        forget(judge)
        worth(judge, boards[at])
        for output in range(len(judge.chances)):
            chances[at, output] = judge.chances[output]


@inner
def _sort_likeliest(guide: Judge, board: Array, plays: Array, found: int, most: int, worths: Array) -> None:
    """Move the plays that the guide likes best to the front."""
    for play in range(found):
        advance(board, play_at(plays, play), guide.child)
        worths[play] = worth(guide, guide.child)
    for kept in range(most):
        best = kept
        for play in range(kept + 1, found):
            if worths[play] < worths[best]:
                best = play
        worths[kept], worths[best] = worths[best], worths[kept]
        for word in range(4):
            plays[kept, word], plays[best, word] = plays[best, word], plays[kept, word]


@entry
def _replies(
    judge: Judge, guide: Judge, most: int, worths: Array, boards: Array, children: Array, chances: Array
) -> None:
    for at in range(len(boards)):
        board = boards[at]
        going_on = result(board) == GOING_ON
        forget(judge)
        forget(guide)
        for roll in range(len(DICE)):
            # A finished game only changes sides, so that it can stay in a batch with the others.
            found = find_plays(board, DICE[roll, 0] * going_on, DICE[roll, 1] * going_on, judge.plays)
            if found > most:
                _sort_likeliest(guide, board, judge.plays, found, most, worths)
            best, least = integer(0), np.inf
            for play in range(min(found, most)):
                advance(board, play_at(judge.plays, play), judge.child)
                theirs = worth(judge, judge.child)
                if theirs < least:
                    best, least = play, theirs
                    write_others_chances(judge, chances[at, roll])
            advance(board, play_at(judge.plays, best), children[at, roll])


class KernelBackend(threading.local):
    """Each thread gets its own room to work in. Creating one compiles the kernel, or loads it from the cache."""

    def __init__(self, network: Network, guide: Network) -> None:
        self.judge, self.guide, self.worths = Judge.of(network), Judge.of(guide), np.empty(MOST_PLAYS)
        self.outputs = network.outputs
        self.chances(np.empty((0, WORDS), np.int64))
        self.replies(np.empty((0, WORDS), np.int64))

    def chances(self, boards: Array) -> Array:
        chances = np.empty((len(boards), self.outputs))
        _chances(self.judge, np.ascontiguousarray(boards), chances)
        return chances

    def replies(self, boards: Array, most: int | None = None) -> tuple[Array, Array]:
        children = np.empty((len(boards), len(DICE), WORDS), np.int64)
        chances = np.empty((len(boards), len(DICE), self.outputs))
        _replies(
            self.judge, self.guide, most or MOST_PLAYS, self.worths, np.ascontiguousarray(boards), children, chances
        )
        return children, chances
