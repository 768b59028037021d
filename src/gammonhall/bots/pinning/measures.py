"""What a good player would count about one seat. The network could work these out, but learns faster when told.

All sets of points are in the seat's own distances. `UNITS` lists the measures in order, each with a typical size.
"""

from typing import NamedTuple

import numpy as np

from gammonhall.bots.pinning.bits import (
    HOME,
    POINTS,
    Array,
    Bits,
    Counts,
    anywhere,
    beyond,
    checkers,
    farthest,
    lowest,
    occupied,
    pips,
    shared,
    size,
    two_or_more,
)

_PROGRESS = {
    "pips": 64,
    "checkers": 4,
    "checkers outside home": 4,
    "farthest free checker": 12,
    "farthest pinned checker": 12,
    "finished": 1,
    "all home": 1,
    "can still use the shelter on 18": 1,
    "odd number of checkers": 1,
}
_FIGHT = {
    "rolls that pin": 12,
    "the same, weighted by how far back": 160,
    "dice that cover a lone checker": 4,
    "lone checkers in reach": 2,
    "farthest of those": 12,
    "enemies behind it": 6,
}
_FREEDOM = {
    "dice that can be played": 4,
    "by a spare checker": 4,
    "to a safe point": 4,
    "by the farthest free checker": 4,
    "by the farthest pinned one, once released": 4,
    "points that the farthest checker reaches in two steps": 6,
    "pips of the dice that cannot be played": 10,
    "points from which no die can be played": 1,
}
_TIMING = {
    "dice that force a pin open": 4,
    "the same, weighted by how far back": 30,
    "doubles that force a checker off a pin": 3,
    "low moves in reserve": 8,
    "high moves in reserve": 8,
    "pips that can be played without leaving a pin": 40,
    "of those, outside home": 20,
    "deepest pin held": 12,
    "deepest pin held without the partner": 12,
    "pin held farthest from home": 12,
    "checkers on pins": 3,
}
UNITS = (*_PROGRESS.values(), *_FIGHT.values(), *_FREEDOM.values(), *_TIMING.values())
FIGHT = len(_PROGRESS)
_FREEDOM_AT = FIGHT + len(_FIGHT)
_TIMING_AT = _FREEDOM_AT + len(_FREEDOM)


class Terrain(NamedTuple):
    """The board as both seats of a team find it."""

    landings: Bits
    safe: Bits
    """Where a checker that lands is not left alone in the enemy's reach."""
    targets: Bits
    exposed: Bits
    pinned: Bits
    pinning: Bits
    last_on_pin: Bits
    spare: Bits
    """Where a checker can leave without giving up a point or a pin that still matters."""
    enemies: Bits


@shared
def _deepest(points: Bits) -> Bits:
    """How far an enemy on the lowest of these points has still to go, or 0."""
    return POINTS - lowest(points | 1 << POINTS)


@shared
def _steps(points: Bits) -> Bits:
    """Every point one die on."""
    near = points >> 1 | points >> 2 | points >> 3
    return near | near >> 3


@shared
def _dice_that_fit(movers: Bits, landings: Bits) -> Bits:
    dice = movers * 0
    for die in range(1, 7):
        dice = dice + (movers >> die & landings != 0)
    return dice


@shared
def _progress(counts: Counts, start: Bits, pinned: Bits, out: Array, at: int) -> None:
    points = occupied(counts)
    out[at] = pips(counts)
    out[at + 1] = checkers(counts)
    out[at + 2] = checkers(beyond(counts, HOME))
    out[at + 3] = farthest(points & ~pinned)
    out[at + 4] = farthest(points & pinned)
    out[at + 5] = points == 0
    out[at + 6] = points >> HOME == 0
    out[at + 7] = (points >= start) & (start >> POINTS - 1 == 0)
    out[at + 8] = checkers(counts) & 1


