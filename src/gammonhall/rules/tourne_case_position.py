"""A Tourne-Case position and its notation: `bar,0,5/3,7,12 W`."""

import re
from typing import NamedTuple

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
        rows = (",".join(NAMES[point] for point in row) for row in self.checkers)
        return f"{'/'.join(rows)} {LETTERS[self.side]}"


def parse(text: str) -> Position:
    shape = _SHAPE.fullmatch(" ".join(text.lower().split())) if len(text) <= 100 else None
    if shape is None:
        raise NotationError(
            f"{quoted(text)} is not a Tourne-Case position: write both sides and whose roll it is, "
            "such as bar,0,5/3,7,12 W."
        )
    white, black = (_parse_row(seat.title(), row) for seat, row in zip(SEATS, shape.groups(), strict=False))
    if white[0] == black[0] == HOME:
        raise NotationError("Both sides have finished, which cannot happen: the game ends with the first.")
    for point in white:
        if WAITING < point < HOME and point in black:
            raise NotationError(f"Two checkers face each other on {point}, but one would have hit the other (C8).")
    return Position((white, black), LETTERS.index(shape[3].upper()))


def _parse_row(name: str, text: str) -> tuple[int, ...]:
    row = []
    for word in map(str.strip, text.split(",")):
        if word not in NUMBERS:
            raise NotationError(f"{quoted(word)} is not a place for {name}'s checker: write bar, or 0 to 12.")
        row.append(NUMBERS[word])
    if len(row) != CHECKERS:
        raise NotationError(f"{name} needs exactly {CHECKERS} checkers, not {len(row)}.")
    for point in row:
        if WAITING < point < HOME and row.count(point) > 1:
            raise NotationError(f"{name} has two checkers on {point}, but only home holds more than one (C5).")
    return tuple(sorted(row))
