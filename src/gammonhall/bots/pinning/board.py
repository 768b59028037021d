"""The engine's board, and the rules on it.

A board is 23 integers. Seats stand in the order in which they roll, each with its `Counts` and its sheltered starting
point, in distances from its own edge. Then come the pinned points of the team on roll and of the other, and 1 for
Plakoto's rules. Colours are gone, so one network serves both teams and every opening. A seat that has finished stands
after its teammate, who plays its rolls (G5). So in Plakoto the last two seats are simply empty.
"""

import numpy as np

from gammonhall.bots.pinning.bits import (
    EVERY_POINT,
    HOME,
    POINTS,
    Array,
    Bits,
    Counts,
    anywhere,
    checkers,
    farthest,
    mirror,
    occupied,
    pips,
    shared,
    two_or_more,
)

SEAT = 5
START = 4
PINNED = 4 * SEAT
PLAKOTO = PINNED + 2
WORDS = PLAKOTO + 1
GOING_ON = 9
_ALL_FIFTEEN = 15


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
def held(board: Array, team: int) -> Bits:
    """The team's pinned points. Where they stop it bearing off (P3), also one beyond the board."""
    return board[PINNED + team] | (board[PINNED + team] != 0) * board[PLAKOTO] << POINTS


@shared
def sources(points: Bits, pinned: Bits, landings: Bits, die: Bits) -> Bits:
    """The points from which a seat that stands on `points` can play a die (G2, G11, G12). `pinned` is `held`."""
    last = farthest(points | pinned & 1 << POINTS)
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
    child[PLAKOTO] = board[PLAKOTO]


@shared
def _is_stuck(board: Array) -> Bits:
    stuck = (board[PINNED] | board[PINNED + 1]) != 0
    for seat in range(4):
        if not anywhere(stuck):
            break
        points, landings = occupied(counts_of(board, seat)), open_to(board, seat % 2)
        for die in range(1, 7):
            stuck = stuck & (sources(points, held(board, seat % 2), landings, die) == 0)
    return stuck


@shared
def lead(board: Array) -> Bits:
    """The pips by which the team on roll is ahead."""
    return pips(counts_of(board, 1)) + pips(counts_of(board, 3)) - pips(counts_of(board, 0)) - pips(counts_of(board, 2))


@shared
def result(board: Array) -> Bits:
    """The points that the team on roll has won, or below 0 lost (G13, G15, P4 to P6); or `GOING_ON`."""
    ours, theirs, plakoto = team_points(board, 0), team_points(board, 1), board[PLAKOTO]
    our_mother, their_mother = board[PINNED] >> POINTS - 1 & plakoto, board[PINNED + 1] >> POINTS - 1 & plakoto
    by_mother = our_mother & their_mother | (our_mother | their_mother) & ~((ours & theirs) >> POINTS - 1)
    stuck = _is_stuck(board) & (by_mother == 0)
    over = (ours == 0) | (theirs == 0) | (by_mother != 0) | stuck
    if not anywhere(over):
        return GOING_ON + 0 * ours
    double = plakoto * (checkers(counts_of(board, 0)) + checkers(counts_of(board, 1)) == _ALL_FIFTEEN)
    points = (1 * (ours == 0) - 1 * (theirs == 0)) * (1 + double) + 2 * by_mother * (their_mother - our_mother)
    return over * (points + stuck * (1 - plakoto) * np.sign(lead(board))) + ~over * GOING_ON


@shared
def settled(points: Bits, output: int, outputs: int) -> Bits:
    """One of a finished game's chances. They are those of a win; or of two points, of a win and of not losing two.

    A draw is half a win, and the other team's chances are always one less these, in reverse.
    """
    return 0.5 + 0.5 * np.sign(points + 1.5 * (output - outputs // 2))
