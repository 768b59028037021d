"""What a game is played for: the match's score and the doubling cube (M1, M3 to M5)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from gammonhall.i18n.words import say
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.model import Outcome

MAX_CUBE = 64
MAX_MATCH = 25


@dataclass(frozen=True, slots=True)
class Cube:
    value: int = 1
    owner: str | None = None
    """A team; None in the middle."""


@dataclass(frozen=True, slots=True)
class Stakes:
    """At one moment of one game. Without arguments, a plain game."""

    match_to: int | None = None
    score: Mapping[str, int] = field(default_factory=dict, hash=False)
    """By team, before this game. A match lists both."""
    cube: Cube | None = None
    crawford: bool = False
    """This is the game in which the cube rests."""

    @property
    def value(self) -> int:
        """What the points of an ending are multiplied by, and what a drop costs."""
        return self.cube.value if self.cube else 1

    @property
    def winner(self) -> str | None:
        """Of the match."""
        return next((team for team, points in self.score.items() if self.match_to and points >= self.match_to), None)

    def checked(self) -> Stakes:
        """These stakes, unless no game could be played for them."""
        check_cube_value(self.value)
        if self.cube and (self.cube.owner is None) != (self.value == 1):
            raise NotationError(say("The cube is in the middle at 1, and above that it has an owner (M3)."))
        if self.match_to is None:
            return self
        points = list(self.score.values())
        if self.match_to > MAX_MATCH:
            raise NotationError(say("A match is played to at most {most} points (M1).", most=MAX_MATCH))
        if self.winner:
            raise not_a_score("-".join(map(str, points)), self.match_to)
        if self.crawford and (self.cube != Cube() or points.count(self.match_to - 1) != 1):
            raise NotationError(say("In the Crawford game the cube is at 1, and just one side needs one point (M5)."))
        return self

    def needs(self, team: str) -> tuple[int, int] | None:
        """In a match, the points that the team still needs, and those that the other needs."""
        if self.match_to is None:
            return None
        other = next(points for name, points in self.score.items() if name != team)
        return self.match_to - self.score[team], self.match_to - other

    def may_double(self, team: str, turn: int) -> bool:
        """Whether the team, on roll at this turn, has that choice."""
        cube, needs = self.cube, self.needs(team)
        if cube is None or self.crawford or turn == 1 or cube.value >= MAX_CUBE or cube.owner not in (None, team):
            return False
        return needs is None or cube.value < needs[0]

    def taken(self, team: str) -> Stakes:
        """Once the team has taken a double."""
        return replace(self, cube=Cube(2 * self.value, team))

    def multiplied(self, outcome: Outcome) -> Outcome:
        return replace(outcome, points=outcome.points * self.value)

    def after(self, result: Outcome) -> Stakes:
        """For the next game. The result's points are already multiplied."""
        score = {team: points + result.points * (team == result.winner) for team, points in self.score.items()}
        crawford = bool(
            self.cube and self.match_to and max(self.score.values()) < max(score.values()) == self.match_to - 1
        )
        return Stakes(self.match_to, score, self.cube and Cube(), crawford)


def check_cube_value(value: int) -> None:
    if not (0 < value <= MAX_CUBE and value.bit_count() == 1):
        raise NotationError(say("The cube shows 1, 2, 4, 8, 16, 32 or 64."))


def not_a_score(text: str, match_to: int) -> NotationError:
    return NotationError(say("{score} is not a score in a match to {points}.", score=quoted(text), points=match_to))
