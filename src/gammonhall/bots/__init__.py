"""Bots and evaluations for every game. Importing this loads neither NumPy nor Numba."""

from functools import cache
from typing import Any

from gammonhall import rules
from gammonhall.bots.base import Engine, Estimate, Evaluation
from gammonhall.bots.levels import LEVELS, Bot

__all__ = ["LEVELS", "Bot", "Engine", "Estimate", "Evaluation", "bot", "engine", "evaluate"]


@cache
def engine(variant: str) -> Engine:
    """The game's engine, for analysis. Threads may share it."""
    game = rules.variant(variant)
    if variant == "team-gammon":
        from gammonhall.bots.team.engine import TeamEngine

        return TeamEngine(game)
    from gammonhall.bots.tourne.engine import TourneEngine

    return TourneEngine(game)


def bot(variant: str, level: int = 5) -> Bot:
    """A bot for the game, from level 1 (a beginner) to 5 (the strongest)."""
    return Bot(engine(variant), level)


def evaluate(variant: str, position: Any) -> Evaluation:
    """What a position is worth before the roll, for the side on roll."""
    return engine(variant).evaluate(position, depth=1)
