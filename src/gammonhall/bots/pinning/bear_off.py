"""Plakoto once both sides are home: each is looked up on its own."""

from functools import cache

import numpy as np

from gammonhall.bots.files import DATA
from gammonhall.bots.pinning.bits import HOME, Array, Bits, shared
from gammonhall.bots.pinning.board import counts_of, team_points
from gammonhall.bots.pinning.race import index, ranks

FILE = DATA / "plakoto-bear-off.npz"
RANKS = ranks(HOME, 15)
MOST_ROLLS = 22
CERTAIN = 65535
ALL, FIRST = 0, 1


@cache
def shipped_bear_offs() -> Array:
    """To take off `ALL` or its `FIRST` checker, by row and number of rolls: a side's chance of needing more."""
    with np.load(FILE) as stored:
        return np.ascontiguousarray(stored["needs_more"])


@shared
def all_home(board: Array) -> Bits:
    return (team_points(board, 0) | team_points(board, 1)) >> HOME == 0


@shared
def _finishes_before(table: Array, row: Bits, others_row: Bits, goal: int, behind: int) -> Bits:
    chance = row * 0.0
    for rolls in range(1, MOST_ROLLS):
        finishing = table[ALL, row, rolls - 1] / CERTAIN - table[ALL, row, rolls] / CERTAIN
        chance = chance + finishing * table[goal, others_row, rolls - 1 + behind] / CERTAIN
    return chance


@shared
def bear_off_chances(table: Array, board: Array) -> tuple[Bits, Bits, Bits]:
    ours, theirs = index(RANKS, counts_of(board, 0)), index(RANKS, counts_of(board, 1))
    return (
        _finishes_before(table, ours, theirs, FIRST, 0),
        _finishes_before(table, ours, theirs, ALL, 0),
        1 - _finishes_before(table, theirs, ours, FIRST, 1),
    )
