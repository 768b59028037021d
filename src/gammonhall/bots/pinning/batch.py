"""Many games of Team Gammon played at once, a whole turn at a time, for other people's learners."""

from numbers import Integral

import numpy as np
from numpy.typing import ArrayLike

from gammonhall.bots.pinning.batch_kernel import MOST_PLAYS, WIDTH, list_plays, make_plays, observe, observe_plays
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON
from gammonhall.bots.pinning.games import TEAM_GAMMON
from gammonhall.rules import IllegalPlayError
from gammonhall.rules.errors import quoted

MAX_SIZE = 16_384


class Batch:
    """docs/agents.md describes its arrays. Each step makes new ones, so they can be kept."""

    def __init__(self, variant: str, size: int, seed: int | None) -> None:
        if variant != TEAM_GAMMON.name:
            raise ValueError(f"There is no batch for {quoted(variant)}, only for {TEAM_GAMMON.name}.")
        if not (isinstance(size, Integral) and 1 <= size <= MAX_SIZE):
            raise ValueError(f"A batch holds from 1 to {MAX_SIZE:,} games, not {quoted(size)}.")
        self._chance: np.random.Generator = np.random.default_rng(seed)
        self._openings: Array = TEAM_GAMMON.openings
        self._boards: Array = np.empty((size, self._openings.shape[1]), np.int64)
        self._circles: Array = np.empty(size, np.int64)
        self._plays: Array = np.empty((size * MOST_PLAYS + 1, 4), np.int64)
        self._child: Array = np.empty_like(self._boards[0])
        self._roll(np.ones(size, bool))

    def best(self, scores: ArrayLike) -> Array:
        """Given a score for each row of `choices`, the row with the highest in each game."""
        given, starts = np.asarray(scores), self._offsets[:-1]
        if given.shape != (len(self.choices),) or np.isnan(given).any():
            raise ValueError(f"Give one number, and no NaN, for each of the {len(self.choices)} rows of `choices`.")
        highest = np.flatnonzero(given == np.maximum.reduceat(given, starts).repeat(np.diff(self._offsets)))
        return highest[np.searchsorted(highest, starts)]

    def step(self, rows: ArrayLike) -> tuple[Array, Array]:
        """Play a row of `choices` in each game. Gives the points won by the team that played, and which games ended."""
        chosen = np.asarray(rows)
        if chosen.shape != self._circles.shape or chosen.dtype.kind not in "iu":
            raise ValueError(f"Give {len(self._circles)} integers: a row of `choices` for each game.")
        if (wrong := (chosen < self._offsets[:-1]) | (chosen >= self._offsets[1:])).any():
            game = wrong.argmax()
            first, end = self._offsets[game : game + 2]
            raise IllegalPlayError(f"Row {chosen[game]} is not one of game {game}'s, which are {first} to {end - 1}.")
        results = np.empty_like(self._circles)
        make_plays(self._boards, self._circles, self._plays, chosen.astype(np.int64), self._child, results)
        ended = results != GOING_ON
        self._roll(ended)
        return -results * ended, ended

    def _roll(self, fresh: Array) -> None:
        boards, size = self._boards, len(self._boards)
        boards[fresh] = self._chance.choice(self._openings, np.count_nonzero(fresh))
        self._circles[fresh] = -1
        self.dice: Array = self._chance.integers(1, 7, (size, 2))
        self._offsets: Array = np.zeros(size + 1, np.int64)
        list_plays(boards, self._circles, self.dice, self._plays, self._offsets)
        # The kernel checks no bounds, so it reads no array that the caller can change.
        self.offsets: Array = self._offsets.copy()
        self.observations: Array = np.empty((size, WIDTH), np.uint8)
        self.choices: Array = np.empty((self._offsets[-1], WIDTH), np.uint8)
        observe(boards, self._circles, self.observations)
        observe_plays(boards, self._circles, self._plays, self._offsets, self._child, self.choices)
