"""The five levels.

The weaker ones do not play at random. They are drawn to what attracts a beginner, such as any pin or hit on offer,
and the lower the level, the more they will pay for it. So the same position always gets the same play. With the
cube they feel that anything can still happen, so they double late and take too much; the lowest forget the score.
"""

import math
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from gammonhall.bots.base import Engine, Score
from gammonhall.bots.worth import CubeEquities
from gammonhall.rules import IllegalPlayError, Play
from gammonhall.rules.errors import quoted
from gammonhall.rules.stakes import Stakes

LEVELS = range(1, 6)
_FARTHEST_SCORE = 40
_FAR_FROM_DOUBLING = 0.15
"""A double that loses this much one roll ahead is not looked at further."""


class CubeStyle(NamedTuple):
    doubt: float
    """The share of the way by which it moves the chances towards even."""
    minds_score: bool


_CUBE_STYLES = (CubeStyle(0.35, False), CubeStyle(0.25, False), CubeStyle(0.15, True), CubeStyle(0.06, True))


class Bot:
    def __init__(self, engine: Engine, level: int) -> None:
        if not isinstance(level, int) or level not in LEVELS:
            raise ValueError(f"There is no level {quoted(level)}: choose from 1 (a beginner) to 5 (the strongest).")
        self._engine = engine
        self._style = engine.styles[level - 1]
        self.level = level

    def __repr__(self) -> str:
        return f"bot({self._engine.rules.name!r}, level={self.level})"

    def choose(
        self,
        position: Any,
        dice: Sequence[int],
        score: Stakes | Score | None = None,
        *,
        among: Iterable[Play[Any]] | None = None,
        hurry: bool = False,
    ) -> Play[Any]:
        """The bot's play.

        `score` is the stakes, or in a match without the cube just the points that this side and the other still need.
        `among` narrows the choice to some of the legal plays. In a `hurry` the bot answers at once, without looking
        ahead, solving for the score or waiting for the compiler.
        """
        return self.pick(self.choices(position, dice, among), score, hurry=hurry)

    def choices(self, position: Any, dice: Sequence[int], among: Iterable[Play[Any]] | None) -> list[Play[Any]]:
        plays = self._engine.rules.legal_plays(position, dice)
        if among is not None:
            allowed = set(among)
            plays = [play for play in plays if play in allowed]
            if not plays:
                raise IllegalPlayError("None of the plays to choose among is legal with this roll.")
        return plays

    def pick(
        self, plays: Sequence[Play[Any]], score: Stakes | Score | None, *, hurry: bool, until: float = math.inf
    ) -> Play[Any]:
        style = self._style._replace(until=until)
        team = self._engine.rules.other_team(self._team(plays[0].result))
        worth = self._engine.worth(self._stakes(team, score), team)
        return plays[0] if len(plays) == 1 else self._engine.choose(plays, style, worth, hurry)

    def _stakes(self, team: str, score: Stakes | Score | None) -> Stakes:
        if score is None or isinstance(score, Stakes):
            return score or Stakes()
        if not (len(score) == 2 and all(isinstance(n, int) and n > 0 for n in score)):
            raise ValueError(f"{quoted(score)} is not a score: give the points that each side still needs, from 1 up.")
        ours, theirs = (max(_FARTHEST_SCORE - needed, 0) for needed in score)
        return Stakes(_FARTHEST_SCORE, {team: ours, self._engine.rules.other_team(team): theirs})

    def doubles(self, position: Any, stakes: Stakes, *, hurry: bool = False) -> bool:
        """Whether the side on roll doubles, given that it may."""
        glance = self._cube(position, stakes, min(self._cube_depth(hurry), 1))
        if self._cube_depth(hurry) <= 1 or glance.double < glance.no_double - _FAR_FROM_DOUBLING:
            return glance.should_double
        return self._cube(position, stakes, self._cube_depth(hurry)).should_double

    def takes(self, position: Any, stakes: Stakes, *, hurry: bool = False) -> bool:
        """Whether to take a double by the side on roll. The stakes are those before it."""
        return self._cube(position, stakes, self._cube_depth(hurry)).should_take

    def _cube_depth(self, hurry: bool) -> int:
        return 0 if hurry or self.level < LEVELS[-1] else self._engine.deepest

    def _cube(self, position: Any, stakes: Stakes, depth: int) -> CubeEquities:
        from gammonhall.bots.cube import Outlook

        engine = self._engine
        if stakes.cube is None:
            raise ValueError("These stakes have no cube: give them one, such as Stakes(cube=Cube()).")
        if self.level == LEVELS[-1]:
            return engine.cube_equities(position, stakes, depth)
        doubt, minds_score = _CUBE_STYLES[self.level - 1]
        chances = (1 - doubt) * engine.outlook(position)
        chances[len(chances) // 2 - 1 :][:2] += doubt / 2
        worth = engine.worth(stakes if minds_score else Stakes(cube=stakes.cube), self._team(position))
        return Outlook(worth, chances, engine.cube_efficiency).decision(0)

    def _team(self, position: Any) -> str:
        return self._engine.rules.team_of(self._engine.rules.roller(position))

    def moves_like(self, other: "Bot") -> bool:
        return (self._engine, self._style) == (other._engine, other._style)

    def searches(self, score: Score | None) -> bool:
        """Whether a hurry would change its play: it looks ahead, or solves the game for this score."""
        return self._style.depth > 0 or (self._engine.exact and score is not None and not self._style.temptation)


class PlainCubeBot(Bot):
    """For duels: it moves as its level does, but doubles and drops by its winning chance alone."""

    def __init__(self, engine: Engine, level: int, doubles_at: float, drops_below: float) -> None:
        super().__init__(engine, level)
        self._doubles_at, self._drops_below = doubles_at, drops_below

    def doubles(self, position: Any, stakes: Stakes, *, hurry: bool = False) -> bool:
        near = self._doubles_at <= min(self._engine.evaluate(position).win + 0.1, 1)
        return near and self._engine.evaluate(position, self._cube_depth(hurry)).win >= self._doubles_at

    def takes(self, position: Any, stakes: Stakes, *, hurry: bool = False) -> bool:
        return 1 - self._engine.evaluate(position, self._cube_depth(hurry)).win >= self._drops_below
