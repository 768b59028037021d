"""What the search asks of the kernel, for many boards at a time."""

import threading

import numpy as np

from gammonhall.bots.dice import CHANCES, DICE
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, advance, result
from gammonhall.bots.pinning.kernel.jit import entry, inner, integer
from gammonhall.bots.pinning.kernel.judge import Judge, forget, worth, write_others_chances
from gammonhall.bots.pinning.kernel.moves import MOST_PLAYS, find_plays, play_at
from gammonhall.bots.pinning.network import Network

_JUDGED_FOR_LUCK = 2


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
    judge: Judge, guide: Judge, most: int, worths: Array, boards: Array, dice: Array, children: Array, chances: Array
) -> None:
    for at in range(len(boards)):
        board = boards[at]
        going_on = result(board) == GOING_ON
        forget(judge)
        forget(guide)
        for roll in range(dice.shape[1]):
            # A finished game only changes sides, so that it can stay in a batch with the others.
            found = find_plays(board, dice[at, roll, 0] * going_on, dice[at, roll, 1] * going_on, judge.plays)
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

    def replies(self, boards: Array) -> tuple[Array, Array]:
        return self._best(boards, np.tile(DICE, (len(boards), 1, 1)), MOST_PLAYS)

    def reply(self, boards: Array, rolls: Array) -> tuple[Array, Array]:
        """`replies` for one roll of each board."""
        children, chances = self._best(boards, DICE[rolls[:, None]], MOST_PLAYS)
        return children[:, 0], chances[:, 0]

    def luck(self, boards: Array, rolls: Array) -> Array:
        """What each board's roll adds to the roller's chances, beyond the average roll.

        The network judges only the plays that the guide, a small and quick one, likes best. That will do for luck,
        which averages to zero whatever the guide misses. In anything else its misses would add up from turn to turn.
        """
        _, chances = self._best(boards, np.tile(DICE, (len(boards), 1, 1)), _JUDGED_FOR_LUCK)
        luck: Array = chances[np.arange(len(boards)), rolls] - CHANCES @ chances
        return luck

    def _best(self, boards: Array, dice: Array, most: int) -> tuple[Array, Array]:
        children = np.empty((*dice.shape[:2], WORDS), np.int64)
        chances = np.empty((*dice.shape[:2], self.outputs))
        _replies(self.judge, self.guide, most, self.worths, np.ascontiguousarray(boards), dice, children, chances)
        return children, chances
