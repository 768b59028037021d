"""What a game is played for: the match's score and the doubling cube (M1, M3 to M5)."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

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
    score: Mapping[str, int] = field(default_factory=dict)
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
