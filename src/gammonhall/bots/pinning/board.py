"""The engine's board, and the rules on it.

A board is 22 integers. Seats stand in the order in which they roll, each with its `Counts` and its starting point,
in distances from its own edge; then come the pinned points of the team on roll and of the other. Colours are gone,
so one network serves both teams. A seat that has finished stands after its teammate, who plays its rolls (G5).
"""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from gammonhall.bots.pinning.bits import (
    EVERY_POINT,
    HOME,
    Array,
    Bits,
    Counts,
    anywhere,
    farthest,
    mirror,
    occupied,
    pips,
    shared,
    two_or_more,
)
from gammonhall.rules.team_gammon.position import LETTERS, STARTS, Position, parse

SEAT = 5
START = 4
PINNED = 4 * SEAT
WORDS = PINNED + 2
GOING_ON = -1.0


def _words(position: Position) -> list[int]:
    order = [LETTERS.index(letter) for letter in position.circle]
    for team in (0, 1):
        if not position.checkers[order[team]]:
            order[team], order[team + 2] = order[team + 2], order[team]
    words = [word for seat in order for word in _seat_words(seat, position.checkers[seat])] + [0, 0]
    for seat, point in position.pins:
        words[PINNED + order.index(seat) % 2] |= _bit(seat, point)
    return words


def _bit(seat: int, point: int) -> int:
    return 1 << (point - 1 if seat < 2 else 24 - point)


@lru_cache(maxsize=256)
def _seat_words(seat: int, points: tuple[int, ...]) -> tuple[int, ...]:
    counts = [0, 0, 0, 0]
    for point in points:
        carry = _bit(seat, point)
        for digit in range(4):
            counts[digit], carry = counts[digit] ^ carry, counts[digit] & carry
    return *counts, _bit(seat, STARTS[seat]) if points else 0


def from_positions(positions: Sequence[Position]) -> Array:
    return np.array([_words(position) for position in positions], np.int64).reshape(-1, WORDS)


OPENINGS = from_positions([parse(f"24x8/18x8/1x8/7x8 {circle}") for circle in ("SPBG", "PBGS", "BGSP", "GSPB")])
"""Up to colour, G1's eight openings are these four."""


@shared
def counts_of(board: Array, seat: int) -> Counts:
    at = seat * SEAT
    return board[at], board[at + 1], board[at + 2], board[at + 3]


@shared
def team_points(board: Array, team: int) -> Bits:
    return occupied(counts_of(board, team)) | occupied(counts_of(board, team + 2))


@shared
def closed_by(board: Array, team: int) -> Bits:
    """The points on which the team's enemies cannot land (G7, G9, G10)."""
    first, second = counts_of(board, team), counts_of(board, team + 2)
    stacked = two_or_more(first) | two_or_more(second) | occupied(first) & occupied(second)
    sheltered = occupied(first) & board[team * SEAT + START] | occupied(second) & board[(team + 2) * SEAT + START]
    return stacked | sheltered | mirror(board[PINNED + 1 - team])


@shared
def open_to(board: Array, team: int) -> Bits:
    return mirror(closed_by(board, 1 - team)) ^ EVERY_POINT


@shared
def in_contact(board: Array) -> Bits:
    """Whether any two enemy checkers have yet to pass each other."""
    return farthest(team_points(board, 0)) + farthest(team_points(board, 1)) > 24


@shared
def sources(points: Bits, pinned: Bits, landings: Bits, die: Bits) -> Bits:
    """The points from which a seat that stands on `points` can play a die (G2, G11, G12)."""
    last = farthest(points)
    bears_off = (1 << np.minimum(die, last) >> 1) * (last <= HOME)
    return points & ~pinned & (landings << die | bears_off)


@shared
def advance(board: Array, moved: Counts, child: Array) -> None:
    """Write the board that follows when the seat on roll ends its turn on `moved`.

    No order of steps matters: whatever shares a point with the mover's team is pinned, unless it was on top before.
    """
    partner = occupied(counts_of(board, 2))
    alone = -1 * (partner == 0)
    mover = (moved[0], moved[1], moved[2], moved[3], board[START] * (occupied(moved) != 0))
    for word in range(SEAT):
        swap = (mover[word] ^ board[2 * SEAT + word]) & alone
        child[word] = board[SEAT + word]
        child[SEAT + word] = board[2 * SEAT + word] ^ swap
        child[2 * SEAT + word] = board[3 * SEAT + word]
        child[3 * SEAT + word] = mover[word] ^ swap
    child[PINNED] = team_points(board, 1) & mirror((occupied(moved) | partner) & ~board[PINNED])
    child[PINNED + 1] = board[PINNED]


@shared
def result(board: Array) -> Bits:
    """For the team on roll: 1 if it has won, 0 if it has lost, a half for a draw (G13, G15), or `GOING_ON`."""
    ours, theirs = team_points(board, 0), team_points(board, 1)
    score = GOING_ON + 2.0 * (ours == 0) + 1.0 * (theirs == 0)
    stuck = (board[PINNED] | board[PINNED + 1]) != 0
    for seat in range(4):
        if not anywhere(stuck):
            return score
        points, landings = occupied(counts_of(board, seat)), open_to(board, seat % 2)
        for die in range(1, 7):
            stuck = stuck & (sources(points, board[PINNED + seat % 2], landings, die) == 0)
    lead = pips(counts_of(board, 1)) + pips(counts_of(board, 3)) - pips(counts_of(board, 0)) - pips(counts_of(board, 2))
    return score + stuck * (1.5 + 0.5 * np.sign(lead))
