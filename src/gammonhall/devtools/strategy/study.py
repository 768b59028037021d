"""What an engine has to say about its game: who is ahead at the start, how to open, and how it goes on to play."""

import random
import re
from dataclasses import dataclass
from typing import Any

from gammonhall import bots
from gammonhall.analysis.judge import ranked_plays
from gammonhall.analysis.model import Candidate
from gammonhall.bots import Engine, Estimate, Evaluation
from gammonhall.bots.dice import ROLLS
from gammonhall.rules import Dice, Rules
from gammonhall.rules.dice import FACES, checked_dice

SEARCH_COST = 25
"""An engine that must search plays this many times fewer games against itself than one that looks its plays up."""


@dataclass(frozen=True, slots=True)
class Start:
    position: Any
    value: Evaluation
    rollout: Estimate


@dataclass(slots=True)
class Habits:
    """Counts from games that level 5 played against itself. To catch a checker is to pin or hit it."""

    games: int = 0
    turns: int = 0
    passes: int = 0
    decisions: int = 0
    double_wins: int = 0
    could_catch: int = 0
    """Turns with a choice between catching a checker and not."""
    caught: int = 0


def starts(engine: Engine, games: int) -> list[Start]:
    """Each opening in which the first team starts; the others are their mirror images."""
    rules = engine.rules
    own = next(iter(rules.teams.values()))
    positions = sorted((p for p in map(rules.parse, rules.openings) if rules.roller(p) in own), key=str, reverse=True)
    return [Start(p, engine.evaluate(p, engine.deepest), engine.rollout(p, games)) for p in positions]


def plays_one_die(rules: Rules[Any]) -> bool:
    return len(rules.moves((2, 1))) == 1


def opening_plays(engine: Engine, position: Any) -> dict[Dice, list[Candidate]]:
    """The ranked plays of each roll, the best roll first. Rolls that give the same moves are listed once."""
    distinct = {engine.rules.moves(dice): dice for dice in reversed(ROLLS)}
    ranked = {dice: ranked_plays(engine, position, dice, engine.deepest) for dice in distinct.values()}
    return dict(sorted(ranked.items(), key=lambda entry: -entry[1][0].equity))


def habits(engine: Engine, games: int) -> Habits:
    rules, bot, chance = engine.rules, bots.Bot(engine, 5), random.Random(0)
    seen = Habits(games if engine.exact else max(games // SEARCH_COST, 1))
    for _ in range(seen.games):
        position = rules.opening(chance.randrange).position
        while (outcome := rules.outcome(position)) is None:
            dice = checked_dice(chance.choices(FACES, k=2))
            plays, chosen = rules.legal_plays(position, dice), bot.choose(position, dice)
            catching = {play: catches(rules, position, play.result) for play in plays}
            seen.turns += 1
            seen.passes += not chosen.steps
            seen.decisions += len(plays) > 1
            if len(set(catching.values())) > 1:
                seen.could_catch += 1
                seen.caught += catching[chosen]
            position = chosen.result
        seen.double_wins += outcome.points == 2
    return seen


def catches(rules: Rules[Any], before: Any, after: Any) -> bool:
    """The notation lists the seats in order, with `bar` for a checker that has been hit and `p` for a pinned one."""
    enemies = rules.teams[rules.other_team(rules.team_of(rules.roller(before)))]
    was, now = (dict(zip(rules.seats, str(position).split("/"), strict=True)) for position in (before, after))
    return any(
        now[seat].count("bar") > was[seat].count("bar")
        or set(re.findall(r"\d+p", now[seat])) - set(re.findall(r"\d+p", was[seat]))
        for seat in enemies
    )
