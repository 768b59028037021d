"""White against Black with fifteen checkers each. The games differ in what landing on a lone enemy checker does."""

from abc import abstractmethod
from bisect import insort
from collections.abc import Iterable, Sequence

from gammonhall.i18n.words import say
from gammonhall.rules.base import Rules
from gammonhall.rules.dice import FACES, Dice
from gammonhall.rules.gammon import refusals
from gammonhall.rules.gammon.position import CHECKERS, SEATS, Position, opposite, parse
from gammonhall.rules.gammon.stacks import BAR, HOME_POINTS, NAMES, NUMBERS, OFF, POINTS
from gammonhall.rules.gammon.steps import blocked, quick_steps
from gammonhall.rules.legal_steps import LegalSteps
from gammonhall.rules.model import Board, Landing, Outcome, Refusal

_TO_EDGE = NUMBERS | {OFF: 0}


class TwoSides(Rules[Position]):
    who_plays = say("One against one")
    leads = False
    board = Board(len(POINTS), CHECKERS, shared=True)
    rolls_to_start = must_play_larger_die = may_offer_less = True

    has_bar: bool
    landing_rule: str
    bearing_off_rule: str

    def __init__(self) -> None:
        self.teams = {seat: (seat,) for seat in SEATS}
        self.titles = {"white": say("White"), "black": say("Black")}
        self._places = {name: (name,) for name in self.course(SEATS[0])} | {"0": (OFF,)}
        if self.has_bar:
            self._places |= dict.fromkeys((str(BAR), "in"), (NAMES[BAR],))

    @abstractmethod
    def against(self, position: Position, side: int, source: int, target: int) -> Refusal | None:
        """The game's own rule against a step, if there is one. A target below 1 bears the checker off."""

    @abstractmethod
    def after(self, position: Position, side: int, own: tuple[int, ...], source: int, target: int) -> Position:
        """The position after a legal step, which leaves the side's own checkers like this."""

    def parse(self, text: str) -> Position:
        return parse(text, self.openings[0], self.has_bar)

    def outcome(self, position: Position) -> Outcome | None:
        for side, seat in enumerate(SEATS):
            if not position.checkers[side]:
                return Outcome(seat, self.forfeit_points(position, SEATS[1 - side]))
        return None if any(self.can_move(position, seat, FACES) for seat in SEATS) else Outcome(None, 0, "deadlock")

    def roller(self, position: Position) -> str:
        return SEATS[position.side]

    def pips(self, position: Position) -> dict[str, int]:
        return dict(zip(SEATS, map(sum, position.checkers), strict=True))

    def is_race(self, position: Position) -> bool:
        white, black = position.checkers
        return max(white, default=0) < opposite(max(black, default=0))

    def moves(self, dice: Dice) -> tuple[int, ...]:
        return dice * 2 if dice[0] == dice[1] else dice

    def sources(self, position: Position, seat: str) -> Iterable[str]:
        return map(NAMES.__getitem__, dict.fromkeys(position.checkers[SEATS.index(seat)][::-1]))

    def step(self, position: Position, seat: str, source: str, die: int) -> Landing[Position] | Refusal:
        side, point = SEATS.index(seat), NUMBERS[source]
        target = point - die
        if refusal := self._refusal(position, side, point, target):
            return refusal
        own = [*position.checkers[side]]
        own.remove(point)
        if target > 0:
            insort(own, target)
        return Landing(NAMES.get(target, OFF), self.after(position, side, tuple(own), point, target))

    def can_move(self, position: Position, seat: str, dice: Sequence[int]) -> bool:
        """Asked twice in every turn, so it does without the boards that the steps would lead to."""
        side = SEATS.index(seat)
        points = position.checkers[side][::-1]
        return not all(self._refusal(position, side, point, point - die) for point in points for die in dice)

    def legal_steps(self, position: Position, dice: Dice) -> LegalSteps:
        side, moves = position.side, self.moves(dice)
        enemies = [opposite(point) for point in position.checkers[1 - side] if point != BAR]
        pinned = [point for owner, point in position.pins if owner == side]
        closed = blocked(enemies).union(pinned)
        own = position.checkers[side]
        steps = quick_steps(SEATS[side], str(position), moves, own, closed, pinned, may_bear_off=not pinned)
        if steps and self.has_bar:
            steps.hits = [NAMES[point] for point in enemies if point not in closed]
        return steps or super().legal_steps(position, dice)

    def end_turn(self, position: Position) -> Position:
        return Position(position.checkers, 1 - position.side, position.pins)

    def places(self, word: str) -> tuple[str, ...]:
        return self._places.get(word, ())

    def course(self, seat: str) -> Sequence[str]:
        return [NAMES[point] for point in range(BAR if self.has_bar else POINTS[-1], 0, -1)] + [OFF]

    def distance(self, seat: str, source: str, target: str) -> int:
        return _TO_EDGE[source] - _TO_EDGE[target]

    def _refusal(self, position: Position, side: int, source: int, target: int) -> Refusal | None:
        if refusal := self.against(position, side, source, target):
            return refusal
        if target > 0:
            is_blocked = position.checkers[1 - side].count(opposite(target)) > 1
            return refusals.blocked(target, self.landing_rule) if is_blocked else None
        last = position.checkers[side][-1]
        if last > HOME_POINTS:
            return refusals.not_home(SEATS[side], last, self.bearing_off_rule)
        return refusals.not_farthest(last, self.bearing_off_rule) if target and source != last else None
