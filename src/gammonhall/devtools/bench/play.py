"""How well the bots play, and what a play costs."""

import random
import time
from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from gammonhall import bots
from gammonhall.bots.duel import Standing, contestant, play_pairs
from gammonhall.bots.pinning.games import GAMES
from gammonhall.rules import VARIANTS, Dice


def _duel(variant: str, first: str, second: str, games: int, threads: int) -> str:
    players = contestant(variant, first), contestant(variant, second)
    standing = Standing.of(list(play_pairs(variant, *players, (games + 1) // 2, 1, threads)))
    return f"{variant}, {first} against {second}: " + "; ".join(standing.lines(VARIANTS[variant]))


def strength(variants: list[str], games: int, threads: int) -> Iterator[str]:
    for variant in variants:
        if variant in GAMES:
            yield _duel(variant, "5", "baseline", games, threads)


def levels(variants: list[str], games: int, threads: int) -> Iterator[str]:
    for variant in variants:
        for lower, higher in pairwise(bots.LEVELS):
            yield _duel(variant, str(higher), str(lower), games, threads)


def turns_of(variant: str, games: int) -> Iterator[tuple[Any, Dice]]:
    """The turns of level 4 against itself. Passes are left out, since the table makes those."""
    rules, bot, draw = VARIANTS[variant], bots.bot(variant, 4), random.Random(1).randrange
    for _ in range(games):
        position = rules.opening(draw).position
        while not rules.outcome(position):
            dice = draw(6) + 1, draw(6) + 1
            play = bot.choose(position, dice)
            if play.steps:
                yield position, dice
            position = play.result


def thinking(variants: list[str], games: int) -> Iterator[str]:
    for variant in variants:
        turns, costs = list(turns_of(variant, games)), []
        for level in bots.LEVELS:
            bot, began = bots.bot(variant, level), time.thread_time()
            for position, dice in turns:
                bot.choose(position, dice)
            costs.append(f"level {level} {(time.thread_time() - began) / len(turns) * 1000:.2f}")
        yield f"{variant}, ms of one core per play, over {len(turns):,} plays: {', '.join(costs)}"
