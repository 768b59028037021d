"""A Team Gammon position and its notation: `24x8/18x8/1x8/7x8 SPBG`."""

import re
from functools import lru_cache

from msgspec import Struct

from gammonhall.i18n.words import named, say
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.gammon.stacks import parse_stacks, pinned_points, stacks_text

SEATS = ("silver", "bronze", "pearl", "gold")
LETTERS = "SBPG"
STARTS = (24, 18, 1, 7)
ENEMIES = ((2, 3), (2, 3), (0, 1), (0, 1))
CHECKERS = 8
CIRCLES = tuple(circle[first:] + circle[:first] for circle in ("SPBG", "SGBP") for first in range(4))

_SHAPE = re.compile(r"(.+?) ?([sbpg]{4})")


def partner(seat: int) -> int:
    return seat ^ 1


class Position(Struct, frozen=True, gc=False, cache_hash=True):
    checkers: tuple[tuple[int, ...], ...]
    """For each seat, the point of every checker on the board, pinned ones too, ascending."""
    pins: frozenset[tuple[int, int]]
    """The seat and the point of each pinned checker."""
    circle: str
    """The seats' letters in turn order, from the seat whose roll it is."""

    def __str__(self) -> str:
        return _text(self)


# A play's result is written for the log, and a moment later for the next roll's steps.
@lru_cache(maxsize=256)
def _text(position: Position) -> str:
    pinned = pinned_points(position.pins, len(SEATS))
    return f"{'/'.join(map(stacks_text, position.checkers, pinned))} {position.circle}"


def parse(text: str) -> Position:
    shape = _SHAPE.fullmatch(" ".join(text.lower().split())) if len(text) <= 300 else None
    if shape is None or shape[1].count("/") != 3:
        raise NotationError(
            say(
                "{text} is not a Team Gammon position: write four seats and the circle, such as "
                "24x8/18x8/1x8/7x8 SPBG.",
                text=quoted(text),
            )
        )
    circle = shape[2].upper()
    if circle not in CIRCLES:
        raise NotationError(
            say(
                "The circle {circle} is impossible: it has each seat once, and the teams alternate (G1).", circle=circle
            )
        )
    seats = [parse_stacks(named(seat), part, CHECKERS) for seat, part in zip(SEATS, shape[1].split("/"), strict=True)]
    pins = frozenset((seat, point) for seat, (_, pinned) in enumerate(seats) for point in pinned)
    position = Position(tuple(points for points, _ in seats), pins, circle)
    _check(position)
    return position


def _check(position: Position) -> None:
    checkers = position.checkers
    if not any(checkers):
        raise NotationError(say("Both teams have finished, which cannot happen: the game ends with the first."))
    for seat, point in sorted(position.pins):
        if checkers[seat].count(point) + checkers[partner(seat)].count(point) > 1:
            raise NotationError(
                say(
                    "{seat}'s pinned checker on {point} has a teammate beside it, but only a lone checker is "
                    "pinned (G8).",
                    seat=named(SEATS[seat]),
                    point=point,
                )
            )
        if not any(point in checkers[enemy] and (enemy, point) not in position.pins for enemy in ENEMIES[seat]):
            raise NotationError(
                say(
                    "{seat}'s pinned checker on {point} has no enemy checker on top of it (G8).",
                    seat=named(SEATS[seat]),
                    point=point,
                )
            )
        if point == STARTS[seat]:
            raise NotationError(
                say(
                    "{seat}'s pinned checker on {point} is on its own start, where it is never pinned (G10).",
                    seat=named(SEATS[seat]),
                    point=point,
                )
            )
    shared = set(checkers[0] + checkers[1]) & set(checkers[2] + checkers[3])
    if contested := shared - {point for _, point in position.pins}:
        point = min(contested)
        raise NotationError(
            say("Both teams have free checkers on {point}: mark the pinned one as {point}p (G8).", point=point)
        )
