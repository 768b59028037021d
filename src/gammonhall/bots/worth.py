"""What the ways in which a game can end are worth to one team, at the score or for points."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from gammonhall.rules import Outcome
from gammonhall.rules.stakes import Cube, Stakes

_ANY_TURN = 2


class CubeEquities(NamedTuple):
    """For the side that may double. Winning a plain game at the cube's present value is 1, and losing one -1."""

    no_double: float
    take: float
    drop: float

    @property
    def double(self) -> float:
        return min(self.take, self.drop)

    @property
    def should_double(self) -> bool:
        """Also where waiting is just as good: it gains nothing, and the other side may answer wrongly."""
        return self.double >= self.no_double - 1e-6

    @property
    def should_take(self) -> bool:
        return self.take <= self.drop


class Worth:
    """A side is 1 for the team and -1 for the other."""

    def __init__(self, stakes: Stakes, team: str, other: str, match_value: Callable[[Stakes, str], float]) -> None:
        self.stakes, self.team, self._other, self._match_value = stakes, team, other, match_value
        self._of: dict[int, float] = {}
        self._may_double: dict[tuple[Cube, int], bool] = {}

    def team_on(self, side: int) -> str:
        return self.team if side > 0 else self._other

    def side_of(self, team: str) -> int:
        return 1 if team == self.team else -1

    def may_double(self, cube: Cube, side: int) -> bool:
        if (cube, side) not in self._may_double:
            then = replace(self.stakes, cube=self.stakes.cube and cube)
            self._may_double[cube, side] = then.may_double(self.team_on(side), _ANY_TURN)
        return self._may_double[cube, side]

    def of(self, points: int) -> float:
        """Winning these points, or losing them if below 0. In a match: the chance of winning it less that of losing."""
        if self.stakes.match_to is None:
            return points
        if points not in self._of:
            after = self.stakes.after(Outcome(self.team_on(points), abs(points)))
            self._of[points] = points / abs(points) if after.winner else self._match_value(after, self.team)
        return self._of[points]

    def equity(self, value: float) -> float:
        """A value on the scale of `of`, restated so that one point at the cube's present value is 1."""
        return (value - self.value(0)) / self.reach

    def value(self, equity: float) -> float:
        return self.of(self.stakes.value) + (equity - 1) * self.reach

    @property
    def reach(self) -> float:
        """What one unit of equity is on the scale of `of`."""
        return (self.of(self.stakes.value) - self.of(-self.stakes.value)) / 2
