"""What the network sees of a board: planes of 24 bits, and the `measures` of each seat.

A plain network sees only the seats' planes, which say where the checkers are and nothing else.
"""

from typing import NamedTuple

import numpy as np

from gammonhall.bots.pinning.bear_off import all_home
from gammonhall.bots.pinning.bits import POINTS, Array, Bits, mirror, occupied, shared, three_or_more, two_or_more
from gammonhall.bots.pinning.board import PINNED, SEAT, closed_by, counts_of, in_contact, open_to, team_points
from gammonhall.bots.pinning.measures import UNITS, Terrain, measure_seat

SEAT_PLANES = 9
PLAIN_PLANES = 4 * SEAT_PLANES
PLANES = PLAIN_PLANES + 2 * 3

# Five planes add up in one input, to the number of checkers beyond three.
_SEAT_INPUTS = (0, 1, 2, 3, 3, 3, 3, 3, 4)
PLANE_WEIGHT = np.array([1, 1, 1, 1, 1, 2, 4, 4, 1] * 4 + [1] * 6)

SEAT_MEASURES = len(UNITS)
MEASURES = 4 * SEAT_MEASURES
MEASURE_SCALE = np.tile(1 / np.array(UNITS, np.float32), 4)


class Sight(NamedTuple):
    """Which inputs a network has."""

    seats: int
    plain: bool

    @property
    def plane_inputs(self) -> Array:
        """The input that takes each plane's first bit. The planes of a seat that the game lacks have no bits."""
        seats = [5 * (seat % self.seats) + at for seat in range(4) for at in _SEAT_INPUTS]
        return np.array([POINTS * nth for nth in (*seats, *range(5 * self.seats, 5 * self.seats + 6))])

    @property
    def measures(self) -> int:
        return 0 if self.plain else self.seats * SEAT_MEASURES

    @property
    def inputs(self) -> int:
        return POINTS * (5 * self.seats + (0 if self.plain else 6)) + self.measures


SIGHTS = {sight.inputs: sight for seats in (2, 4) for sight in (Sight(seats, True), Sight(seats, False))}


@shared
def is_looked_up(board: Array, sight: Sight) -> Bits:
    """Whether a table judges the board instead. A plain network has none."""
    return (~in_contact(board) if sight.seats == 4 else all_home(board)) & (not sight.plain)


@shared
def see_checkers(board: Array, seats: int, planes: Array) -> None:
    for seat in range(seats):
        counts = counts_of(board, seat)
        ones, twos, fours, eights = counts
        pinned = board[PINNED + seat % 2]
        at = seat * SEAT_PLANES
        planes[at] = occupied(counts) & ~pinned
        planes[at + 1] = two_or_more(counts)
        planes[at + 2] = three_or_more(counts)
        planes[at + 3] = eights | fours
        planes[at + 4] = (eights | fours) & ones
        planes[at + 5] = (eights | fours) & twos
        planes[at + 6] = eights
        planes[at + 7] = eights & fours
        planes[at + 8] = ones & pinned


@shared
def see_team(board: Array, team: int, planes: Array) -> Terrain:
    first, second = counts_of(board, team), counts_of(board, team + 2)
    ours, theirs = team_points(board, team), mirror(team_points(board, 1 - team))
    pinned, pinning = board[PINNED + team], mirror(board[PINNED + 1 - team])
    closed, landings = closed_by(board, team), open_to(board, team)
    in_reach = -(theirs & -theirs)
    two = two_or_more(first) | two_or_more(second) | occupied(first) & occupied(second)
    three = three_or_more(first) | three_or_more(second)
    three = three | two_or_more(first) & occupied(second) | occupied(first) & two_or_more(second)
    terrain = Terrain(
        landings=landings,
        safe=landings & (ours | theirs | ~in_reach),
        targets=theirs & landings & ~pinning,
        exposed=ours & ~closed & ~pinned & in_reach,
        pinned=pinned,
        pinning=pinning,
        last_on_pin=pinning & ~two,
        spare=three | ~(two ^ pinning) | ~in_reach,
        enemies=theirs,
    )
    at = PLAIN_PLANES + 3 * team
    planes[at] = closed & in_reach
    planes[at + 1] = terrain.exposed
    planes[at + 2] = terrain.last_on_pin
    return terrain


def inputs(boards: Array, sight: Sight) -> Array:
    """One row of the network's inputs for each board."""
    count, words = len(boards), np.ascontiguousarray(boards.T)
    planes = np.zeros((PLANES, count), np.int64)
    see_checkers(words, sight.seats, planes)
    teams = [see_team(words, team, planes) for team in range(2)]
    octets = planes.T.astype("<i4", order="C").view(np.uint8).reshape(count, PLANES, 4)
    bits = np.unpackbits(octets, axis=2, count=POINTS, bitorder="little")
    rows = np.zeros((count, sight.inputs), np.float32)
    for plane, first in enumerate(sight.plane_inputs[: PLAIN_PLANES if sight.plain else PLANES]):
        rows[:, first : first + POINTS] += PLANE_WEIGHT[plane] * bits[:, plane]
    if sight.plain:
        return rows
    # NumPy's cost is in its calls, so the four seats are measured side by side.
    *counts, start = words[:PINNED].reshape(4, SEAT, count).swapaxes(0, 1)
    terrain = Terrain(*np.stack(teams * 2, axis=1))
    measures = np.zeros((SEAT_MEASURES, 4, count), np.int64)
    measure_seat(tuple(counts), start, occupied(tuple(counts))[[2, 3, 0, 1]], terrain, measures, 0)
    rows[:, -sight.measures :] = (measures.T.reshape(count, MEASURES) * MEASURE_SCALE)[:, : sight.measures]
    return rows
