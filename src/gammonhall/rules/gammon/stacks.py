"""One seat's checkers as a position writes them: `5`, `5x3`, `14p`, `barx2`, or `-` for none."""

import re
from functools import lru_cache

from gammonhall.i18n.words import say
from gammonhall.rules.errors import NotationError, quoted

POINTS = range(1, 25)
HOME_POINTS = 6
BAR = 25
OFF = "off"

NAMES = {point: str(point) for point in POINTS} | {BAR: "bar"}
NUMBERS = {name: point for point, name in NAMES.items()}

_STACKS = {point: (f"{name}p", name, *(f"{name}x{n}" for n in range(2, 16))) for point, name in NAMES.items()}
"""How a point's checkers are written: pinned, or by their number."""
_STACK = re.compile(r"([0-9]{1,3}|bar)(?:[x×]([0-9]{1,3})|(?<!bar)(p))?")


# Most seats are unchanged by a turn, so their text is nearly always here.
@lru_cache(maxsize=8192)
def stacks_text(points: tuple[int, ...], pinned: int) -> str:
    """`pinned` has a bit for each point on which the seat is pinned."""
    stacks = [_STACKS[point][0 if pinned >> point & 1 else points.count(point)] for point in dict.fromkeys(points)]
    return ",".join(stacks) or "-"


@lru_cache(maxsize=1024)
def pinned_points(pins: frozenset[tuple[int, int]], seats: int) -> tuple[int, ...]:
    """For each seat, a bit for each point on which it is pinned."""
    points = [0] * seats
    for seat, point in pins:
        points[seat] |= 1 << point
    return tuple(points)


def parse_stacks(name: str, text: str, most: int, has_bar: bool = False) -> tuple[tuple[int, ...], list[int]]:
    """The point of every checker, ascending, and the points of the pinned ones."""
    points: list[int] = []
    pinned: list[int] = []
    for word in text.split(",") if text.strip() != "-" else ():
        stack = _STACK.fullmatch(word.strip())
        if stack is None or int(stack[2] or 1) == 0:
            raise NotationError(
                say(
                    "{text} is not a stack of {name}'s: write 5, 5x3 or {third}, or - for none.",
                    text=quoted(word),
                    name=name,
                    third="bar" if has_bar else "5p",
                )
            )
        is_bar = stack[1] == NAMES[BAR]
        point = BAR if is_bar else int(stack[1])
        if is_bar and not has_bar:
            raise NotationError(say("{name} has a checker on the bar, but this game has no bar.", name=name))
        if point not in POINTS and not is_bar:
            raise NotationError(
                say("{name} has a checker on {point}, but the points run from 1 to 24.", name=name, point=point)
            )
        points += [point] * int(stack[2] or 1)
        if stack[3]:
            pinned.append(point)
    if len(points) > most:
        raise NotationError(
            say("{name} has {count} checkers, but a seat has at most {most}.", name=name, count=len(points), most=most)
        )
    return tuple(sorted(points)), pinned
