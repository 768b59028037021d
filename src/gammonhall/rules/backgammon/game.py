"""Backgammon: a lone checker is hit, and enters again from the bar."""

from collections.abc import Sequence
from importlib.util import find_spec

from gammonhall.i18n.words import say
from gammonhall.rules.backgammon.ids import GnuIds, Xgid
from gammonhall.rules.gammon.position import CHECKERS, LETTERS, SEATS, Position, opposite
from gammonhall.rules.gammon.stacks import BAR, HOME_POINTS
from gammonhall.rules.gammon.two_sides import TwoSides
from gammonhall.rules.model import Example, Outcome, Refusal

_BAR_FIRST = Refusal(
    None,
    say("A checker on the bar must enter before anything else moves (B3)."),
    say("a checker on the bar must enter first (B3)"),
)


class Backgammon(TwoSides):
    name = "backgammon"
    family = name
    title = short_title = say("Backgammon")
    summary = say("The classic race. Hit lone checkers back to the start, and double the stakes when you are ahead.")
    openings = tuple(f"6x5,8x3,13x5,24x2/6x5,8x3,13x5,24x2 {letter}" for letter in LETTERS)
    example = Example("5x2,6x4,8x2,10,13x4,24x2/4x2,6x4,8x2,13x4,21,24,bar W", (6, 4), "24/18 13/9")
    notations = (Xgid(), GnuIds())
    most_points = 3
    plays_opening_roll = has_cube = cube_is_usual = has_lesson = has_bar = True
    engine_package = "bgsage"
    has_engine = find_spec(engine_package) is not None
    dice_rule = say("Each die moves one checker forward by its number, and a double is four moves (B2).")
    all_dice_rule = landing_rule = "B2"
    bearing_off_rule = "B4"

    def forfeit_points(self, position: Position, loser: str) -> int:
        own = position.checkers[SEATS.index(loser)]
        if len(own) < CHECKERS:
            return 1
        return 3 if own[-1] >= opposite(HOME_POINTS) else 2

    def why_points(self, position: Position, outcome: Outcome) -> str | None:
        if outcome.winner is None or outcome.points < self.forfeit_points(position, self.other_team(outcome.winner)):
            return None
        if outcome.points == 3:
            return say(
                "It is a backgammon, three points, because the loser had borne off nothing and still had a checker on "
                "the bar or in the winner's home (B5)."
            )
        if outcome.points == 2:
            return say("It is a gammon, two points, because the loser had borne off nothing (B5).")
        return None

    def why_no_play(self, position: Position, dice: Sequence[int]) -> str | None:
        why = super().why_no_play(position, dice)
        is_shut_out = why and BAR in position.checkers[position.side]
        return say("No move: {why}.", why=say("entry is blocked (B3)")) if is_shut_out else why

    def against(self, position: Position, side: int, source: int, target: int) -> Refusal | None:
        return _BAR_FIRST if position.checkers[side][-1] == BAR != source else None

    def after(self, position: Position, side: int, own: tuple[int, ...], source: int, target: int) -> Position:
        other = position.checkers[1 - side]
        if target > 0 and opposite(target) in other:
            other = (*(point for point in other if point != opposite(target)), BAR)
        return Position((other, own) if side else (own, other), position.side)
