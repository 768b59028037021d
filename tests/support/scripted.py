"""Time and dice that a test controls."""

import random
import time
from collections import deque
from itertools import count, repeat

from gammonhall.rules import fair, parse_dice


class Time:
    """Still until the test advances it, but for a microsecond at each reading, which keeps things in order."""

    def __init__(self):
        self._ahead = 0.0
        self._read = count(time.time(), 1e-6).__next__

    def __call__(self):
        return self._read() + self._ahead

    def advance(self, seconds):
        self._ahead += seconds

    def freeze(self, at=None):
        """Without even those microseconds."""
        self._read = repeat(at or self._read()).__next__

    def run(self):
        """With the real time from now on."""
        self._ahead = self() - time.time()
        self._read = time.time


class Dice:
    """Scripted rolls while there are any; then seeded ones, the same at every table."""

    def __init__(self):
        self._queued = deque()
        self._rolled = {}
        self._opening = None
        self._seed = 1

    def script(self, *rolls):
        """The next rolls at any table, as "64" or (6, 4)."""
        self._queued.extend(parse_dice(roll if isinstance(roll, str) else f"{roll[0]}{roll[1]}") for roll in rolls)

    def opening(self, *draws):
        """The draws of every opening from now on: 0 gives the circle SPBG; 5, 2 rolls 6 for White and 3 for Black."""
        self._opening = draws

    def seed(self, seed):
        """None gives the real dice, which a game's secrets prove."""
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
