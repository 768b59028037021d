"""What every game's engine offers.

`depth` is the number of rolls looked ahead before the evaluator is asked, from 0 to `Engine.deepest`. Depth 0 never
waits for the compiler. An engine that knows exact values ignores it.
"""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from statistics import fmean, stdev
from typing import TYPE_CHECKING, Any, NamedTuple, Self

from gammonhall.bots.worth import CubeEquities, Worth
from gammonhall.rules import Dice, GameOverError, Play, Rules
from gammonhall.rules.stakes import Stakes

if TYPE_CHECKING:
    from gammonhall.bots.cube import Array

MOST_GAMES = 100_000

Score = tuple[int, int]
"""In a match, the points that the side on roll still needs, and those that the other side needs."""


@dataclass(frozen=True, slots=True)
class Evaluation:
    equity: float
    """The points that the side can expect."""
    win: float
    """Its chance of winning at all, when both sides play for points."""
    chances: tuple[float, ...] = field(default=(), compare=False, repr=False)
    """Of each result, from the largest win to the largest loss. A draw counts as half of each."""


@dataclass(frozen=True, slots=True)
class Estimate:
    """A mean and its 95% confidence interval."""

    mean: float
    low: float
    high: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> Self:
        mean, freedom = fmean(samples), len(samples) - 1
        # Student's t, to within 1%.
        student = 12.71 if freedom == 1 else 1.96 + 2.37 / freedom + 2.82 / freedom**2 + 3.6 / freedom**3
        margin = student * stdev(samples) / len(samples) ** 0.5
        return cls(mean, mean - margin, mean + margin)


class Style(NamedTuple):
    """How one level plays."""

    depth: int
    """Beyond `Engine.deepest`, only a sample of the dice is followed."""
    temptation: float
    """The points that it gives up for each unit of what attracts a beginner."""
    until: float = math.inf
    """The `time.monotonic()` after which no further sample is begun."""


