"""Time and dice that a test controls."""

import random
import time
from collections import deque

from gammonhall.rules import fair, parse_dice


class Time:
    """The real time plus what the test has added, or, once frozen, only the latter."""

    def __init__(self):
        self._ahead = 0.0
        self._frozen = None

    def __call__(self):
        return (self._frozen or time.time()) + self._ahead

    def advance(self, seconds):
        self._ahead += seconds

    def freeze(self, at=None):
        self._frozen = at or time.time()


class Dice:
    """Scripted rolls while there are any; then seeded ones if a seed is set, and otherwise the real, fair ones."""

    def __init__(self):
        self._queued = deque()
        self._rolled = {}
        self._opening = None
        self._seed = None

    def script(self, *rolls):
        """The next rolls at any table, as "64" or (6, 4)."""
        self._queued.extend(parse_dice(roll if isinstance(roll, str) else f"{roll[0]}{roll[1]}") for roll in rolls)

    def opening(self, *draws):
        """The draws of every opening from now on: 0 gives the circle SPBG; 5, 2 rolls 6 for White and 3 for Black."""
        self._opening = draws

    def seed(self, seed):
        """Give every table the same rolls, turn for turn."""
        self._seed = seed

    def opening_draw(self, key):
        if self._opening is None:
            return fair.opening_draw(self._key(key))
        draws = iter(self._opening)
        return lambda sides: next(draws)

    def turn_dice(self, key, turn):
        if self._queued and (key, turn) not in self._rolled:
            self._rolled[key, turn] = self._queued.popleft()
        return self._rolled.get((key, turn)) or fair.turn_dice(self._key(key), turn)

    def _key(self, key):
        return key if self._seed is None else random.Random(self._seed).randbytes(32)
