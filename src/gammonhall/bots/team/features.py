"""What the network sees of a board: planes of 24 bits, and a few measures of each seat.

A plain network sees only the seats' planes, which say where the checkers are and nothing else.
"""

import numpy as np

from gammonhall.bots.team.bits import (
    HOME,
    POINTS,
    Array,
    Bits,
    anywhere,
    beyond,
    checkers,
    farthest,
    lowest,
    mirror,
    occupied,
    pips,
    shared,
    three_or_more,
    two_or_more,
)
from gammonhall.bots.team.board import PINNED, SEAT, START, closed_by, counts_of, open_to, team_points

SEAT_PLANES = 9
PLAIN_PLANES = 4 * SEAT_PLANES
PLANES = PLAIN_PLANES + 2 * 3

# The planes for four to eight checkers add up in one input.
_SEAT_INPUTS = (0, 1, 2, 3, 3, 3, 3, 3, 4)
PLANE_INPUT = POINTS * np.array([5 * seat + at for seat in range(4) for at in _SEAT_INPUTS] + list(range(20, 26)))
"""The input that takes each plane's first bit."""
PLAIN_INPUTS = 20 * POINTS
FIRST_MEASURE = 26 * POINTS

_UNITS = (64, 4, 4, 12, 12, 1, 1, 1, 12, 160, 4, 4, 4, 4)
SEAT_MEASURES = len(_UNITS)
MEASURES = 4 * SEAT_MEASURES
MEASURE_SCALE = np.tile(1 / np.array(_UNITS, np.float32), 4)
INPUTS = FIRST_MEASURE + MEASURES


@shared
def see_checkers(board: Array, planes: Array) -> None:
    for seat in range(4):
        counts = counts_of(board, seat)
        ones, twos, fours, eights = counts
        pinned = board[PINNED + seat % 2]
        at = seat * SEAT_PLANES
        planes[at] = occupied(counts) & ~pinned
        planes[at + 1] = two_or_more(counts)
        planes[at + 2] = three_or_more(counts)
        planes[at + 3] = eights | fours
        planes[at + 4] = eights | fours & (twos | ones)
        planes[at + 5] = eights | fours & twos
        planes[at + 6] = eights | fours & twos & ones
        planes[at + 7] = eights
        planes[at + 8] = ones & pinned


@shared
def _worst_pin(reached: Bits) -> Bits:
    """How far from its edge the farthest of the enemy checkers reached stands, or 0."""
    return POINTS - lowest(reached | 1 << POINTS)


@shared
def _shots(free: Bits, landings: Bits, targets: Bits) -> tuple[Bits, Bits]:
    """The rolls in 36 that can pin one of the targets, and their sum weighted by how far back it would be pinned."""
    rolls, harm = free * 0, free * 0
    if not anywhere(targets):
        return rolls, harm
    for high in range(1, 7):
        first = free >> high & landings
        second = first >> high & landings
        third = second >> high & landings
        worst = _worst_pin((first | second | third | third >> high) & targets)
        rolls, harm = rolls + (worst > 0), harm + worst
        for low in range(1, high):
            other = free >> low & landings
            worst = _worst_pin((first | other | first >> low | other >> high) & targets)
            rolls, harm = rolls + 2 * (worst > 0), harm + 2 * worst
    return rolls, harm


@shared
def _dice_that_fit(movers: Bits, landings: Bits) -> Bits:
    dice = movers * 0
    for die in range(1, 7):
        dice = dice + (movers >> die & landings != 0)
    return dice


@shared
def see_tactics(board: Array, planes: Array, measures: Array) -> None:
    for team in range(2):
        first, second = counts_of(board, team), counts_of(board, team + 2)
        ours, theirs = team_points(board, team), mirror(team_points(board, 1 - team))
        pinned, pinning = board[PINNED + team], mirror(board[PINNED + 1 - team])
        closed, landings = closed_by(board, team), open_to(board, team)
        in_reach = -(theirs & -theirs)
        two = two_or_more(first) | two_or_more(second) | occupied(first) & occupied(second)
        three = three_or_more(first) | three_or_more(second)
        three = three | two_or_more(first) & occupied(second) | occupied(first) & two_or_more(second)
        # A spare checker can leave without giving up a point or a pin that still matters.
        spare = three | ~(two ^ pinning) | ~in_reach
        at = PLAIN_PLANES + 3 * team
        planes[at] = closed & in_reach
        planes[at + 1] = ours & ~closed & ~pinned & in_reach
        planes[at + 2] = pinning & ~two
        for seat in (team, team + 2):
            counts = counts_of(board, seat)
            points = occupied(counts)
            free = points & ~pinned
            start = board[seat * SEAT + START]
            rolls, harm = _shots(free, landings, theirs & landings & ~pinning)
            at = seat * SEAT_MEASURES
            measures[at] = pips(counts)
            measures[at + 1] = checkers(counts)
            measures[at + 2] = checkers(beyond(counts, HOME))
            measures[at + 3] = farthest(free)
            measures[at + 4] = farthest(points & pinned)
            measures[at + 5] = points == 0
            measures[at + 6] = points >> HOME == 0
            measures[at + 7] = (points >= start) & (start >> POINTS - 1 == 0)
            measures[at + 8] = rolls
            measures[at + 9] = harm
            measures[at + 10] = _dice_that_fit(free, landings)
            measures[at + 11] = _dice_that_fit(free & spare, landings)
            measures[at + 12] = _dice_that_fit(free & spare, landings & (ours | theirs | ~in_reach))
            measures[at + 13] = _dice_that_fit(1 << farthest(free) >> 1, landings)


def inputs(boards: Array, *, plain: bool) -> Array:
    """One row of the network's inputs for each board."""
    planes, measures = np.zeros((PLANES, len(boards)), np.int64), np.zeros((MEASURES, len(boards)), np.int64)
    words = np.ascontiguousarray(boards.T)
    see_checkers(words, planes)
    see_tactics(words, planes, measures)
    rows = np.zeros((len(boards), FIRST_MEASURE), np.uint8)
    for plane, first in zip(planes, PLANE_INPUT, strict=True):
        octets = plane.astype("<i4").view(np.uint8).reshape(-1, 4)
        rows[:, first : first + POINTS] += np.unpackbits(octets, axis=1, count=POINTS, bitorder="little")
    if plain:
        return rows[:, :PLAIN_INPUTS].astype(np.float32)
    return np.hstack([rows, measures.T * MEASURE_SCALE], dtype=np.float32)
