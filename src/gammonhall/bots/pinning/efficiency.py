"""How much of a perfectly timed cube's worth a real one has in Team Gammon, measured in self-play."""

import numpy as np

from gammonhall.bots.dice import CHANCES, ROLL_OF_THROW
from gammonhall.bots.pinning.backend import compiled_backend
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, result
from gammonhall.bots.pinning.games import TEAM_GAMMON
from gammonhall.bots.pinning.network import Network

GAMES = 1600
_NEAR_A_DROP = (0.18, 0.32)


def _self_play(games: int) -> Array:
    """By turn and game, the starting team's chance before the roll, one roll ahead. At the end, its result."""
    backend, random = compiled_backend(Network.load(TEAM_GAMMON, TEAM_GAMMON.weights)), np.random.default_rng(0)
    boards, turns = np.resize(TEAM_GAMMON.openings, (games, WORDS)), list[Array]()
    while True:
        over = (result(boards.T) != GOING_ON).all()
        children, chances = backend.replies(boards)
        wins = chances[..., 0] @ CHANCES
        turns.append(1 - wins if len(turns) % 2 else wins)
        if over:
            return np.array(turns)
        boards = children[np.arange(games), random.choice(ROLL_OF_THROW, games)]


def _realised(chances: Array, first_turn: int, efficiency: float) -> tuple[float, float]:
    """Summed over the turns when a team that owns the cube is near a drop: what it wasted, and what the cube offered.

    A perfect cube makes the equity 2.5 p - 1 instead of 2 p - 1, with a redouble at 80%. That line is a fair bet, so
    what the owner gets below it when it redoubles is the waste, with almost no noise from the dice.
    """
    held = 2 * chances - 1 + efficiency * np.minimum(chances / 2, 2 - 2 * chances)
    doubled = np.minimum(2 * (2 * chances - 1 - efficiency * np.minimum((1 - chances) / 2, 2 * chances)), 1)
    waste = np.tile(chances[-1] / 2, (len(chances), 1))
    for turn in range(len(chances) - 2, -1, -1):
        doubles = (doubled[turn] >= held[turn]) & (turn % 2 == first_turn)
        waste[turn] = np.where(doubles, 2.5 * chances[turn] - 1 - doubled[turn], waste[turn + 1])
    near = (_NEAR_A_DROP[0] < chances) & (chances < _NEAR_A_DROP[1])
    return float(waste[near].sum()), float(chances[near].sum() / 2)


def measure_efficiency(games: int = GAMES) -> float:
    """The efficiency that comes true when both teams go by it."""
    chances, efficiency = _self_play(games), 0.7
    for _ in range(10):
        wasted, offered = np.add(_realised(chances, 0, efficiency), _realised(1 - chances, 1, efficiency))
        efficiency = 1 - wasted / offered
    return round(float(efficiency), 2)
