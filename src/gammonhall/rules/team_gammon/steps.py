"""The legal steps of a roll, several times faster than `Roll` finds them. Every turn on a page needs them.

This is a second implementation, tested against the first. A seat's checkers are one number, with four bits for each
point, so that a step is an addition.
"""

from collections import defaultdict
from functools import cache, lru_cache

from gammonhall.rules.legal_steps import LegalNode, LegalSteps
from gammonhall.rules.team_gammon.position import ENEMIES, POINTS, SEATS, STARTS, Position, partner
from gammonhall.rules.team_gammon.refusals import OFF

_ONE = [1 << 4 * (point - 1) if point in POINTS else 0 for point in range(POINTS.stop)]
_ONES = sum(_ONE)
_PINNED = 9
"""In place of a count, when a seat is written."""
_QUARTERS = _FIRST, _SECOND, _THIRD, _FOURTH = [0xFFFFFF << 24 * quarter for quarter in range(4)]
_HOMES = _FIRST, _FIRST, _FOURTH, _FOURTH


def quick_steps(position: Position, mover: str, dice: tuple[int, ...]) -> LegalSteps | None:
    """None if one of two dice could be left unplayed, since then some steps may lead to no legal play."""
    seat = SEATS.index(mover)
    seats = list(map(_packed, position.checkers))
    pins = [0, 0, 0, 0]
    for owner, point in position.pins:
        pins[owner] += _ONE[point]
    first, second = ENEMIES[seat]
    enemies, held = seats[first] + seats[second], pins[seat] | pins[partner(seat)]
    sheltered = seats[first] & _ONE[STARTS[first]] | seats[second] & _ONE[STARTS[second]]
    closed = _occupied(enemies & ~_ONES) | sheltered | held
    exposed = 15 * (_occupied(enemies) & ~closed)
    stuck, away, ways = pins[seat], ~_HOMES[seat], _WAYS[seat]
    sources, written_stuck = _descending if seat < 2 else _ascending, (_PINNED - 1) * stuck
    pinning = _occupied(seats[partner(seat)] & exposed)

    around: dict[int, tuple[str, str]] = {}
    numbers: dict[tuple[int, ...], dict[int, int]] = defaultdict(dict)
    order, nodes = [(seats[seat], dice)], []
    for own, left in order:
        steps = []
        if left:
            points, rests = sources(own), _rests(left)
            for point in points:
                if stuck and stuck & _ONE[point]:
                    continue
                for die, rest in rests:
                    source, target, landing, change = ways[point][die]
                    if landing & closed or not (landing or _bears_off(own & away, seat, points[0], point, die, rests)):
                        continue
                    number = numbers[rest].setdefault(after := own + change, len(order))
                    if number == len(order):
                        order.append((after, rest))
                    steps.append((source, target, die, number))
            if not steps and len(dice) == 2:
                return None
        if (contact := own & exposed) not in around:
            around[contact] = _around(position, seats, pins, seat, _occupied(contact) | pinning)
        before, behind = around[contact]
        nodes.append(LegalNode(f"{before}{_text(own + written_stuck)}{behind}", left, steps))
    return LegalSteps(mover, nodes)


def _bears_off(
    away: int, seat: int, last: int, point: int, die: int, rests: tuple[tuple[int, tuple[int, ...]], ...]
) -> bool:
    """Where either die would do it, only the later one does."""
    if away:
        return False
    distance, later = point if seat < 2 else 25 - point, rests[-1][0]
    if point == last:
        return die == later or later < distance
    return die == distance


def _around(position: Position, seats: list[int], pins: list[int], seat: int, pinning: int) -> tuple[str, str]:
    """The notation before and behind the mover's own checkers."""
    texts = [
        _seat_text(checkers + (_PINNED - 1) * (checkers & pinning if other in ENEMIES[seat] else pins[other]))
        if other != seat
        else "|"
        for other, checkers in enumerate(seats)
    ]
    before, _, behind = f"{'/'.join(texts)} {position.circle}".partition("|")
    return before, behind


def _way(seat: int, point: int, die: int) -> tuple[str, str, int, int]:
    target = point - die if seat < 2 else point + die
    landing = _ONE[target] if target in POINTS else 0
    return str(point), str(target) if landing else OFF, landing, landing - _ONE[point]


_WAYS = [[[_way(seat, point, die) for die in range(7)] for point in range(POINTS.stop)] for seat in range(len(SEATS))]


@cache
def _rests(dice: tuple[int, ...]) -> tuple[tuple[int, tuple[int, ...]], ...]:
    return tuple({die: dice[:at] + dice[at + 1 :] for at, die in enumerate(dice)}.items())


@lru_cache(maxsize=8192)
def _packed(points: tuple[int, ...]) -> int:
    return sum(map(_ONE.__getitem__, points))


def _occupied(checkers: int) -> int:
    checkers |= checkers >> 2
    return (checkers | checkers >> 1) & _ONES


def _ascending(own: int) -> tuple[int, ...]:
    return _points(own & _FIRST) + _points(own & _SECOND) + _points(own & _THIRD) + _points(own & _FOURTH)


def _descending(own: int) -> tuple[int, ...]:
    return _ascending(own)[::-1]


def _text(own: int) -> str:
    text = f"{_stacks(own & _FIRST)}{_stacks(own & _SECOND)}{_stacks(own & _THIRD)}{_stacks(own & _FOURTH)}"
    return text[:-1] or "-"


_seat_text = lru_cache(maxsize=8192)(_text)


@lru_cache(maxsize=16384)
def _points(quarter: int) -> tuple[int, ...]:
    return tuple(point for point in POINTS if quarter & 15 * _ONE[point])


@lru_cache(maxsize=16384)
def _stacks(quarter: int) -> str:
    counts = ((point, quarter // _ONE[point] & 15) for point in _points(quarter))
    return "".join(f"{point}{'p' if n == _PINNED else f'x{n}' * (n > 1)}," for point, n in counts)
