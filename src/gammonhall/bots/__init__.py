"""Bots and evaluations for every game. Importing this loads neither NumPy nor Numba."""

from functools import cache
from typing import Any

from gammonhall import rules
from gammonhall.bots.base import Engine, Estimate, Evaluation
from gammonhall.bots.levels import LEVELS, Bot
from gammonhall.bots.registry import maker

__all__ = ["LEVELS", "Bot", "Engine", "Estimate", "Evaluation", "bot", "engine", "evaluate"]


@cache
def engine(variant: str) -> Engine:
    """The game's engine, for analysis. Threads may share it."""
    game = rules.variant(variant)
    return maker(game).engine(game)


def bot(variant: str, level: int = 5) -> Bot:
    """A bot for the game, from level 1 (a beginner) to 5 (the strongest)."""
    return Bot(engine(variant), level)


def evaluate(variant: str, position: Any) -> Evaluation:
    """What a position is worth before the roll, for the side on roll."""
    return engine(variant).evaluate(position, depth=1)
