"""Plakoto: a lone checker is pinned, and a pinned mother loses the game."""

from functools import cache

from gammonhall.i18n.words import named, say
from gammonhall.rules.gammon import refusals
from gammonhall.rules.gammon.position import CHECKERS, LETTERS, SEATS, Position, opposite
from gammonhall.rules.gammon.stacks import OFF
from gammonhall.rules.gammon.two_sides import TwoSides
from gammonhall.rules.model import Example, Outcome, Refusal

START = 24


class Plakoto(TwoSides):
    name = "plakoto"
    family = name
    title = short_title = say("Plakoto")
    summary = say("The Greek game of pins. Nothing is hit: a lone checker is trapped where it stands.")
    openings = tuple(f"24x15/24x15 {letter}" for letter in LETTERS)
    example = Example("8,13x2,16p,18x2,20x2,24x7/9,14x2,17p,19x2,21x2,24x7 W", (6, 4), "24/18 24/20")
    most_points = 2
    has_engine = has_lesson = True
    has_bar = False
    dice_rule = say("Each die moves one checker forward by its number, and a double is four moves (P2).")
    all_dice_rule = landing_rule = "P2"
    bearing_off_rule = "P3"

    def outcome(self, position: Position) -> Outcome | None:
        pinned = _with_mother_pinned(position)
        if len(pinned) == 2:
            return Outcome(None, 0, "mother")
        if pinned and START not in position.checkers[1 - pinned[0]]:
            return Outcome(SEATS[1 - pinned[0]], 2, "mother")
        return super().outcome(position)

    def forfeit_points(self, position: Position, loser: str) -> int:
        return 2 if len(position.checkers[SEATS.index(loser)]) == CHECKERS else 1

    def why_points(self, position: Position, outcome: Outcome) -> str | None:
        if outcome.points < 2:
            return None
        if outcome.reason == "mother":
            return say("A pinned mother costs two points (P5).")
        return say("It is two points because the loser had borne off nothing (P4).")

    def notice(self, position: Position) -> str | None:
        pinned = _with_mother_pinned(position)
        if not pinned or self.outcome(position):
            return None
        return say(
            "{pinned}'s mother is pinned. If it still is when {other}'s last checker leaves the start, {other} wins "
            "two points (P5).",
            pinned=named(SEATS[pinned[0]]),
            other=named(SEATS[1 - pinned[0]]),
        )

    def against(self, position: Position, side: int, source: int, target: int) -> Refusal | None:
        if (side, source) in position.pins:
            return refusals.pinned(source, self.landing_rule)
        if target > 0:
            return _held(target) if (side, target) in position.pins else None
        pinned = [point for owner, point in position.pins if owner == side]
        return _not_free(side, max(pinned)) if pinned else None

    def after(self, position: Position, side: int, own: tuple[int, ...], source: int, target: int) -> Position:
        other, pins = position.checkers[1 - side], position.pins
        if opposite(target) in other:
            pins |= {(1 - side, opposite(target))}
        if pins and source not in own:
            pins -= {(1 - side, opposite(source))}
        return Position((other, own) if side else (own, other), position.side, pins)


def _with_mother_pinned(position: Position) -> list[int]:
    return [side for side in (0, 1) if (side, START) in position.pins]


@cache
def _held(point: int) -> Refusal:
    reason = say("A side cannot land on {point} while its own checker is pinned there (P2).", point=point)
    return Refusal(str(point), reason, say("a side cannot land where it is pinned (P2)"))


@cache
def _not_free(side: int, point: int) -> Refusal:
    name = named(SEATS[side])
    reason = say("{seat} cannot bear off while its checker on {point} is pinned (P3).", seat=name, point=point)
    return Refusal(OFF, reason, say("a side with a pinned checker cannot bear off (P3)"))
