"""Tourne-Case: three checkers each, on two rows of twelve points that face each other."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache

from gammonhall.i18n.words import named, say
from gammonhall.rules.base import Rules
from gammonhall.rules.dice import Dice
from gammonhall.rules.model import Board, Example, Landing, Outcome, Refusal
from gammonhall.rules.tourne_case import position as tourne_case_position
from gammonhall.rules.tourne_case import refusals
from gammonhall.rules.tourne_case.position import BAR, CHECKERS, HOME, NAMES, NUMBERS, SEATS, WAITING, Position

Row = tuple[int, ...]

_PLACES: dict[str, tuple[str, ...]] = {name: (name,) for name in NUMBERS}
_PLACES |= {"in": (NAMES[WAITING], NAMES[BAR]), "waiting": (NAMES[WAITING],), "home": (NAMES[HOME],)}


class TourneCase(Rules[Position]):
    name = "tourne-case"
    family = name
    title = short_title = say("Tourne-Case")
    who_plays = say("One against one")
    summary = say(
        "A quick French game of the 17th century. Bring three checkers home without passing your own, and knock out "
        "those that stand opposite."
    )
    board = Board(HOME, CHECKERS, shared=False)
    openings = ("0,0,0/0,0,0 W", "0,0,0/0,0,0 B")
    rolls_to_start = True
    example = Example("0,4,9/bar,7,12 W", (3, 2), "4/7 0/2")
    most_points = 2
    has_engine = has_lesson = True
    dice_rule = say("Each die moves one checker forward by its number, and a double is played once (C4).")
    all_dice_rule = "C7"

    def __init__(self) -> None:
        self.teams = {seat: (seat,) for seat in SEATS}
        self.titles = {"white": say("White"), "black": say("Black")}

    def parse(self, text: str) -> Position:
        return tourne_case_position.parse(text)

    def outcome(self, position: Position) -> Outcome | None:
        for side, row in enumerate(position.checkers):
            if row[0] == HOME:
                return Outcome(SEATS[side], self.points_against(position.checkers[1 - side]))
        return None

    def points_against(self, loser: Row) -> int:
        """What the winner takes from a loser whose checkers stand like this."""
        return 1 if loser[0] > WAITING else 2

    def forfeit_points(self, position: Position, loser: str) -> int:
        return 2

    def why_points(self, position: Position, outcome: Outcome) -> str | None:
        if outcome.points < 2:
            return None
        if self.outcome(position) is None:
            return say("Resigning, leaving or running out of time costs two points (C10).")
        if any(BAR in row for row in position.checkers):
            return say("It is two points because the loser had a checker on the bar (C10).")
        return say("It is two points because the loser had not entered every checker (C10).")

    def roller(self, position: Position) -> str:
        return SEATS[position.side]

    def pips(self, position: Position) -> dict[str, int]:
        return dict(zip(SEATS, map(_pips, position.checkers), strict=True))

    def notice(self, position: Position) -> str | None:
        side = _frozen_side(position)
        if side is None or self.outcome(position):
            return None
        frozen, other = named(SEATS[side]), named(SEATS[1 - side])
        trap = say(
            "{frozen} cannot move: the checker on the bar must enter first, and may not pass the one on 1 (C11).",
            frozen=frozen,
        )
        if self.is_foregone(position):
            return say(
                "{trap} {other} has no checker left that could hit it, so {other} will win.", trap=trap, other=other
            )
        return say("{trap} Only a hit on point 1 sets {frozen} free.", trap=trap, frozen=frozen)

    def is_foregone(self, position: Position) -> bool:
        side = _frozen_side(position)
        return side is not None and position.checkers[1 - side][0] > WAITING

    def moves(self, dice: Dice) -> tuple[int, ...]:
        return dice[:1] if dice[0] == dice[1] else dice

    def sources(self, position: Position, seat: str) -> Iterable[str]:
        return _sources(position.checkers[SEATS.index(seat)])

    def step(self, position: Position, seat: str, source: str, die: int) -> Landing[Position] | Refusal:
        side = SEATS.index(seat)
        moved = _moved(position.checkers[side], NUMBERS[source], die)
        if isinstance(moved, Refusal):
            return moved
        (target, own), other = moved, position.checkers[1 - side]
        if target != HOME and target in other:
            other = tuple(sorted(BAR if at == target else at for at in other))
        return Landing(NAMES[target], Position((other, own) if side else (own, other), position.side))

    def end_turn(self, position: Position) -> Position:
        return Position(position.checkers, 1 - position.side)

    def places(self, word: str) -> tuple[str, ...]:
        return _PLACES.get(word, ())

    def course(self, seat: str) -> Sequence[str]:
        return [*NUMBERS]

    def distance(self, seat: str, source: str, target: str) -> int:
        return NUMBERS[target] - max(NUMBERS[source], WAITING)


class TourneCase1699(TourneCase):
    name = "tourne-case-1699"
    title = say("Tourne-Case, rules of 1699")
    short_title = say("1699 rules")
    example = Example(TourneCase.example.position, (5, 3), "4/7")
    dice_rule = say("Only the lower die is played, as one move forward (H1).")
    all_dice_rule = "H1"

    def moves(self, dice: Dice) -> tuple[int, ...]:
        return (min(dice),)

    def points_against(self, loser: Row) -> int:
        return 1 if HOME in loser else 2

    def forfeit_points(self, position: Position, loser: str) -> int:
        return self.points_against(position.checkers[SEATS.index(loser)])

    def why_points(self, position: Position, outcome: Outcome) -> str | None:
        return say("It is two points because the loser had no checker home (H2).") if outcome.points == 2 else None


# A row can stand in only a few hundred ways, so what depends on one row is worked out once.
@cache
def _sources(row: Row) -> tuple[str, ...]:
    return tuple(NAMES[point] for point in dict.fromkeys(row) if point != HOME)


@cache
def _pips(row: Row) -> int:
    return sum(HOME - max(point, WAITING) for point in row)


@lru_cache(maxsize=8192)
def _moved(row: Row, point: int, die: int) -> tuple[int, Row] | Refusal:
    """Where the checker lands, and the row after it."""
    if BAR in row and point != BAR:
        return refusals.BAR_FIRST
    start = max(point, WAITING)
    target = start + die
    if target > HOME:
        return refusals.inexact(point)
    ahead = next((at for at in row if start < at < HOME), HOME)
    if target == ahead != HOME:
        return refusals.taken(target)
    if target > ahead:
        return refusals.passing(target, ahead)
    moved = [*row, target]
    moved.remove(point)
    return target, tuple(sorted(moved))


def _frozen_side(position: Position) -> int | None:
    return next((side for side, row in enumerate(position.checkers) if row[0] == BAR and 1 in row), None)
