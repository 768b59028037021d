"""Random games in the kernel: on one core, on two, and beside OpenSpiel's backgammon."""

import random
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from importlib.util import find_spec
from statistics import median

import numpy as np

from gammonhall.bots.pinning.board import WORDS
from gammonhall.bots.pinning.games import TEAM_GAMMON
from gammonhall.bots.pinning.kernel.games import random_games
from gammonhall.bots.pinning.kernel.moves import room_for_plays

_ROUNDS = 11


def _play_until(deadline: float, seed: int) -> int:
    # Small arrays of different threads would lie side by side, and the cores would fight over their cache lines.
    state, child = np.full(256, seed, np.uint64)[128:129], np.empty(256, np.int64)[128 : 128 + WORDS]
    plays, starts, turns = room_for_plays(), np.tile(TEAM_GAMMON.openings, (250, 1)), 0
    while not turns or time.perf_counter() < deadline:
        turns += random_games(starts.copy(), state, plays, child)
    return turns


def _kernel_rate(seconds: float, threads: int) -> float:
    began = time.perf_counter()
    with ThreadPoolExecutor(threads) as pool:
        turns = sum(pool.map(_play_until, [began + seconds] * threads, range(threads)))
    return turns / (time.perf_counter() - began)


def _open_spiel_rate(seconds: float) -> float:
    import pyspiel

    game, choice, turns, began = pyspiel.load_game("backgammon"), random.Random(1).choice, 0, time.perf_counter()
    while not turns or time.perf_counter() < began + seconds:
        state = game.new_initial_state()
        while not state.is_terminal():
            # OpenSpiel plays a double as two actions. Counting each as a turn errs in its favour.
            turns += not state.is_chance_node()
            state.apply_action(choice(state.legal_actions()))
    return turns / (time.perf_counter() - began)


def speed(seconds: float) -> Iterator[str]:
    """The three take turns, so that a busy moment on the machine does not favour one."""
    _play_until(0, 0)
    share, compare = seconds / _ROUNDS, find_spec("pyspiel") is not None
    rounds = [
        (_kernel_rate(share, 1), _kernel_rate(share, 2), _open_spiel_rate(share) if compare else 0)
        for _ in range(_ROUNDS)
    ]
    one, two, open_spiel = map(median, zip(*rounds, strict=True))
    yield f"random games, one core: {one:,.0f} turns a second"
    gain = median(both / single for single, both, _ in rounds)
    yield f"random games, two cores: {two:,.0f} turns a second, {gain:.2f} times one core"
    if compare:
        yield f"OpenSpiel's backgammon: {open_spiel:,.0f} turns a second"
        yield f"the kernel on one core is {one / open_spiel:.0f} times as fast"
    else:
        yield "OpenSpiel's backgammon: not measured, since the open_spiel package is not installed"
