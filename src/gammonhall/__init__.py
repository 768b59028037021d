"""Team Gammon and Tourne-Case: the rules, the bots, and a site to play them on."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from gammonhall.rules import variant

if TYPE_CHECKING:
    from gammonhall.bots import Bot, Evaluation

__all__ = ["bot", "evaluate", "variant"]


def bot(variant: str, level: int = 5) -> Bot:
    """A bot for the game, from level 1 (a beginner) to 5 (the strongest)."""
    from gammonhall import bots

    return bots.bot(variant, level)


def evaluate(variant: str, position: Any) -> Evaluation:
    """What a position is worth before the roll, for the side on roll."""
    from gammonhall import bots

    return bots.evaluate(variant, position)
