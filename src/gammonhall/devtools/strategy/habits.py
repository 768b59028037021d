"""How an engine plays against itself, without looking ahead, and when it pins or hits."""

import random
import re
from collections.abc import Iterator
from typing import Any

from gammonhall.analysis.judge import ranked_plays
from gammonhall.app.strategy.model import Choice, Habits
from gammonhall.bots import Engine
from gammonhall.rules import Dice, Rules
from gammonhall.rules.dice import FACES, checked_dice

OPEN = (0.3, 0.7)
"""The winning chances between which a position is worth showing."""
SECOND_LOOKS = 5


def habits(engine: Engine, games: int) -> Habits:
    rules, chance, seen = engine.rules, random.Random(0), Habits(games)
    cases: dict[bool, list[tuple[float, Any, Dice]]] = {True: [], False: []}
    for _ in range(games):
        position = rules.opening(chance.randrange).position
        while rules.outcome(position) is None:
            dice = checked_dice(chance.choices(FACES, k=2))
            (best, value), *rest = engine.rank(position, dice)
            caught = catches(rules, position, best.result)
            seen.turns += 1
            seen.passes += not best.steps
            seen.decisions += bool(rest)
            if other := next((other for play, other in rest if catches(rules, position, play.result) != caught), None):
                seen.could_catch += 1
                seen.caught += caught
                if OPEN[0] < value.win < OPEN[1]:
                    cases[caught].append((value.equity - other.equity, position, dice))
            position = best.result
    seen.catch, seen.spare = (
        max(_confirmed(engine, cases[caught], caught), key=lambda choice: choice.loss, default=None)
        for caught in (True, False)
    )
    return seen


def _confirmed(engine: Engine, cases: list[tuple[float, Any, Dice]], caught: bool) -> Iterator[Choice]:
    """The clearest few, judged as the analysis board will judge them."""
    rules = engine.rules
    for _, position, dice in sorted(cases, key=lambda case: -case[0])[:SECOND_LOOKS]:
        ranked = ranked_plays(engine, position, dice, engine.deepest)
        other = next(play for play in ranked if catches(rules, position, rules.parse(play.position)) != caught)
        if other.rank > 1:
            yield Choice(str(position), dice, ranked[0].play, ranked[0].equity, other.play, other.loss)


def catches(rules: Rules[Any], before: Any, after: Any) -> bool:
    """A hit adds to a seat's pips. The notation lists the seats in order, with `p` for a pinned checker."""
    enemies = rules.teams[rules.other_team(rules.team_of(rules.roller(before)))]
    was, now = (dict(zip(rules.seats, str(position).split("/"), strict=True)) for position in (before, after))
    return any(
        rules.pips(after)[seat] > rules.pips(before)[seat]
        or set(re.findall(r"\d+p", now[seat])) - set(re.findall(r"\d+p", was[seat]))
        for seat in enemies
    )