class Engine(ABC):
    deepest: int
    """The depth of a full analysis."""
    styles: tuple[Style, ...]
    """One for each level, from 1 up."""
    exact: bool
    """Whether its values are the true ones."""
    fingerprint: str
    """Changes whenever its weights or tables do."""
    cube_efficiency = 0.0
    """The share of a perfectly timed cube's worth that a real one has, since the chances move in jumps."""

    def __init__(self, rules: Rules[Any]) -> None:
        self.rules = rules
        self.results = tuple(points for points in range(rules.most_points, -rules.most_points - 1, -1) if points)
        """The points of each of `Evaluation.chances`."""

    @abstractmethod
    def prepare(self) -> None:
        """Do the slow work, such as compiling, that would otherwise hold up the first unhurried search."""

    @abstractmethod
    def evaluate(self, position: Any, depth: int = 0) -> Evaluation:
        """The position before the roll, for the side on roll. The game may be over."""

    @abstractmethod
    def evaluate_plays(self, plays: Sequence[Play[Any]], depth: int = 0) -> list[Evaluation]:
        """Each play's result, for the side that made it."""

    def second_thoughts(self, plays: Sequence[Play[Any]]) -> list[float]:
        """What each of these plays gains on the others, in equity, where the engine can look beyond `deepest`."""
        return [0.0] * len(plays)

    def rank(self, position: Any, dice: Sequence[int], depth: int = 0) -> list[tuple[Play[Any], Evaluation]]:
        """Every legal play, best first, each judged at the full depth for the side that rolled."""
        plays = self.rules.legal_plays(position, dice)
        judged = zip(plays, self.evaluate_plays(plays, depth), strict=True)
        return sorted(judged, key=lambda pair: (-pair[1].equity, -pair[1].win))

    @abstractmethod
    def roll_equities(self, position: Any, depth: int = 0) -> dict[Dice, float]:
        """The best play's equity for each of the 21 rolls, higher die first.

        Beyond depth 0 only the likeliest plays are searched, so `rank` now and then finds a slightly better one.
        """

    @abstractmethod
    def rollout(self, position: Any, games: int, seed: int = 0) -> Estimate:
        """The equity of the side on roll, from playing the position out with each roll's luck taken off."""

    @abstractmethod
    def choose(self, plays: Sequence[Play[Any]], style: Style, worth: Worth, hurry: bool) -> Play[Any]:
        """One of several plays of the same roll, for the team whose worth is given."""

    def outlook(self, position: Any, depth: int = 0) -> Array:
        """`Evaluation.chances` of the side on roll after each series of `depth` rolls, with an axis for each roll."""
        import numpy as np

        from gammonhall.bots.dice import ROLLS

        if depth == 0:
            return np.array(self.evaluate(position).chances)
        if self.rules.outcome(position):
            return np.array([self.outlook(position, depth - 1)] * len(ROLLS))
        best = (self.rank(position, dice)[0][0].result for dice in ROLLS)
        return np.array([self.outlook(result, depth - 1) for result in best])[..., ::-1]

    def outlook_at(self, position: Any, worth: Worth, depth: int) -> Array:
        """The same, where the engine can choose those rolls' plays for the stakes."""
        return self.outlook(position, depth)

    def match_value(self, stakes: Stakes, team: str) -> float:
        """Before a game of an unfinished match: the team's chance of winning the match, less the other's.

        This holds without a cube. An engine of a game that has one has a table.
        """
        return self.cubeless_value(*stakes.needs(team) or (1, 1))

    @cached_property
    def cubeless_value(self) -> Callable[[int, int], float]:
        """`match_value` by the points that each side needs, if games end as they do in play for points."""
        starts = [self.evaluate(self.rules.parse(opening)).chances for opening in self.rules.openings]
        most = self.rules.most_points
        shares = {n: fmean(start[most - n] + start[most + n - 1] for start in starts) / 2 for n in range(1, most + 1)}

        @cache
        def value(ours: int, theirs: int) -> float:
            if min(ours, theirs) <= 0:
                return 1.0 if ours <= 0 else -1.0
            return sum(share * (value(ours - n, theirs) + value(ours, theirs - n)) for n, share in shares.items())

        return value

    def worth(self, stakes: Stakes, team: str) -> Worth:
        return Worth(stakes, team, self.rules.other_team(team), self.match_value)

    def evaluate_at(self, positions: Sequence[Any], worth: Worth, depth: int = 0) -> list[Evaluation]:
        """Positions with the same side on roll, for the team and at its stakes: the equity is `Worth.equity`."""
        import numpy as np

        from gammonhall.bots.cube import Outlook, averaged

        side = worth.side_of(self.rules.team_of(self.rules.roller(positions[0])))
        outlooks = np.array([self.outlook_at(position, worth, depth) for position in positions])[..., ::side]
        values = Outlook(worth, outlooks, self.cube_efficiency).on_roll(side, depth).tolist()
        return [
            Evaluation(worth.equity(value), sum(chances[: len(chances) // 2]), tuple(chances))
            for value, chances in zip(values, averaged(outlooks, depth).tolist(), strict=True)
        ]

    def cube_equities(self, position: Any, stakes: Stakes, depth: int = 0) -> CubeEquities:
        """The three ways in which a double by the side on roll can go."""
        from gammonhall.bots.cube import Outlook

        self._require_unfinished(position)
        worth = self.worth(stakes, self.rules.team_of(self.rules.roller(position)))
        return Outlook(worth, self.outlook_at(position, worth, depth), self.cube_efficiency).decision(depth)

    def _evaluation(self, position: Any, chances: Array) -> Evaluation:
        """A game that has been drawn is no win, though its chances count half of one."""
        equity, win = float(chances @ self.results), min(float(chances[: self.rules.most_points].sum()), 1.0)
        return Evaluation(equity, 0.0 if equity == 0 and self.rules.outcome(position) else win, tuple(chances.tolist()))

    def _require_rollout_size(self, games: int) -> None:
        if not 2 <= games <= MOST_GAMES:
            raise ValueError(f"A rollout takes from 2 to {MOST_GAMES:,} games, not {games}.")

    def _require_unfinished(self, position: Any) -> None:
        if self.rules.outcome(position):
            raise GameOverError(f"The game is over in {position}, so there is nothing to roll.")
