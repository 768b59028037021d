"""A Tourne-Case position and its notation: `bar,0,5/3,7,12 W`."""

import re
from functools import cache
from typing import NamedTuple

from gammonhall.i18n.words import named, say
from gammonhall.rules.errors import NotationError, quoted

SEATS = ("white", "black")
LETTERS = "WB"
CHECKERS = 3
BAR, WAITING, HOME = -1, 0, 12

NAMES = {BAR: "bar"} | {point: str(point) for point in range(WAITING, HOME + 1)}
NUMBERS = {name: point for point, name in NAMES.items()}

_SHAPE = re.compile(r"([^/]+)/([^/]+?) ?([wb])")


class Position(NamedTuple):
    checkers: tuple[tuple[int, ...], ...]
    """White's checkers and Black's, ascending, from BAR to HOME."""
    side: int
    """Whose roll it is: 0 for White, 1 for Black."""

    def __str__(self) -> str:
        white, black = self.checkers
        return f"{_row_text(white)}/{_row_text(black)} {LETTERS[self.side]}"


@cache
def _row_text(row: tuple[int, ...]) -> str:
    return ",".join(NAMES[point] for point in row)


def parse(text: str) -> Position:
    shape = _SHAPE.fullmatch(" ".join(text.lower().split())) if len(text) <= 100 else None
    if shape is None:
        raise NotationError(
            say(
                "{text} is not a Tourne-Case position: write both sides and whose roll it is, such as "
                "bar,0,5/3,7,12 W.",
                text=quoted(text),
            )
        )
    white, black = (_parse_row(named(seat), row) for seat, row in zip(SEATS, shape.groups(), strict=False))
    if white[0] == black[0] == HOME:
        raise NotationError(say("Both sides have finished, which cannot happen: the game ends with the first."))
    for point in white:
        if WAITING < point < HOME and point in black:
            raise NotationError(
                say("Two checkers face each other on {point}, but one would have hit the other (C8).", point=point)
            )
    return Position((white, black), LETTERS.index(shape[3].upper()))


def _parse_row(name: str, text: str) -> tuple[int, ...]:
    row = []
    for word in map(str.strip, text.split(",")):
        if word not in NUMBERS:
            raise NotationError(
                say("{text} is not a place for {name}'s checker: write bar, or 0 to 12.", text=quoted(word), name=name)
            )
        row.append(NUMBERS[word])
    if len(row) != CHECKERS:
        raise NotationError(
            say("{name} needs exactly {most} checkers, not {count}.", name=name, most=CHECKERS, count=len(row))
        )
    for point in row:
        if WAITING < point < HOME and row.count(point) > 1:
            raise NotationError(
                say(
                    "{name} has two checkers on {point}, but only home holds more than one (C5).",
                    name=name,
                    point=point,
                )
            )
    return tuple(sorted(row))
