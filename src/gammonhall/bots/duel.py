"""Two bots against each other. Games come in pairs, with the same dice and the sides swapped."""

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from gammonhall import bots
from gammonhall.bots.base import Engine, Estimate
from gammonhall.bots.levels import LEVELS, Bot
from gammonhall.rules import Rules
from gammonhall.rules.dice import checked_dice
from gammonhall.rules.errors import quoted

_POINTS = "{} {:+.3f} ({:+.3f} to {:+.3f})"


class Pair(NamedTuple):
    """The first bot's averages over two games."""

    wins: float
    points: float
    skill: float
    """Points less luck, which has the same expectation and far less noise."""


@dataclass(frozen=True)
class Standing:
    games: int
    wins: Estimate
    points: Estimate
    skill: Estimate

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> Self:
        return cls(2 * len(pairs), *map(Estimate.of, zip(*pairs, strict=True)))

    def lines(self, rules: Rules[Any]) -> list[str]:
        points, skill = astuple(self.points), astuple(self.skill)
        lines = [f"{self.games:,} games", _shares("wins", astuple(self.wins))]
        if not rules.has_matches:
            # Every game is for one point, so points are wins.
            return [*lines, _shares("wins less luck", [(1 + equity) / 2 for equity in skill])]
        return [*lines, _POINTS.format("points per game", *points), _POINTS.format("points less luck", *skill)]


def _shares(name: str, shares: Sequence[float]) -> str:
    return "{} {:.1%} ({:.1%} to {:.1%})".format(name, *(min(max(share, 0), 1) for share in shares))


def contestant(variant: str, name: str) -> Bot:
    """A level; or in Team Gammon `baseline` or a file of weights, which play without looking ahead."""
    if name in map(str, LEVELS):
        return bots.bot(variant, int(name))
    if variant != "team-gammon" or not (name == "baseline" or name.endswith(".npz")):
        others = ", baseline, or a network's .npz file" if variant == "team-gammon" else ""
        raise ValueError(f"{quoted(name)} is not a bot: give a level from 1 to 5{others}.")
    from gammonhall.bots.team.engine import OnePlyEngine
    from gammonhall.bots.team.network import BASELINE

    return Bot(OnePlyEngine(bots.engine(variant).rules, BASELINE if name == "baseline" else Path(name)), LEVELS[-1])


def _game(runner: Engine, players: tuple[Bot, Bot], seed: str, first_starts: bool) -> Pair:
    rules, draw = runner.rules, random.Random(seed).randrange
    position = rules.opening(draw).position
    starters = rules.team_of(rules.roller(position))
    ours, luck = starters if first_starts else rules.other_team(starters), 0.0
    while (outcome := rules.outcome(position)) is None:
        dice, our_turn = checked_dice((draw(6) + 1, draw(6) + 1)), rules.team_of(rules.roller(position)) == ours
        equities = runner.roll_equities(position)
        average = sum(equity * (1 if high == low else 2) for (high, low), equity in equities.items()) / 36
        luck += (equities[dice] - average) * (1 if our_turn else -1)
        position = players[not our_turn].choose(position, dice).result
    points = outcome.points if outcome.winner == ours else -outcome.points
    return Pair(float(points > 0), points, points - luck)


def _pair(runner: Engine, players: tuple[Bot, Bot], seed: str) -> Pair:
    games = (_game(runner, players, seed, first_starts) for first_starts in (True, False))
    return Pair(*((one + other) / 2 for one, other in zip(*games, strict=True)))


def play_pairs(variant: str, first: Bot, second: Bot, pairs: int, seed: int, threads: int = 1) -> Iterator[Pair]:
    runner = bots.engine(variant)
    runner.prepare()
    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(partial(_pair, runner, (first, second)), (f"{seed} {pair}" for pair in range(pairs)))
    finally:
        pool.shutdown(cancel_futures=True)
