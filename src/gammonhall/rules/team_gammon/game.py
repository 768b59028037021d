"""Team Gammon: four seats in two teams, with pinning in place of hitting."""

from bisect import insort
from collections.abc import Iterable, Sequence

from gammonhall.i18n.words import say
from gammonhall.rules.base import Rules
from gammonhall.rules.dice import FACES, Dice
from gammonhall.rules.gammon import refusals as shared
from gammonhall.rules.gammon.stacks import HOME_POINTS, OFF, POINTS
from gammonhall.rules.gammon.steps import blocked, quick_steps
from gammonhall.rules.legal_steps import LegalSteps
from gammonhall.rules.model import Board, Example, Landing, Outcome, Refusal
from gammonhall.rules.team_gammon import position as team_gammon_position
from gammonhall.rules.team_gammon import refusals
from gammonhall.rules.team_gammon.position import (
    CHECKERS,
    CIRCLES,
    ENEMIES,
    LETTERS,
    SEATS,
    STARTS,
    Position,
    partner,
)

_INDEX = {seat: index for index, seat in enumerate(SEATS)}
_BY_LETTER = {letter: index for index, letter in enumerate(LETTERS)}
_FORWARD = (-1, -1, 1, 1)
_NAMES = {point: str(point) for point in POINTS}
_NUMBERS = {name: point for point, name in _NAMES.items()}
_TO_EDGE = (_NUMBERS | {OFF: 0}, {name: 25 - point for name, point in _NUMBERS.items()} | {OFF: 0})
_PLACES: dict[str, tuple[str, ...]] = {str(point): (str(point),) for point in POINTS}
_PLACES |= dict.fromkeys((OFF, "0", "25"), (OFF,))


