"""When a bot offers to resign, and whether it takes an offer of fewer points (B6)."""

from typing import Any

from gammonhall.bots.base import Engine
from gammonhall.rules import Dice, Play
from gammonhall.rules.stakes import Stakes

HOPELESS = 0.01
"""The equity that a team will give up by resigning."""
QUIBBLE = 0.02
"""The equity that a team will give up by accepting, since an engine's figures are not exact."""


def fair_offer(engine: Engine, position: Any, play: Play[Any], stakes: Stakes) -> int | None:
    """The fewest points, before the cube, that the game is all but sure to cost the side that makes this play."""
    rules = engine.rules
    if rules.outcome(play.result):
        return None
    team = rules.team_of(rules.roller(position))
    worth, chances = engine.worth(stakes, team), engine.evaluate_plays([play])[0].chances
    ends = list(zip(chances, engine.results, strict=True))

    def equity(points: int) -> float:
        return worth.equity(worth.of(stakes.value * points))

    full = rules.forfeit_points(play.result, team)
    for points in range(1 if rules.may_offer_less else full, full + 1):
        doubt = sum(chance * abs(equity(end) - equity(-points)) for chance, end in ends)
        if doubt <= HOPELESS:
            return points
    return None


def is_enough(engine: Engine, position: Any, dice: Dice | None, stakes: Stakes, team: str, points: int) -> bool:
    """Whether these points, before the cube, are as good for the team as playing on, with any dice on the table."""
    rules, worth = engine.rules, engine.worth(stakes, team)
    coming = [play.result for play in rules.legal_plays(position, dice)] if dice else [position]
    best = max if rules.team_of(rules.roller(position)) == team else min
    playing = best(value.equity for value in engine.evaluate_at(coming, worth))
    return worth.equity(worth.of(stakes.value * points)) >= playing - QUIBBLE
