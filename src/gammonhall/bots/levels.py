"""The five levels.

The weaker ones do not play at random. They are drawn to what attracts a beginner, such as any pin or hit on offer,
and the lower the level, the more they will pay for it. So the same position always gets the same play.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from gammonhall.bots.base import Engine, Score
from gammonhall.rules import IllegalPlayError, Play
from gammonhall.rules.errors import quoted

LEVELS = range(1, 6)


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
        score: Score | None = None,
        *,
        among: Iterable[Play[Any]] | None = None,
        hurry: bool = False,
    ) -> Play[Any]:
        """The bot's play.

        In a match, `score` holds the points that the side on roll still needs and those that the other side needs.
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

    def pick(self, plays: Sequence[Play[Any]], score: Score | None, *, hurry: bool) -> Play[Any]:
        if score is not None and not (len(score) == 2 and all(isinstance(n, int) and n > 0 for n in score)):
            raise ValueError(f"{quoted(score)} is not a score: give the points that each side still needs, from 1 up.")
        return plays[0] if len(plays) == 1 else self._engine.choose(plays, self._style, score, hurry)

    def searches(self, score: Score | None) -> bool:
        """Whether a hurry would change its play: it looks ahead, or solves the game for this score."""
        return self._style.depth > 0 or (self._engine.exact and score is not None and not self._style.temptation)
