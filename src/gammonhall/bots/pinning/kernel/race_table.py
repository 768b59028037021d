"""Works out the race table: one seat alone, from the edge outwards."""

from itertools import combinations_with_replacement

import numpy as np

from gammonhall.bots.dice import CHANCES, DICE
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import WORDS
from gammonhall.bots.pinning.kernel.jit import entry
from gammonhall.bots.pinning.kernel.moves import find_plays, play_at, room_for_plays
from gammonhall.bots.pinning.race import HOME_POSITIONS, MOST_ROLLS, POSITIONS, REACH, RaceTable, index


@entry
def _fill(boards: Array, plays: Array, mean: Array, square: Array, chances: Array) -> None:
    chances[0, 0] = 1
    for row in range(1, len(boards)):
        for roll in range(len(DICE)):
            best = row
            for play in range(find_plays(boards[row], DICE[roll, 0], DICE[roll, 1], plays)):
                after = index(play_at(plays, play))
                if best == row or mean[after] < mean[best]:
                    best = after
            mean[row] += CHANCES[roll] * (1 + mean[best])
            square[row] += CHANCES[roll] * (1 + 2 * mean[best] + square[best])
            for rolls in range(1, MOST_ROLLS if row < len(chances) else 0):
                chances[row, rolls] += CHANCES[roll] * chances[best, rolls - 1]


def solve_races() -> RaceTable:
    distances = np.array(list(combinations_with_replacement(range(REACH + 1), 8)))
    boards = np.zeros((POSITIONS, WORDS), np.int64)
    for bit in range(REACH):
        boards[:, :4] |= ((distances == bit + 1).sum(axis=1)[:, None] >> np.arange(4) & 1) << bit
    boards = boards[np.argsort(index(tuple(boards.T[:4])))]
    mean, square, chances = np.zeros(POSITIONS), np.zeros(POSITIONS), np.zeros((HOME_POSITIONS, MOST_ROLLS))
    _fill(boards, room_for_plays(), mean, square, chances)
    return RaceTable(mean.astype(np.float32), (square - mean**2).astype(np.float16), chances.astype(np.float32))
