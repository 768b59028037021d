"""Finding puzzles in the bots' own games: positions with one clearly best play, which is not always the obvious one."""

import random
from collections.abc import Iterator
from math import log2
from typing import Any

from gammonhall import bots
from gammonhall.analysis.judge import ranked_plays
from gammonhall.analysis.model import THRESHOLDS, Candidate
from gammonhall.bots import Bot, Engine
from gammonhall.features.coach.puzzle import Puzzle
from gammonhall.features.coach.stock import Stocked
from gammonhall.rules import Dice

CLEARLY = THRESHOLDS["error"]
"""What every other play must lose: twice as much as a wrong answer must, so that another engine would agree."""
CHOICES = range(3, 81)
UNDECIDED = 0.05
"""The least chance of winning that each side must have."""
A_GAME = 2
OBVIOUS_SHARE = 0.05
"""Of the positions in which the weakest bot finds the play, the share that is looked at."""


def found(name: str, seed: int) -> Iterator[Stocked]:
    """Without end, and each only once."""
    engine, chance, seen = bots.engine(name), random.Random(seed), set()
    levels = [Bot(engine, level) for level in (1, 2, 3, 4)]
    while True:
        turns, kept = list(_game(engine, chance.choice(levels[1:]), chance)), 0
        for position, dice in chance.sample(turns, len(turns)):
            if kept == A_GAME:
                break
            stocked = _puzzle(engine, levels, position, dice, chance)
            if stocked and stocked[1].id not in seen:
                seen.add(stocked[1].id)
                kept += 1
                yield stocked


def _game(engine: Engine, bot: Bot, chance: random.Random) -> Iterator[tuple[Any, Dice]]:
    position = engine.rules.opening(chance.randrange).position
    while not engine.rules.outcome(position):
        low, high = sorted(chance.randint(1, 6) for _ in range(2))
        yield position, (high, low)
        position = bot.choose(position, (high, low), hurry=True).result


def _puzzle(engine: Engine, levels: list[Bot], position: Any, dice: Dice, chance: random.Random) -> Stocked | None:
    plays = engine.rules.legal_plays(position, dice)
    if len(plays) not in CHOICES or not _is_clear(glance := ranked_plays(engine, position, dice, 0)):
        return None
    missed = sum(str(bot.pick(plays, None, hurry=True).result) != glance[0].position for bot in levels)
    if not missed and chance.random() > OBVIOUS_SHARE:
        return None
    ranking = ranked_plays(engine, position, dice, engine.deepest)
    if not _is_clear(ranking) or ranking[0].position != glance[0].position:
        return None
    losses = [round(candidate.loss, 3) for candidate in sorted(ranking, key=lambda candidate: candidate.position)]
    # A guess, until players have tried it.
    rating = round(1000 + 200 * missed + 70 * log2(len(plays)))
    return rating, Puzzle(engine.rules.name, str(position), dice, ranking[0].play, losses)


def _is_clear(ranking: list[Candidate]) -> bool:
    return ranking[1].loss >= CLEARLY and UNDECIDED < ranking[0].win < 1 - UNDECIDED
