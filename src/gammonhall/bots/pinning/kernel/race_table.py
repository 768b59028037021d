"""Works out the tables of races and bear-offs: one seat alone, from the edge outwards."""

from itertools import combinations_with_replacement

import numpy as np

from gammonhall.bots.dice import CHANCES, DICE
from gammonhall.bots.pinning import bear_off, race
from gammonhall.bots.pinning.bits import Array, checkers
from gammonhall.bots.pinning.board import WORDS, counts_of
from gammonhall.bots.pinning.kernel.jit import entry
from gammonhall.bots.pinning.kernel.moves import find_plays, play_at, room_for_plays
from gammonhall.bots.pinning.race import RaceTable, index


@entry
def _fill(boards: Array, ranks: Array, goal: int, plays: Array, table: RaceTable) -> None:
    mean, square, chances = table
    for row in range(len(boards)):
        if checkers(counts_of(boards[row], 0)) <= goal:
            chances[row, 0] = 1
            continue
        for roll in range(len(DICE)):
            best = row
            for play in range(find_plays(boards[row], DICE[roll, 0], DICE[roll, 1], plays)):
                after = index(ranks, play_at(plays, play))
                if best == row or mean[after] < mean[best]:
                    best = after
            mean[row] += CHANCES[roll] * (1 + mean[best])
            square[row] += CHANCES[roll] * (1 + 2 * mean[best] + square[best])
            for rolls in range(1, chances.shape[1] if row < len(chances) else 0):
                chances[row, rolls] += CHANCES[roll] * chances[best, rolls - 1]


def _solve(ranks: Array, goal: int, home_rows: int | None, most_rolls: int) -> RaceTable:
    """The rolls that it takes until no more than `goal` checkers are left."""
    reach, count = len(ranks), ranks.shape[1] - 1
    distances = np.array(list(combinations_with_replacement(range(reach + 1), count)))
    boards = np.zeros((len(distances), WORDS), np.int64)
    for bit in range(reach):
        boards[:, :4] |= ((distances == bit + 1).sum(axis=1)[:, None] >> np.arange(4) & 1) << bit
    boards = boards[np.argsort(index(ranks, tuple(boards.T[:4])))]
    mean, square, chances = (
        np.zeros(len(boards)),
        np.zeros(len(boards)),
        np.zeros((home_rows or len(boards), most_rolls)),
    )
    _fill(boards, ranks, goal, room_for_plays(), RaceTable(mean, square, chances))
    return RaceTable(mean, square - mean**2, chances)


def solve_races() -> RaceTable:
    mean, variance, chances = _solve(race.RANKS, 0, race.HOME_POSITIONS, race.MOST_ROLLS)
    return RaceTable(mean.astype(np.float32), variance.astype(np.float16), chances.astype(np.float32))


def solve_bear_offs() -> Array:
    chances = np.array([_solve(bear_off.RANKS, goal, None, bear_off.MOST_ROLLS).chances for goal in (0, 14)])
    needs_more: Array = np.rint((1 - chances.cumsum(axis=-1)) * bear_off.CERTAIN).astype(np.uint16)
    return needs_more
