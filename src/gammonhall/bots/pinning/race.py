"""Races: positions in which the teams have passed each other.

A finished seat's rolls go to its partner (G5) and its leftover dice are lost, so a team needs exactly as many rolls
as its two seats need, added up, whichever finishes first. Each seat is therefore looked up on its own.
"""

from functools import cache
from math import comb
from typing import NamedTuple

import numpy as np

from gammonhall.bots.files import DATA
from gammonhall.bots.pinning.bits import HOME, Array, Bits, Counts, anywhere, beyond, checkers, pips, shared
from gammonhall.bots.pinning.board import counts_of, team_points

REACH = 12
HOME_POSITIONS = comb(HOME + 8, 8)
MOST_ROLLS = 18
FILE = DATA / "team-gammon-race.npz"

_ROLLS_PER_PIP = 6 / 49
_VARIANCE_PER_PIP = 0.0345


def ranks(reach: int, most: int) -> Array:
    """What `index` needs to number the positions of up to `most` checkers within `reach` pips of the edge."""
    return np.array(
        [
            [sum(comb(point + nth, nth) for nth in range(most - count, most)) for count in range(most + 1)]
            for point in range(reach)
        ]
    )


RANKS = ranks(REACH, 8)


class RaceTable(NamedTuple):
    """The rolls that one seat needs when it plays to need the fewest on average."""

    mean: Array
    variance: Array
    chances: Array
    """The chance of each number of rolls, for the positions with every checker home."""


@cache
def shipped_table() -> RaceTable:
    with np.load(FILE) as stored:
        mean, variance, chances = (stored[name].astype(np.float64) for name in RaceTable._fields)
    return RaceTable(mean, variance, chances / chances.sum(axis=1, keepdims=True))


@shared
def index(ranks: Array, counts: Counts) -> Bits:
    """A seat's row in the table. Every move leads to a lower row; checkers beyond its reach count as standing there."""
    row = counts[0] * 0
    for point in range(len(ranks)):
        row = row + ranks[point][checkers(beyond(counts, point))]
    return row


@shared
def _bear_off(chances: Array, rows: tuple[Bits, Bits, Bits, Bits]) -> Bits:
    win, still_playing = rows[0] * 0.0, rows[0] * 0.0 + 1.0
    for rolls in range(2 * MOST_ROLLS - 1):
        ours, theirs = win * 0.0, win * 0.0
        for first in range(max(0, rolls - MOST_ROLLS + 1), min(rolls + 1, MOST_ROLLS)):
            ours = ours + chances[rows[0], first] * chances[rows[2], rolls - first]
            theirs = theirs + chances[rows[1], first] * chances[rows[3], rolls - first]
        win, still_playing = win + ours * still_playing, still_playing - theirs
    return np.minimum(np.maximum(win, 0.0), 1.0)


@shared
def race_chance(table: RaceTable, board: Array) -> Bits:
    """The winning chance of the team on roll: from whole distributions once all are home, else from a bell curve."""
    seats = (counts_of(board, 0), counts_of(board, 1), counts_of(board, 2), counts_of(board, 3))
    rows = (index(RANKS, seats[0]), index(RANKS, seats[1]), index(RANKS, seats[2]), index(RANKS, seats[3]))
    lead, variance = 0.5 + 0.0 * rows[0], 0.01 + 0.0 * rows[0]
    for seat in range(4):
        outside = pips(beyond(seats[seat], REACH))
        lead = lead + (2 * (seat % 2) - 1) * (table.mean[rows[seat]] + _ROLLS_PER_PIP * outside)
        variance = variance + table.variance[rows[seat]] + _VARIANCE_PER_PIP * outside
    spread = lead / np.sqrt(variance)
    win = 0.5 + 0.5 * np.tanh(0.7988 * spread + 0.035283 * spread**3)
    home = (team_points(board, 0) | team_points(board, 1)) >> HOME == 0
    if anywhere(home):
        exact = _bear_off(table.chances, (rows[0] * home, rows[1] * home, rows[2] * home, rows[3] * home))
        win = win + home * (exact - win)
    # A trace of the lead keeps a bot bearing off briskly when the game is as good as decided.
    return win + 1e-7 * (0.5 + lead / 200 - win)
