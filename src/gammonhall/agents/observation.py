"""A position as numbers, and as a picture in text. Both are read from the notation, which all games share."""

import re
from functools import cache, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from gammonhall.rules import Rules

Array = NDArray[np.float32]

_STACK = re.compile(r"([0-9]+|[a-w]+)(?:x([0-9]+))?(p?)")


@cache
def seats_from(rules: Rules[Any], team: str) -> tuple[str, ...]:
    """The team's own seats, then the other's."""
    return (*rules.teams[team], *rules.teams[rules.other_team(team)])


def encode(rules: Rules[Any], position: Any, team: str) -> Array:
    """For each seat its checkers, its pins and its place in the order of rolls."""
    rows, waits = _rows(rules, position), dict.fromkeys(rules.seats, 0)
    for wait in range(len(waits)):
        waits[rules.roller(position)], position = wait, rules.end_turn(position)
    order = _identity(len(waits))
    return np.concatenate([part for seat in seats_from(rules, team) for part in (rows[seat], order[waits[seat]])])


def picture(rules: Rules[Any], position: Any) -> str:
    """Each seat's checkers under the names of its places, from its start to its end."""
    lines, rows, heading = [], _rows(rules, position), None
    width = max(map(len, rules.seats))
    for seat in rules.seats:
        if heading != (heading := rules.course(seat)):
            lines.append(" " * width + "".join(f"{place:>4}" for place in heading))
        cells = (f"{count:g}{'p' * int(pin)}" if count else "." for count, pin in rows[seat].reshape(2, -1).T)
        lines.append(seat.ljust(width) + "".join(f"{cell:>4}" for cell in cells))
    return "\n".join(lines)


def _rows(rules: Rules[Any], position: Any) -> dict[str, Array]:
    parts = str(position).partition(" ")[0].split("/")
    return {seat: _row(rules, seat, part) for seat, part in zip(rules.seats, parts, strict=True)}


@lru_cache(maxsize=8192)
def _row(rules: Rules[Any], seat: str, text: str) -> Array:
    course = rules.course(seat)
    row = np.zeros((2, len(course)), np.float32)
    for place, count, pinned in _STACK.findall(text):
        row[:, course.index(place)] += int(count or 1), bool(pinned)
    # The notation leaves out the checkers that have been borne off.
    row[0, -1] += rules.board.checkers - row[0].sum()
    return row.ravel()


@cache
def _identity(size: int) -> Array:
    return np.eye(size, dtype=np.float32)
