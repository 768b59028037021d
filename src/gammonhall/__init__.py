"""Team Gammon and Tourne-Case, backgammon and Plakoto: the rules, the bots, and a site to play them on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gammonhall import rules
from gammonhall.rules import variant

if TYPE_CHECKING:
    from gammonhall.agents.environment import Environment
    from gammonhall.bots import Bot, Evaluation
    from gammonhall.bots.pinning.batch import Batch

__all__ = ["batch", "bot", "env", "evaluate", "variant"]


def bot(variant: str, level: int = 5) -> Bot:
    """A bot for the game, from level 1 (a beginner) to 5 (the strongest)."""
    from gammonhall import bots

    return bots.bot(variant, level)


def evaluate(variant: str, position: Any) -> Evaluation:
    """What a position is worth before the roll, for the side on roll."""
    from gammonhall import bots

    return bots.evaluate(variant, position)


def env(variant: str, render_mode: str | None = None) -> Environment:
    """The game as a PettingZoo AEC environment. It needs the `agents` extra."""
    try:
        from gammonhall.agents.environment import Environment
    except ModuleNotFoundError as error:
        if (error.name or "").partition(".")[0] not in ("pettingzoo", "gymnasium"):
            raise
        raise ModuleNotFoundError(
            "gammonhall.env needs PettingZoo. Install the `agents` extra: pip install 'gammonhall[agents]'",
            name=error.name,
        ) from None
    return Environment(rules.variant(variant), render_mode)


def batch(variant: str, size: int = 512, seed: int | None = None) -> Batch:
    """Many games that are played a turn at a time, all at once, through NumPy arrays."""
    from gammonhall.bots.pinning.batch import Batch

    return Batch(variant, size, seed)
