"""Puts a record together decision by decision, refusing what the rules do not allow."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gammonhall.i18n.words import named, say
from gammonhall.rules.base import Rules
from gammonhall.rules.dice import Dice
from gammonhall.rules.errors import GameOverError, IllegalPlayError
from gammonhall.rules.model import Outcome, Play
from gammonhall.rules.records.record import (
    DROPPED,
    RACCOON,
    TAKEN,
    Record,
    RecordedTurn,
    after_cube,
    decider,
    first_stakes,
)
from gammonhall.rules.roll import Roll
from gammonhall.rules.stakes import MAX_CUBE, Stakes


class RecordBuilder:
    def __init__(self, rules: Rules[Any], start: Any, tags: Mapping[str, str]) -> None:
        self.rules, self.position = rules, start
        self.cube: tuple[str, ...] = ()
        """What has been decided since the last turn."""
        self._start, self._tags = start, tags
        self._before = first_stakes(rules, tags)
        self._turns: list[RecordedTurn] = []
        # Other programs have beavers, let a dead cube be turned, and count points in ways of their own.
        self._imported = "Imported" in tags

    @property
    def stakes(self) -> Stakes:
        return after_cube(self.rules, self.position, self._before, self.cube)

    def decide(self, word: str, typed_seat: str | None = None) -> None:
        words, rules = (*self.cube, word), self.rules
        self._require_unfinished()
        if words not in (DROPPED, RACCOON[: len(words)]):
            raise IllegalPlayError(say("A turn has at most one double, and then one take or drop (M4)."))
        seat = decider(rules, self.position, word)
        if typed_seat not in (None, seat, seat[0]):
            raise IllegalPlayError(say("This cube decision is {seat}'s (M6).", seat=named(seat)))
        if self._before.cube is None:
            raise IllegalPlayError(say("This game is played without the cube."))
        stakes = replace(self._before, match_to=None) if self._imported else self._before
        if word == "double" and not stakes.may_double(rules.team_of(seat), len(self._turns) + 1):
            raise IllegalPlayError(say("{seat} may not double here (M3 to M5).", seat=named(seat)))
        if len(words) > len(TAKEN) and (self._before.match_to or not self._imported):
            raise IllegalPlayError(say("There are no beavers, except in money play from another program (M4)."))
        self.cube = words
        if self.stakes.value > MAX_CUBE:
            raise IllegalPlayError(say("The cube stops at {most} (M4).", most=MAX_CUBE))

    def roll(self, dice: Dice) -> Roll[Any]:
        self._require_unfinished()
        if self.cube == TAKEN[:1]:
            raise IllegalPlayError(say("The double before this roll has not been taken or dropped (M4)."))
        return self.rules.roll(self.position, dice)

    def play(self, dice: Dice, play: Play[Any], comments: tuple[str, ...] = ()) -> None:
        self._turns.append(RecordedTurn(dice, play, comments, self.cube))
        self._before, self.position, self.cube = self.stakes, play.result, ()

    def reached(self) -> Outcome | None:
        """The result that the board or a drop has given."""
        if self.cube == DROPPED:
            return Outcome(self.rules.team_of(self.rules.mover(self.position)), self.stakes.value, "drop")
        outcome = self.rules.outcome(self.position)
        return outcome and self.stakes.multiplied(outcome)

    def results(self, winner: str, reason: str) -> list[Outcome]:
        """What a game that stops here can have given, the usual result first. A forfeit counts if it is not over."""
        rules, stakes = self.rules, self.stakes
        if usual := self.reached():
            points = [usual.points]
            if self._imported and self._tags.get("Jacoby") == "1" and stakes.value == 1 and not stakes.match_to:
                points.insert(0, 1)
        else:
            most = rules.forfeit_points(self.position, rules.other_team(winner))
            usual = Outcome(winner, most, reason)
            offered = range(1, rules.most_points + 1 if self._imported else most)
            others = offered if rules.may_offer_less and reason == "resign" else ()
            points = [stakes.value * each for each in (most, *others)]
        if self._imported and (needs := stakes.needs(usual.winner or winner)):
            # Some count no points beyond the match, and a whole match can be resigned.
            points += [needs[0]] if needs[0] < usual.points or not self.reached() else []
        return [replace(usual, points=each) for each in points]

    def record(self, result: Outcome | None, comments: tuple[str, ...] = ()) -> Record:
        return Record(self.rules, self._start, tuple(self._turns), result, self._tags, comments, self.cube)

    def _require_unfinished(self) -> None:
        if self.cube == DROPPED or self.rules.outcome(self.position):
            raise GameOverError(say("The game is already over, but another turn follows."))
