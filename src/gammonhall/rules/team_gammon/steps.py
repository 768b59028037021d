"""The legal steps of a roll, several times faster than `Roll` finds them. Every turn on a page needs them.

This is a second implementation, tested against the first. It rests on two facts: no step opens or closes a point for
the mover, and the moves of a double never get in each other's way. And it makes no positions, only their notation.
"""

from bisect import insort
from functools import cache

from gammonhall.rules.legal_steps import LegalNode, LegalSteps
from gammonhall.rules.team_gammon.position import CHECKERS, ENEMIES, POINTS, SEATS, STARTS, Position, partner
from gammonhall.rules.team_gammon.refusals import OFF

HOME_POINTS = 6

_Way = tuple[str, str, int, int]
"""The names of a step's source and target, the target's number (0 for off), and what the step adds to a node's key."""


def _stack(point: int, count: int) -> str:
    return f"{point}x{count}," if count > 1 else f"{point}," * count


def _way(seat: int, point: int, die: int) -> _Way:
    target = point - die if seat < 2 else point + die
    target *= target in POINTS
    return str(point), str(target or OFF), target, 16**target - 16**point


_MORE = [{_stack(point, n): _stack(point, n + 1) for n in range(CHECKERS)} for point in range(POINTS.stop)]
_FEWER = {more: fewer for stacks in _MORE for fewer, more in stacks.items()}
_WAYS = [[[_way(seat, point, die) for point in range(POINTS.stop)] for die in range(7)] for seat in range(len(SEATS))]


def quick_steps(position: Position, mover: str, dice: tuple[int, ...]) -> LegalSteps | None:
    """None if one of two dice could be left unplayed, since then some steps may lead to no legal play."""
    seat, text = SEATS.index(mover), str(position)
    closed, exposed, stuck = _contact(position, seat)
    stacks = [""] * POINTS.stop
    for point in position.checkers[seat]:
        stacks[point] = f"{point}p," if point in stuck else _MORE[point][stacks[point]]
    rows = text.split("/")
    rows[-1], circle = rows[-1][:-5], text[-5:]
    around = "/".join([*rows[:seat], ""]), "/".join(["", *rows[seat + 1 :]]) + circle

    nodes, ways = [LegalNode(text, dice, [])], _WAYS[seat]
    numbers: dict[int, int] = {}
    unexplored = [(nodes[0], 0, stacks, sorted(set(position.checkers[seat])), around)]
    for node, key, stacks, points, around in unexplored:
        steps, choices = node.steps, _choices(node.dice)
        sources = points[::-1] if seat < 2 else points
        for point in sources:
            if point in stuck:
                continue
            for die, rest, spent in choices:
                source, name, target, change = ways[die][point]
                if target in closed or not (target or _bears_off(seat, sources[0], point, die, node.dice[-1])):
                    continue
                number = numbers.setdefault(change := key + change + spent, len(nodes))
                steps.append((source, name, die, number))
                if number < len(nodes):
                    continue
                moved = stacks.copy()
                moved[point] = _FEWER[stacks[point]]
                if target:
                    moved[target] = _MORE[target][stacks[target]]
                before, behind = frame = around
                if point in exposed and not moved[point]:
                    before, behind = frame = _repinned(frame, f"{point}p", source)
                if target in exposed and not stacks[target]:
                    before, behind = frame = _repinned(frame, name, f"{name}p")
                nodes.append(after := LegalNode(f"{before}{''.join(moved)[:-1] or '-'}{behind}", rest, []))
                if rest:
                    onward = points.copy()
                    if not moved[point]:
                        onward.remove(point)
                    if target and not stacks[target]:
                        insort(onward, target)
                    unexplored.append((after, change, moved, onward, frame))
        if not steps and len(dice) == 2:
            return None
    return LegalSteps(mover, nodes)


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


def _bears_off(seat: int, last: int, point: int, die: int, later_die: int) -> bool:
    """Where either die would do it, only the later one does."""
    farthest, distance = (last, point) if seat < 2 else (25 - last, 25 - point)
    if farthest > HOME_POINTS:
        return False
    return die == later_die or later_die < distance if point == last else die == distance


def _repinned(frame: tuple[str, str], old: str, new: str) -> tuple[str, str]:
    """The other seats' notation, with the one stack that is written `old` written `new`."""
    before, behind = frame
    if (at := f",{before}".replace("/", ",").find(f",{old},")) >= 0:
        return f"{before[:at]}{new}{before[at + len(old) :]}", behind
    at = behind.replace("/", ",").replace(" ", ",").index(f",{old},") + 1
    return before, f"{behind[:at]}{new}{behind[at + len(old) :]}"


@cache
def _choices(dice: tuple[int, ...]) -> tuple[tuple[int, tuple[int, ...], int], ...]:
    """Each number among the dice, what is left once it is played, and what that adds to a node's key."""
    rests = {die: dice[:at] + dice[at + 1 :] for at, die in enumerate(dice)}
    return tuple((die, rest, die * 16**POINTS.stop) for die, rest in rests.items())