class TeamGammon(Rules[Position]):
    name = "team-gammon"
    family = name
    title = short_title = say("Team Gammon")
    who_plays = say("Two against two")
    summary = say(
        "Race your team's sixteen checkers round one board, and pin the enemy's on the way. Partners plan in a chat of "
        "their own and suggest each other's plays."
    )
    board = Board(len(POINTS), CHECKERS, shared=True)
    openings = tuple(f"24x8/18x8/1x8/7x8 {circle}" for circle in CIRCLES)
    example = Example("14x2,18,20,24x4/9,12x2,16p,18x4/1x4,5x2,9p,11/7x5,11,16x2 SPBG", (6, 4), "24/18 24/20")
    has_engine = has_lesson = has_cube = True
    must_play_larger_die = True
    dice_rule = say("Each die moves one of the seat's own checkers forward by its number (G2).")
    all_dice_rule = "G3"

    def __init__(self) -> None:
        self.teams = {"top": SEATS[:2], "bottom": SEATS[2:]}
        self.titles = {
            "silver": say("Silver"),
            "bronze": say("Bronze"),
            "pearl": say("Pearl"),
            "gold": say("Gold"),
            "top": say("Top"),
            "bottom": say("Bottom"),
        }

    def parse(self, text: str) -> Position:
        return team_gammon_position.parse(text)

    def outcome(self, position: Position) -> Outcome | None:
        silver, bronze, pearl, gold = position.checkers
        if not silver and not bronze:
            return Outcome("top", 1)
        if not pearl and not gold:
            return Outcome("bottom", 1)
        for seat in SEATS:
            if self.can_move(position, seat, FACES):
                return None
        pips = self.pips(position)
        lead = pips["pearl"] + pips["gold"] - pips["silver"] - pips["bronze"]
        return Outcome("top" if lead > 0 else "bottom", 1, "deadlock") if lead else Outcome(None, 0, "deadlock")

    def forfeit_points(self, position: Position, loser: str) -> int:
        return 1

    def roller(self, position: Position) -> str:
        return SEATS[_BY_LETTER[position.circle[0]]]

    def mover(self, position: Position) -> str:
        seat = _BY_LETTER[position.circle[0]]
        return SEATS[seat if position.checkers[seat] else partner(seat)]

    def pips(self, position: Position) -> dict[str, int]:
        silver, bronze, pearl, gold = position.checkers
        return {
            "silver": sum(silver),
            "bronze": sum(bronze),
            "pearl": 25 * len(pearl) - sum(pearl),
            "gold": 25 * len(gold) - sum(gold),
        }

    def mirrored(self, opening: str) -> str | None:
        board, circle = opening.split()
        return f"{board} {circle.translate(str.maketrans(LETTERS, 'PGSB'))}"

    def is_race(self, position: Position) -> bool:
        silver, bronze, pearl, gold = position.checkers
        return max([0, *silver[-1:], *bronze[-1:]]) < min([25, *pearl[:1], *gold[:1]])

    def moves(self, dice: Dice) -> tuple[int, ...]:
        return dice * 2 if dice[0] == dice[1] else dice

    def sources(self, position: Position, seat: str) -> Iterable[str]:
        index = _INDEX[seat]
        return map(_NAMES.__getitem__, dict.fromkeys(position.checkers[index][:: _FORWARD[index]]))

    def is_source(self, position: Position, seat: str, place: str) -> bool:
        return _NUMBERS.get(place) in position.checkers[_INDEX[seat]]

    def step(self, position: Position, seat: str, source: str, die: int) -> Landing[Position] | Refusal:
        index, point = _INDEX[seat], _NUMBERS[source]
        target = point + die * _FORWARD[index]
        return _against(position, index, point, target) or Landing(
            _NAMES.get(target, OFF), _moved(position, index, point, target)
        )

    def can_move(self, position: Position, seat: str, dice: Sequence[int]) -> bool:
        """Asked twice in every turn, so it does without the boards that the steps would lead to."""
        index = _INDEX[seat]
        forward = _FORWARD[index]
        # From the rear, where a checker that can move is likeliest.
        for point in position.checkers[index][::forward]:
            for die in dice:
                if not _against(position, index, point, point + die * forward):
                    return True
        return False

    def legal_steps(self, position: Position, dice: Dice) -> LegalSteps:
        mover, checkers = self.mover(position), position.checkers
        seat = _INDEX[mover]
        first, second = enemies = ENEMIES[seat]
        closed = blocked(sorted(checkers[first] + checkers[second]))
        for enemy in enemies:
            if STARTS[enemy] in checkers[enemy]:
                closed.add(STARTS[enemy])
        pinned = []
        for owner, point in position.pins:
            if owner not in enemies:
                closed.add(point)
            if owner == seat:
                pinned.append(point)
        quick = quick_steps(mover, str(position), self.moves(dice), checkers[seat], closed, pinned, upwards=seat > 1)
        return quick or super().legal_steps(position, dice)

    def end_turn(self, position: Position) -> Position:
        return Position(position.checkers, position.pins, position.circle[1:] + position.circle[0])

    def places(self, word: str) -> tuple[str, ...]:
        return _PLACES.get(word, ())

    def course(self, seat: str) -> Sequence[str]:
        return [*map(str, POINTS[:: _FORWARD[_INDEX[seat]]]), OFF]

    def distance(self, seat: str, source: str, target: str) -> int:
        to_edge = _TO_EDGE[_INDEX[seat] // 2]
        return to_edge[source] - to_edge[target]


def _to_edge(seat: int, point: int) -> int:
    return point if seat < 2 else 25 - point


def _against(position: Position, seat: int, source: int, target: int) -> Refusal | None:
    """The rule against a step, if there is one. A target beyond the board's edge bears the checker off."""
    checkers, pins = position.checkers, position.pins
    if pins and (seat, source) in pins:
        return shared.pinned(source, "G9")
    if target not in _NAMES:
        return _against_bearing_off(position, seat, source, abs(target - source))
    first, second = ENEMIES[seat]
    if target in checkers[first] or target in checkers[second]:
        return _against_joining_enemies(position, seat, target)
    return None


def _against_joining_enemies(position: Position, seat: int, point: int) -> Refusal | None:
    first, second = ENEMIES[seat]
    standing = position.checkers[first].count(point) + position.checkers[second].count(point)
    if (seat, point) in position.pins or (partner(seat), point) in position.pins:
        return refusals.held(point)
    if standing > 1:
        return shared.blocked(point, "G7")
    lone = first if point in position.checkers[first] else second
    return refusals.sheltered(lone) if point == STARTS[lone] else None


def _against_bearing_off(position: Position, seat: int, point: int, die: int) -> Refusal | None:
    last = position.checkers[seat][-1 if seat < 2 else 0]
    if _to_edge(seat, last) > HOME_POINTS:
        return shared.not_home(SEATS[seat], last, "G11")
    if die > _to_edge(seat, point) and point != last:
        return refusals.pinned_farther(last) if (seat, last) in position.pins else shared.not_farthest(last, "G12")
    return None


def _moved(position: Position, seat: int, source: int, target: int) -> Position:
    checkers, pins = [*position.checkers], position.pins
    own = [*checkers[seat]]
    own.remove(source)
    if target in _NAMES:
        insort(own, target)
    checkers[seat] = tuple(own)
    for enemy in ENEMIES[seat]:
        if target in checkers[enemy]:
            pins |= {(enemy, target)}
        if pins and (enemy, source) in pins and source not in own and source not in checkers[partner(seat)]:
            pins -= {(enemy, source)}
    return Position(tuple(checkers), pins, position.circle)
