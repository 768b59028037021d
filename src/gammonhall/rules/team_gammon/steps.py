"""The legal steps of a roll, several times faster than `Roll` finds them. Every turn on a page needs them.

This is a second implementation, tested against the first. It rests on two facts: no step opens or closes a point for
the mover, and the moves of a double never get in each other's way. And it makes no positions, only their notation.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import chain, compress

from gammonhall.rules.legal_steps import LegalNode, LegalSteps
from gammonhall.rules.team_gammon.position import CHECKERS, ENEMIES, POINTS, SEATS, STARTS, Position, partner
from gammonhall.rules.team_gammon.refusals import OFF

HOME_POINTS = 6

_Way = tuple[str, str, int, int, int, int]
"""A step's source and target as written, its die, the two as numbers (0 for off), and what it adds to a node's key."""
_Ways = list[_Way | None]
"""By the source's number."""


def _stack(point: int, count: int) -> str:
    return f"{point}x{count}," if count > 1 else f"{point}," * count


def _way(seat: int, point: int, die: int) -> _Way:
    target = point - die if seat < 2 else point + die
    target *= target in POINTS
    return str(point), str(target or OFF), die, point, target, 16**target - 16**point + die * 16**POINTS.stop


_MORE = [{_stack(point, n): _stack(point, n + 1) for n in range(CHECKERS)} for point in range(POINTS.stop)]
_FEWER = {more: fewer for stacks in _MORE for fewer, more in stacks.items()}
_WAYS: list[list[_Ways]] = [
    [[_way(seat, point, die) for point in range(POINTS.stop)] for die in range(7)] for seat in range(len(SEATS))
]


def quick_steps(position: Position, mover: str, dice: tuple[int, ...]) -> LegalSteps | None:
    """None if bearing off could leave one of two dice unplayed. It is rare, and has rules of its own."""
    seat = SEATS.index(mover)
    nodes = _explore(position, seat, dice, ())
    if len(dice) == 2 and (dead_ends := [step for step in nodes[0].steps if not nodes[step[3]].steps]):
        if any(target == OFF for node in nodes for _, target, _, _ in node.steps):
            return None
        # Both dice must be played if they can be, and otherwise the larger (G3).
        if len(dead_ends) == len(nodes[0].steps):
            larger = max(die for _, _, die, _ in dead_ends)
            dead_ends = [step for step in dead_ends if step[2] != larger]
        if dead_ends:
            nodes = _explore(position, seat, dice, {(source, die) for source, _, die, _ in dead_ends})
    return LegalSteps(mover, nodes)


def _explore(position: Position, seat: int, dice: tuple[int, ...], not_first: Collection[object]) -> list[LegalNode]:
    """A node's own checkers are a list of stacks as written, one for each point, most of them empty."""
    closed, exposed, stuck = _contact(position, seat)
    stacks = [""] * POINTS.stop
    for point in position.checkers[seat]:
        stacks[point] = f"{point}p," if point in stuck else _MORE[point][stacks[point]]
    ways = {die: _open_ways(seat, die, closed, stuck) for die in {*dice}}
    text, forward = str(position), -1 if seat < 2 else 1
    rows = text[:-5].split("/")
    around = "/".join([*rows[:seat], ""]), "/".join(["", *rows[seat + 1 :]]) + text[-5:]

    nodes, count = [LegalNode(text, dice, [])], 1
    numbers: dict[int, int] = {}
    unexplored = [(nodes[0], 0, stacks, around)]
    for node, key, stacks, around in unexplored:
        steps, left, from_the_rear = node.steps, node.dice, stacks[::forward]
        first, last = left[0], left[-1]
        tried = compress(ways[first], from_the_rear)
        if first != last:
            both = chain.from_iterable(zip(tried, compress(ways[last], from_the_rear), strict=True))
            tried = (way for way in both if way and (way[0], way[2]) not in not_first) if not_first else both
        for source, name, die, point, target, change in filter(None, tried):
            if not target and not _bears_off(seat, from_the_rear, point, die, last):
                continue
            number = numbers.setdefault(key + change, count)
            steps.append((source, name, die, number))
            if number < count:
                continue
            count += 1
            moved, frame = stacks.copy(), around
            moved[point] = _FEWER[stacks[point]]
            if target:
                moved[target] = _MORE[target][stacks[target]]
            if point in exposed and not moved[point]:
                frame = _repinned(frame, source + "p", source)
            if target in exposed and not stacks[target]:
                frame = _repinned(frame, name, name + "p")
            rest = left[1:] if die == first else left[:1]
            nodes.append(LegalNode(("".join(moved)[:-1] or "-").join(frame), rest, []))
            if rest:
                unexplored.append((nodes[-1], key + change, moved, frame))
    return nodes


def _open_ways(seat: int, die: int, closed: set[int], stuck: set[int]) -> _Ways:
    """From the seat's rear."""
    ways, forward = _WAYS[seat][die].copy(), -1 if seat < 2 else 1
    for point in closed:
        if (source := point - die * forward) in POINTS:
            ways[source] = None
    for point in stuck:
        ways[point] = None
    return ways[::forward]


def _contact(position: Position, seat: int) -> tuple[set[int], set[int], set[int]]:
    """The points on which the seat may not land, on which it alone pins or could pin, and on which it is pinned."""
    checkers, (first, second) = position.checkers, ENEMIES[seat]
    closed, exposed, stuck = set(), set(), set()
    for point in checkers[first] + checkers[second]:
        if point in exposed:
            closed.add(point)
        exposed.add(point)
    for enemy in (first, second):
        if STARTS[enemy] in checkers[enemy]:
            closed.add(STARTS[enemy])
    for owner, point in position.pins:
        if owner // 2 == seat // 2:
            closed.add(point)
            if owner == seat:
                stuck.add(point)
    return closed, exposed.difference(closed, checkers[partner(seat)]), stuck


def _bears_off(seat: int, from_the_rear: list[str], point: int, die: int, later_die: int) -> bool:
    """Where either die would do it, only the later one does."""
    distance, edge = (point, POINTS.stop - 1) if seat < 2 else (POINTS.stop - point, POINTS.stop)
    if any(from_the_rear[: edge - HOME_POINTS]):
        return False
    return die == distance if any(from_the_rear[: edge - distance]) else die == later_die or later_die < distance


@lru_cache(maxsize=32)
def _repinned(frame: tuple[str, str], old: str, new: str) -> tuple[str, str]:
    """The other seats' notation, with the one stack that is written `old` written `new`."""
    before, behind = frame
    if (at := f",{before}".replace("/", ",").find(f",{old},")) >= 0:
        return f"{before[:at]}{new}{before[at + len(old) :]}", behind
    at = behind.replace("/", ",").replace(" ", ",").index(f",{old},") + 1
    return before, f"{behind[:at]}{new}{behind[at + len(old) :]}"