@shared
def _fight(free: Bits, terrain: Terrain, out: Array, at: int) -> None:
    landings, targets = terrain.landings, terrain.targets
    rolls, harm = free * 0, free * 0
    if anywhere(targets & (1 << farthest(free)) - 1):
        for high in range(1, 7):
            first = free >> high & landings
            second = first >> high & landings
            third = second >> high & landings
            worst = _deepest((first | second | third | third >> high) & targets)
            rolls, harm = rolls + (worst > 0), harm + worst
            for low in range(1, high):
                other = free >> low & landings
                worst = _deepest((first | other | first >> low | other >> high) & targets)
                rolls, harm = rolls + 2 * (worst > 0), harm + 2 * worst
    last_lone = farthest(free & terrain.exposed)
    out[at] = rolls
    out[at + 1] = harm
    out[at + 2] = _dice_that_fit(free & terrain.spare, terrain.exposed)
    out[at + 3] = size(free & terrain.exposed)
    out[at + 4] = last_lone
    out[at + 5] = size(terrain.enemies & (1 << last_lone) - 1)


@shared
def _freedom(points: Bits, terrain: Terrain, out: Array, at: int) -> None:
    free, landings = points & ~terrain.pinned, terrain.landings
    lost, mobile = free * 0, free * 0
    for die in range(1, 7):
        lost, mobile = lost + die * (free & landings << die == 0), mobile | landings << die
    out[at] = _dice_that_fit(free, landings)
    out[at + 1] = _dice_that_fit(free & terrain.spare, landings)
    out[at + 2] = _dice_that_fit(free & terrain.spare, terrain.safe)
    out[at + 3] = _dice_that_fit(1 << farthest(free) >> 1, landings)
    out[at + 4] = _dice_that_fit(1 << farthest(points & terrain.pinned) >> 1, landings)
    out[at + 5] = size(_steps(_steps(1 << farthest(points) >> 1) & landings) & landings)
    out[at + 6] = lost * (points >> HOME != 0)
    out[at + 7] = size((free & ~mobile) >> 1)


@shared
def _timing(counts: Counts, partner: Bits, terrain: Terrain, out: Array, at: int) -> None:
    """How long the seat can keep its pins, and what it has to give up when it no longer can."""
    free = occupied(counts) & ~terrain.pinned
    holding, idle = free & terrain.pinning, free & ~terrain.pinning
    others = (counts[0] & idle, counts[1] & idle, counts[2] & idle, counts[3] & idle)
    holds, landings = holding != 0, terrain.landings
    forced, released, doubles, low, high = free * 0, free * 0, free * 0, free * 0, free * 0
    if anywhere(holding):
        stacked = two_or_more(others)
        for die in range(1, 7):
            once = landings << die
            twice = once & once << die
            movers = free & once
            must_release = (movers != 0) & (movers & ~terrain.last_on_pin == 0)
            forced, released = forced + must_release, released + must_release * (POINTS + 1 - farthest(movers))
            reserve = size(idle & once) + size(stacked & once) + size(idle & twice) + size(stacked & twice)
            reserve = holds * np.minimum(reserve + size(idle & twice & twice << die), 4)
            doubles = doubles + ((reserve < 4) & (holding & once != 0))
            low, high = low + reserve * (die <= 3), high + reserve * (die > 3)
    out[at] = forced
    out[at + 1] = released
    out[at + 2] = doubles
    out[at + 3] = low
    out[at + 4] = high
    out[at + 5] = (holds | (free != occupied(counts))) * (pips(others) - checkers(others))
    out[at + 6] = holds * pips(beyond(others, HOME))
    out[at + 7] = _deepest(holding)
    out[at + 8] = _deepest(holding & ~partner)
    out[at + 9] = farthest(holding)
    out[at + 10] = checkers((counts[0] & holding, counts[1] & holding, counts[2] & holding, counts[3] & holding))


@shared
def measure_seat(counts: Counts, start: Bits, partner: Bits, terrain: Terrain, out: Array, at: int) -> None:
    _progress(counts, start, terrain.pinned, out, at)
    _fight(occupied(counts) & ~terrain.pinned, terrain, out, at + FIGHT)
    _freedom(occupied(counts), terrain, out, at + _FREEDOM_AT)
    _timing(counts, partner, terrain, out, at + _TIMING_AT)
