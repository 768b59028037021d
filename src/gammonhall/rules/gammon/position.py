"""A position of White against Black, each in its own numbers, and its notation: `6x5,13,bar/5p,24x2 W`."""

import re

from msgspec import Struct

from gammonhall.i18n.words import named, say
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.gammon.stacks import parse_stacks, pinned_points, stacks_text

SEATS = ("white", "black")
LETTERS = "WB"
CHECKERS = 15

_SHAPE = re.compile(r"([^/]+)/([^/]+?) ?([wb])")


class Position(Struct, frozen=True, gc=False, cache_hash=True):
    checkers: tuple[tuple[int, ...], ...]
    """For White and for Black, the point of every checker not yet off, in that side's own numbers and ascending."""
    side: int
    """Whose roll it is: 0 for White, 1 for Black."""
    pins: frozenset[tuple[int, int]] = frozenset()
    """The side of each pinned checker, and its point in that side's numbers."""

    def __str__(self) -> str:
        white, black = map(stacks_text, self.checkers, pinned_points(self.pins, len(SEATS)))
        return f"{white}/{black} {LETTERS[self.side]}"


def opposite(point: int) -> int:
    """The other side's number for a point."""
    return 25 - point


def parse(text: str, example: str, has_bar: bool) -> Position:
    """A game has either a bar or pins."""
    shape = _SHAPE.fullmatch(" ".join(text.lower().split())) if len(text) <= 300 else None
    if shape is None:
        raise NotationError(
            say(
                "{text} is not a position of this game: write both sides and whose roll it is, such as {example}.",
                text=quoted(text),
                example=example,
            )
        )
    sides = [parse_stacks(named(seat), shape[side + 1], CHECKERS, has_bar) for side, seat in enumerate(SEATS)]
    pins = frozenset((side, point) for side, (_, pinned) in enumerate(sides) for point in pinned)
    position = Position(tuple(points for points, _ in sides), LETTERS.index(shape[3].upper()), pins)
    if not any(position.checkers):
        raise NotationError(say("Both sides have finished, which cannot happen: the game ends with the first."))
    if pins and has_bar:
        raise NotationError(say("No checker is ever pinned in this game: a lone one is sent to the bar (B2)."))
    _check_points(position)
    return position


def _check_points(position: Position) -> None:
    checkers, pins = position.checkers, position.pins
    for side, point in sorted(pins):
        if checkers[side].count(point) > 1:
            raise NotationError(
                say(
                    "{seat}'s pinned checker on {point} has another beside it, but only a lone checker is pinned (P2).",
                    seat=named(SEATS[side]),
                    point=point,
                )
            )
        if opposite(point) not in checkers[1 - side] or (1 - side, opposite(point)) in pins:
            raise NotationError(
                say(
                    "{seat}'s pinned checker on {point} has no enemy checker on top of it (P2).",
                    seat=named(SEATS[side]),
                    point=point,
                )
            )
    for point in checkers[0]:
        if opposite(point) in checkers[1] and not pins & {(0, point), (1, opposite(point))}:
            raise NotationError(
                say(
                    "Both sides have free checkers on one point: White's {point} is Black's {other}.",
                    point=point,
                    other=opposite(point),
                )
            )
