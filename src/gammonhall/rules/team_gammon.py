"""Team Gammon: four seats in two teams, with pinning in place of hitting."""

from collections.abc import Iterable

from gammonhall.rules import team_gammon_position
from gammonhall.rules.base import Rules
from gammonhall.rules.dice import FACES, Dice
from gammonhall.rules.model import Draw, Landing, Opening, Outcome, Refusal
from gammonhall.rules.team_gammon_position import (
    CHECKERS,
    CIRCLES,
    LETTERS,
    POINTS,
    SEATS,
    STARTS,
    Position,
    enemies,
    partner,
)
from gammonhall.words import named, say

OFF = "off"
HOME_POINTS = 6

_INDEX = {seat: index for index, seat in enumerate(SEATS)}
_PLACES: dict[str, tuple[str, ...]] = {str(point): (str(point),) for point in POINTS}
_PLACES |= dict.fromkeys((OFF, "0", "25"), (OFF,))


class TeamGammon(Rules[Position]):
    name = "team-gammon"
    title = "Team Gammon"
    must_play_larger_die = True
    dice_rule = say("Each die moves one of the seat's own checkers forward by its number (G2).")
    all_dice_rule = "G3"

    def __init__(self) -> None:
        self.teams = {"top": SEATS[:2], "bottom": SEATS[2:]}

    def parse(self, text: str) -> Position:
        return team_gammon_position.parse(text)

    def opening(self, draw: Draw) -> Opening[Position]:
        checkers = tuple((start,) * CHECKERS for start in STARTS)
        return Opening(Position(checkers, frozenset(), CIRCLES[draw(len(CIRCLES))]))

    def outcome(self, position: Position) -> Outcome | None:
        silver, bronze, pearl, gold = position.checkers
        if not silver and not bronze:
            return Outcome("top", 1)
        if not pearl and not gold:
            return Outcome("bottom", 1)
        if any(self._has_a_move(position, seat) for seat in SEATS):
            return None
        pips = self.pips(position)
        lead = pips["pearl"] + pips["gold"] - pips["silver"] - pips["bronze"]
        return Outcome("top" if lead > 0 else "bottom", 1, "deadlock") if lead else Outcome(None, 0, "deadlock")

    def forfeit_points(self, position: Position, loser: str) -> int:
        return 1

    def roller(self, position: Position) -> str:
        return SEATS[LETTERS.index(position.circle[0])]

    def mover(self, position: Position) -> str:
        seat = LETTERS.index(position.circle[0])
        return SEATS[seat if position.checkers[seat] else partner(seat)]

    def pips(self, position: Position) -> dict[str, int]:
        return {
            SEATS[seat]: sum(points) if seat < 2 else 25 * len(points) - sum(points)
            for seat, points in enumerate(position.checkers)
        }

    def moves(self, dice: Dice) -> tuple[int, ...]:
        return dice * 2 if dice[0] == dice[1] else dice

    def sources(self, position: Position, seat: str) -> Iterable[str]:
        index = _INDEX[seat]
        points = position.checkers[index]
        return map(str, dict.fromkeys(reversed(points) if index < 2 else points))

    def step(self, position: Position, seat: str, source: str, die: int) -> Landing[Position] | Refusal:
        index, point = _INDEX[seat], int(source)
        if (index, point) in position.pins:
            return Refusal(
                None,
                say("The checker on {point} is pinned until every checker on top of it has left (G9).", point=point),
            )
        target = point - die if index < 2 else point + die
        if target not in POINTS:
            if reason := _against_bearing_off(position, index, point, die):
                return Refusal(OFF, reason)
            return Landing(OFF, _moved(position, index, point, None))
        if reason := _against_landing(position, index, target):
            return Refusal(str(target), reason)
        return Landing(str(target), _moved(position, index, point, target))

    def end_turn(self, position: Position) -> Position:
        return Position(position.checkers, position.pins, position.circle[1:] + position.circle[0])

    def places(self, word: str) -> tuple[str, ...]:
        return _PLACES.get(word, ())

    def distance(self, seat: str, source: str, target: str) -> int:
        before, after = (0 if place == OFF else _to_edge(_INDEX[seat], int(place)) for place in (source, target))
        return before - after

    def _has_a_move(self, position: Position, seat: str) -> bool:
        return any(
            isinstance(self.step(position, seat, source, die), Landing)
            for source in self.sources(position, seat)
            for die in FACES
        )


def _to_edge(seat: int, point: int) -> int:
    return point if seat < 2 else 25 - point


def _against_landing(position: Position, seat: int, point: int) -> str | None:
    first, second = enemies(seat)
    standing = position.checkers[first].count(point) + position.checkers[second].count(point)
    if not standing:
        return None
    if (seat, point) in position.pins or (partner(seat), point) in position.pins:
        return say("A team cannot land on {point} while one of its checkers is pinned there (G9).", point=point)
    if standing > 1:
        return say("Point {point} is blocked by two or more enemy checkers (G7).", point=point)
    lone = first if point in position.checkers[first] else second
    if point == STARTS[lone]:
        return say(
            "{seat}'s lone checker is on its own start, so it blocks point {point} (G10).",
            seat=named(SEATS[lone]),
            point=point,
        )
    return None


def _against_bearing_off(position: Position, seat: int, point: int, die: int) -> str | None:
    last = position.checkers[seat][-1 if seat < 2 else 0]
    if _to_edge(seat, last) > HOME_POINTS:
        return say(
            "{seat} cannot bear off until its checker on {last} is home (G11).", seat=named(SEATS[seat]), last=last
        )
    if die > _to_edge(seat, point) and point != last:
        if (seat, last) in position.pins:
            return say(
                "A higher die bears off only the farthest checker, which is the pinned one on {last} (G12).", last=last
            )
        return say("A higher die bears off only the farthest checker, which is the one on {last} (G12).", last=last)
    return None


def _moved(position: Position, seat: int, source: int, target: int | None) -> Position:
    checkers, pins = list(position.checkers), position.pins
    own = list(checkers[seat])
    own.remove(source)
    if target is not None:
        own.append(target)
        own.sort()
    checkers[seat] = tuple(own)
    for enemy in enemies(seat):
        if target is not None and target in checkers[enemy]:
            pins |= {(enemy, target)}
        if source in checkers[enemy] and source not in own and source not in checkers[partner(seat)]:
            pins -= {(enemy, source)}
    return Position(tuple(checkers), pins, position.circle)
