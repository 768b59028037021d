"""What reviews make of the bots' own games: each level's error rate, and how many blunders get a reason."""

import random
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from statistics import fmean
from typing import Any, NamedTuple

from gammonhall import bots
from gammonhall.analysis.grades import Levels
from gammonhall.analysis.judge import PLAIN, engine_name, judge_turn, ranked_plays
from gammonhall.analysis.model import THRESHOLDS
from gammonhall.analysis.words import UNCOUNTED
from gammonhall.rules import Dice, Play, variant
from gammonhall.rules.dice import checked_dice

_CARELESS = 2
_DEEP_EVERY = 11
"""Odd and prime, so that the sample goes round the seats."""


class Decision(NamedTuple):
    position: Any
    dice: Dice
    play: Play[Any]


def decisions(name: str, level: int, game: int) -> Iterator[Decision]:
    """Of a level against itself."""
    rules, bot, draw = variant(name), bots.bot(name, level), random.Random(f"{level} {game}").randrange
    position = rules.opening(draw).position
    while not rules.outcome(position):
        dice = checked_dice((draw(6) + 1, draw(6) + 1))
        plays = rules.legal_plays(position, dice)
        play = bot.pick(plays, None, hurry=False)
        if len(plays) > 1:
            yield Decision(position, dice, play)
        position = play.result


def _loss(name: str, decision: Decision, depth: int) -> float:
    position, dice, play = decision
    ranking = ranked_plays(bots.engine(name), position, dice, depth, play)
    return next(candidate.loss for candidate in ranking if candidate.position == str(play.result))


def error_rates(name: str, each: int) -> Levels:
    """The second pass is slow, so a sample shows what it adds to the first."""
    first, final, depth = [], [], bots.engine(name).deepest
    for level in bots.LEVELS:
        made = list(islice((one for game in count() for one in decisions(name, level, game)), each))
        losses = [_loss(name, one, 0) for one in made]
        added = fmean(_loss(name, made[at], depth) - losses[at] for at in range(0, each, _DEEP_EVERY))
        first.append(round(fmean(losses), 5))
        final.append(round(max(fmean(losses) + added, 0), 5))
    return Levels(engine_name(name), each, first, final)


def reasons(variants: list[str], games: int) -> Iterator[str]:
    for name in variants:
        leading: Counter[str] = Counter()
        for one in (one for game in range(games) for one in decisions(name, _CARELESS, game)):
            if _loss(name, one, 0) >= THRESHOLDS["blunder"]:
                turn = judge_turn(name, 1, str(one.position), one.dice, str(one.play), PLAIN, deep=False).turn
                leading[turn.reasons[0].fact] += 1
        blunders = leading.total()
        concrete = blunders - sum(leading[fact] for fact in UNCOUNTED)
        commonest = ", ".join(f"{fact} {times}" for fact, times in leading.most_common(5))
        yield (
            f"{name}, {games} games of level {_CARELESS}, first pass: {concrete:,} of {blunders:,} blunders "
            f"({concrete / max(blunders, 1):.1%}) get a concrete reason; most often {commonest}"
        )
