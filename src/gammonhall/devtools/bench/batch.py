"""Random games through `gammonhall.batch`, beside the same through the rules' public interface."""

import random
import time
from collections.abc import Callable, Iterator
from statistics import median

import numpy as np

import gammonhall
from gammonhall.bots.pinning.games import TEAM_GAMMON

_ROUNDS = 11
_GAMES = 512
_SETTLING = 500
"""Turns after which the batch's games are at every stage, as those of the rules are."""


def _rate(play: Callable[[], int], seconds: float) -> float:
    began, turns = time.process_time(), 0
    while (spent := time.process_time() - began) < seconds:
        turns += play()
    return turns / spent


def speed(seconds: float) -> Iterator[str]:
    """In CPU time, and by turns, so that a busy moment on the machine does not favour one."""
    rules, chance, generator = gammonhall.variant(TEAM_GAMMON.name), random.Random(1), np.random.default_rng(1)
    games = gammonhall.batch(rules.name, _GAMES, seed=1)

    def one_game() -> int:
        position, turns = rules.opening(chance.randrange).position, 0
        while rules.outcome(position) is None:
            plays = rules.legal_plays(position, (chance.randint(1, 6), chance.randint(1, 6)))
            position, turns = chance.choice(plays).result, turns + 1
        return turns

    def one_step() -> int:
        games.step(generator.integers(games.offsets[:-1], games.offsets[1:]))
        return _GAMES

    for _ in range(_SETTLING):
        one_step()
    rounds = [(_rate(one_game, seconds / _ROUNDS), _rate(one_step, seconds / _ROUNDS)) for _ in range(_ROUNDS)]
    plain, batched = map(median, zip(*rounds, strict=True))
    yield f"random games by legal_plays: {plain:,.0f} turns a second"
    yield f"random games in a batch of {_GAMES}, observing every choice: {batched:,.0f} turns a second"
    yield f"the batch is {median(fast / slow for slow, fast in rounds):.0f} times as fast"
