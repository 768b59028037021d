"""The legal steps of a roll, many times faster than `Roll` finds them. Every turn on a page needs them.

This is a second implementation, tested against the first. It rests on two facts: no step opens or closes a point for
the mover, and the moves of a double never get in each other's way. Points are counted from the mover's rear, from 0.
"""

from collections.abc import Collection, Iterable
from itertools import chain, compress

from gammonhall.rules.legal_steps import LegalNode, LegalStep, LegalSteps
from gammonhall.rules.team_gammon.position import ENEMIES, POINTS, SEATS, STARTS, Position
from gammonhall.rules.team_gammon.refusals import OFF

_EDGE = len(POINTS)
_HOME = _EDGE - 6
_COURSES = POINTS[::-1], POINTS
"""By team."""
_COUNTED = [{point: at for at, point in enumerate(course)} for course in _COURSES]
_NAMED = [{str(point): at for at, point in enumerate(course)} for course in _COURSES]
_KEYS = [16**at for at in range(_EDGE + 1)] + [16**_EDGE] * 5

_Ways = dict[int, list[LegalStep | None]]
"""For each die, the step from each point, if it is open."""


def _all_ways(course: range) -> _Ways:
    names = [*map(str, course), *[OFF] * 6]
    return {die: [(names[at], names[at + die], die) for at in range(_EDGE)] for die in range(1, 7)}


_ALL_WAYS = list(map(_all_ways, _COURSES))


def quick_steps(position: Position, mover: str, dice: tuple[int, ...]) -> LegalSteps | None:
    """None if bearing off could leave one of two dice unplayed. It is rare, and has rules of its own."""
    seat = SEATS.index(mover)
    team, counts = seat // 2, [0] * _EDGE
    for point in position.checkers[seat]:
        counts[_COUNTED[team][point]] += 1
    ways = _open_ways(position, seat, dice)
    if _steps_are_independent(ways, counts, dice):
        steps = filter(None, chain.from_iterable(zip(*ways.values(), strict=True)))
        return LegalSteps(mover, [LegalNode(dice, [], str(position))], [step for step in steps if step[1] != OFF])
    nodes = _explore(team, ways, counts, dice, ())
    if len(dice) == 2 and not all(node.steps for node in nodes):
        if any(step[1] == OFF for node in nodes for step in node.steps):
            return None
        # Both dice must be played if they can be, and otherwise the larger (G3).
        barred = [step[:3] for step in nodes[0].steps if not nodes[int(step[-1])].steps]
        if len(barred) == len(nodes[0].steps):
            barred = [step for step in barred if any(other[2] > step[2] for other in barred)]
        nodes = _explore(team, ways, counts, dice, barred)
    nodes[0].position = str(position)
    return LegalSteps(mover, nodes)


def _open_ways(position: Position, seat: int, dice: tuple[int, ...]) -> _Ways:
    checkers, team, (first, second) = position.checkers, seat // 2, ENEMIES[seat]
    enemies, counted = checkers[first] + checkers[second], _COUNTED[team]
    closed = [counted[point] for point in {*enemies} if enemies.count(point) > 1]
    closed += [counted[STARTS[enemy]] for enemy in (first, second) if STARTS[enemy] in checkers[enemy]]
    closed += [counted[point] for owner, point in position.pins if owner // 2 == team]
    ways = {die: _ALL_WAYS[team][die].copy() for die in dice[:2]}
    for die, steps in ways.items():
        for at in closed:
            if at >= die:
                steps[at - die] = None
        for owner, point in position.pins:
            if owner == seat:
                steps[counted[point]] = None
    return ways


def _steps_are_independent(ways: _Ways, counts: list[int], dice: tuple[int, ...]) -> bool:
    """Whether no checker can be borne off in this turn, and no step can leave the other die without a move."""
    if sum(counts[:_HOME]) < len(dice):
        return False
    return len(ways) == 1 or all(_movable(steps, counts, die) > 1 for die, steps in ways.items())


def _movable(steps: list[LegalStep | None], counts: list[int], die: int) -> int:
    return sum(compress(counts[: _EDGE - die], steps))


def _explore(
    team: int, ways: _Ways, counts: list[int], dice: tuple[int, ...], not_first: Collection[LegalStep]
) -> list[LegalNode]:
    nodes: list[LegalNode] = []
    unexplored, named = [(0, counts, dice)], _NAMED[team]
    numbers: dict[int, int] = {}
    for key, counts, left in unexplored:
        first, last = left[0], left[-1]
        tried: Iterable[LegalStep | None] = compress(ways[first], counts)
        if first != last:
            tried = chain.from_iterable(zip(tried, compress(ways[last], counts), strict=True))
        steps = [*filter(None, tried)]
        if any(counts[:_HOME]):
            while steps and steps[-1][1] == OFF:
                steps.pop()
            if first != last:
                steps = [step for step in steps if step[1] != OFF]
        else:
            steps = [step for step in steps if step[1] != OFF or _bears_off(counts, named[step[0]], step[2], last)]
        if not_first and not nodes:
            steps = [step for step in steps if step not in not_first]
        nodes.append(LegalNode(left, steps))
        if len(left) == 1:
            continue
        for index, step in enumerate(steps):
            at, die = named[step[0]], step[2]
            after = key - _KEYS[at] + _KEYS[at + die] + (die << 100)
            if after not in numbers:
                numbers[after], moved = len(unexplored), counts.copy()
                moved[at] -= 1
                if at + die < _EDGE:
                    moved[at + die] += 1
                unexplored.append((after, moved, left[1:] if die == first else left[:1]))
            steps[index] = step[0], step[1], die, numbers[after]
    return nodes


def _bears_off(counts: list[int], at: int, die: int, later_die: int) -> bool:
    """For a seat that is home. Where either die would do it, only the later one does."""
    return at + die == _EDGE if any(counts[:at]) else die == later_die or at + later_die < _EDGE
