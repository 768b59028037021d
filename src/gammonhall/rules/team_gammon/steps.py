"""The legal steps of a roll, many times faster than `Roll` finds them. Every turn on a page needs them.

This is a second implementation, tested against the first. It rests on two facts: no step opens or closes a point for
the mover, and the moves of a double never get in each other's way. Points are counted from the mover's rear, from 0.
"""

from collections.abc import Collection
from itertools import compress, product
from operator import eq, mul

from gammonhall.rules.dice import FACES
from gammonhall.rules.gammon.stacks import OFF, POINTS
from gammonhall.rules.legal_steps import LegalNode, LegalStep, LegalSteps
from gammonhall.rules.team_gammon.position import ENEMIES, SEATS, STARTS, Position

_EDGE = len(POINTS)
_HOME = _EDGE - 6
_COURSES = POINTS[::-1], POINTS
"""By team."""
_COUNTED = [{point: at for at, point in enumerate(course)} for course in _COURSES]
_NAMED = [{str(point): at for at, point in enumerate(course)} for course in _COURSES]
_KEYS = [16**at for at in range(_EDGE + 1)] + [16**_EDGE] * 5

_Ways = dict[int, bytearray]
"""For each die, 1 for each point from which its step is open, and 0 for the others."""


def _all_steps(course: range, dice: Collection[int]) -> list[LegalStep]:
    names = [*map(str, course), *[OFF] * 6]
    return [(names[at], names[at + die], die) for at in range(_EDGE) for die in dice]


_ROLLS = {tuple(dict.fromkeys(dice)) for dice in product(FACES, FACES)}
_ALL_STEPS = [{dice: _all_steps(course, dice) for dice in _ROLLS} for course in _COURSES]


def quick_steps(position: Position, mover: str, dice: tuple[int, ...]) -> LegalSteps | None:
    """None if bearing off could leave one of two dice unplayed. It is rare, and has rules of its own."""
    seat = SEATS.index(mover)
    team = seat // 2
    own = sorted(map(_COUNTED[team].__getitem__, position.checkers[seat]))
    may_bear_off = _may_come_home(own, dice)
    ways = _open_ways(position, seat, dice, may_bear_off)
    if not may_bear_off and _are_independent(ways, own):
        return LegalSteps(mover, [LegalNode(dice, [], str(position))], _listed(team, ways))
    counts = [0] * _EDGE
    for at in own:
        counts[at] += 1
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


def _may_come_home(own: list[int], dice: tuple[int, ...]) -> bool:
    """With a die to spare, if nothing were in the way."""
    spare, die = len(dice), max(dice)
    for at in own:
        if at >= _HOME or spare <= 0:
            break
        spare += (at - _HOME) // die
    return spare > 0


def _open_ways(position: Position, seat: int, dice: tuple[int, ...], may_bear_off: bool) -> _Ways:
    checkers, team, (first, second) = position.checkers, seat // 2, ENEMIES[seat]
    enemies, counted = sorted(checkers[first] + checkers[second]), _COUNTED[team]
    targets, stuck = bytearray(b"\1" * _EDGE + bytes([may_bear_off]) * 6), []
    for point in {*compress(enemies, map(eq, enemies, enemies[1:]))}:
        targets[counted[point]] = 0
    for enemy in first, second:
        if STARTS[enemy] in checkers[enemy]:
            targets[counted[STARTS[enemy]]] = 0
    for owner, point in position.pins:
        if owner // 2 == team:
            targets[counted[point]] = 0
            if owner == seat:
                stuck.append(counted[point])
    ways = {}
    for die in dice[:2]:
        ways[die] = targets[die : die + _EDGE]
        for at in stuck:
            ways[die][at] = 0
    return ways


def _are_independent(ways: _Ways, own: list[int]) -> bool:
    """Whether no step can leave the other die without a move."""
    if len(ways) == 1:
        return True
    first, second = ways.values()
    return sum(map(first.__getitem__, own)) > 1 and sum(map(second.__getitem__, own)) > 1


def _listed(team: int, ways: _Ways) -> list[LegalStep]:
    """From the rear, and from each point in the order of the dice."""
    chosen = bytearray(_EDGE * len(ways))
    for nth, sources in enumerate(ways.values()):
        chosen[nth :: len(ways)] = sources
    return [*compress(_ALL_STEPS[team][tuple(ways)], chosen)]


def _explore(
    team: int, ways: _Ways, counts: list[int], dice: tuple[int, ...], not_first: Collection[LegalStep]
) -> list[LegalNode]:
    nodes: list[LegalNode] = []
    unexplored, named = [(0, counts, dice)], _NAMED[team]
    numbers: dict[int, int] = {}
    for key, counts, left in unexplored:
        first, last = left[0], left[-1]
        if first == last:
            steps = [*compress(_ALL_STEPS[team][(first,)], map(mul, ways[first], counts))]
        else:
            steps = _listed(team, {die: bytearray(map(mul, ways[die], counts)) for die in left})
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
