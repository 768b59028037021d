"""The legal steps of a roll, many times faster than `Roll` finds them. Every turn on a page needs them.

This is a second implementation, tested against the first. It rests on two facts: no step opens or closes a point for
the mover, and the moves of a double never get in each other's way. Places are counted from the mover's bar, which is 0.
"""

from collections.abc import Collection, Iterable
from itertools import compress, product
from operator import eq, mul

from gammonhall.rules.dice import FACES
from gammonhall.rules.gammon.stacks import BAR, HOME_POINTS, NAMES, OFF, POINTS
from gammonhall.rules.legal_steps import LegalNode, LegalStep, LegalSteps

_EDGE = len(POINTS) + 1
_HOME = _EDGE - HOME_POINTS
_COURSES = (BAR, *POINTS[::-1]), (BAR, *POINTS)
"""Down the numbers, and up them."""
_COUNTED = [{point: at for at, point in enumerate(course)} for course in _COURSES]
_NAMED = [{NAMES[point]: at for at, point in enumerate(course)} for course in _COURSES]
_KEYS = [16**at for at in range(_EDGE + 1)] + [16**_EDGE] * 5
_NONE_MORE = [0] * len(POINTS)
"""What can move beside a checker on the bar."""

_Ways = dict[int, bytearray]
"""For each die, 1 for each point from which its step is open, and 0 for the others."""


def _all_steps(course: Iterable[int], dice: Collection[int]) -> list[LegalStep]:
    names = [*map(NAMES.__getitem__, course), *[OFF] * 6]
    return [(names[at], names[at + die], die) for at in range(_EDGE) for die in dice]


_ROLLS = {tuple(dict.fromkeys(dice)) for dice in product(FACES, FACES)}
_ALL_STEPS = [{dice: _all_steps(course, dice) for dice in _ROLLS} for course in _COURSES]


def quick_steps(
    mover: str,
    position: str,
    dice: tuple[int, ...],
    checkers: Iterable[int],
    closed: Iterable[int],
    pinned: Iterable[int],
    *,
    upwards: bool = False,
    may_bear_off: bool = True,
) -> LegalSteps | None:
    """From the points of the mover's checkers, those where it may not land, and those where it is pinned.

    None if bearing off could leave one of two dice unplayed. It is rare, and has rules of its own.
    """
    counted = _COUNTED[upwards]
    own = sorted(map(counted.__getitem__, checkers))
    may_bear_off = may_bear_off and _may_come_home(own, dice)
    ways = _open_ways(counted, closed, pinned, dice, may_bear_off)
    if not may_bear_off and own[0] and _are_independent(ways, own):
        for sources in ways.values():
            sources[0] = 0
        return LegalSteps(mover, [LegalNode(dice, [], position)], _listed(upwards, ways))
    counts = [0] * _EDGE
    for at in own:
        counts[at] += 1
    nodes = _explore(upwards, ways, counts, dice, ())
    if len(dice) == 2 and not all(node.steps for node in nodes):
        if any(step[1] == OFF for node in nodes for step in node.steps):
            return None
        # Both dice must be played if they can be, and otherwise the larger (G3).
        barred = [step[:3] for step in nodes[0].steps if not nodes[int(step[-1])].steps]
        if len(barred) == len(nodes[0].steps):
            barred = [step for step in barred if any(other[2] > step[2] for other in barred)]
        nodes = _explore(upwards, ways, counts, dice, barred)
    nodes[0].position = position
    return LegalSteps(mover, nodes)


def _may_come_home(own: list[int], dice: tuple[int, ...]) -> bool:
    """With a die to spare, if nothing were in the way."""
    spare, die = len(dice), max(dice)
    for at in own:
        if at >= _HOME or spare <= 0:
            break
        spare += (at - _HOME) // die
    return spare > 0


def _open_ways(
    counted: dict[int, int], closed: Iterable[int], pinned: Iterable[int], dice: tuple[int, ...], may_bear_off: bool
) -> _Ways:
    targets = bytearray(b"\1" * _EDGE + bytes([may_bear_off]) * 6)
    for point in closed:
        targets[counted[point]] = 0
    ways = {die: targets[die : die + _EDGE] for die in dice[:2]}
    for point in pinned:
        for sources in ways.values():
            sources[counted[point]] = 0
    return ways


def blocked(enemies: list[int]) -> set[int]:
    """The points that occur more than once in a sorted list."""
    return {*compress(enemies, map(eq, enemies, enemies[1:]))}


def _are_independent(ways: _Ways, own: list[int]) -> bool:
    """Whether no step can leave the other die without a move."""
    if len(ways) == 1:
        return True
    first, second = ways.values()
    return sum(map(first.__getitem__, own)) > 1 and sum(map(second.__getitem__, own)) > 1


def _listed(upwards: bool, ways: _Ways) -> list[LegalStep]:
    """From the rear, and from each point in the order of the dice."""
    chosen = bytearray(_EDGE * len(ways))
    for nth, sources in enumerate(ways.values()):
        chosen[nth :: len(ways)] = sources
    return [*compress(_ALL_STEPS[upwards][tuple(ways)], chosen)]


def _explore(
    upwards: bool, ways: _Ways, counts: list[int], dice: tuple[int, ...], not_first: Collection[LegalStep]
) -> list[LegalNode]:
    nodes: list[LegalNode] = []
    unexplored, named = [(0, counts, dice)], _NAMED[upwards]
    numbers: dict[int, int] = {}
    for key, counts, left in unexplored:
        first, last = left[0], left[-1]
        movable = counts[:1] + _NONE_MORE if counts[0] else counts
        if first == last:
            steps = [*compress(_ALL_STEPS[upwards][(first,)], map(mul, ways[first], movable))]
        else:
            steps = _listed(upwards, {die: bytearray(map(mul, ways[die], movable)) for die in left})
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
            after = key - _KEYS[at] + _KEYS[at + die] + (die << 104)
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
