"""What a position is worth at the stakes, and so when to double and when to take. No game is named here.

Everything follows from each result's chance. If the winning chance crept without jumps, every double would come just
as the other side could no longer take; if it only ever jumped, the cube would be of no use. A position is worth a
blend of the two (Janowski's model), and looking ahead over the dice sees the next jumps for what they are.
"""

from typing import Any, NamedTuple, TypeAlias

import numpy as np

from gammonhall.bots.dice import CHANCES
from gammonhall.bots.worth import CubeEquities, Worth
from gammonhall.rules.stakes import Cube

Array: TypeAlias = np.ndarray[Any, Any]
_TINY = 1e-12


class _Point(NamedTuple):
    chance: Array | float
    worth: Array | float


class Outlook:
    """Positions as one team sees them. The last axis of `chances` is that of `Evaluation.chances`."""

    def __init__(self, worth: Worth, chances: Array, efficiency: float) -> None:
        self._worth, self._chances, self._efficiency = worth, chances, efficiency
        self._cube = worth.stakes.cube or Cube()
        self._most = chances.shape[-1] // 2
        self._win = chances[..., : self._most].sum(axis=-1)
        self._known: dict[Cube, Array] = {}
        self._corners: dict[tuple[int, int], _Point] = {}
        self._ends: dict[tuple[int, int], _Point] = {}

    def values(self) -> Array:
        """What each position is worth, whoever is on roll."""
        return self._settled(self._cube)

    def decision(self, depth: int) -> CubeEquities:
        """For the team on roll, where the axes before the last are the next `depth` rolls."""
        held, taken = self.before_roll(depth), self._rolled(self._taken(self._cube, 1), 1, depth)
        return CubeEquities(self._worth.equity(float(held)), self._worth.equity(float(taken)), 1.0)

    def on_roll(self, side: int, depth: int) -> Array:
        """When the side on roll, which is 1 for the team and -1 for the other, handles the cube as best it can."""
        return self._on_roll(self._cube, side, depth)

    def before_roll(self, depth: int, side: int = 1) -> Array:
        """When it does not double now."""
        return self._rolled(self._cube, side, depth) if depth else self._blend(self._cube)

    def _on_roll(self, cube: Cube, side: int, depth: int) -> Array:
        value = self._rolled(cube, side, depth)
        if depth and self._worth.may_double(cube, side):
            return self._best(cube, side, value, self._rolled(self._taken(cube, side), side, depth))
        return value

    def _rolled(self, cube: Cube, side: int, depth: int) -> Array:
        value: Array = self._on_roll(cube, -side, depth - 1) @ CHANCES if depth else self._settled(cube)
        return value

    def _taken(self, cube: Cube, doubler: int) -> Cube:
        return Cube(2 * cube.value, self._worth.team_on(-doubler))

    def _best(self, cube: Cube, side: int, held: Array, taken: Array) -> Array:
        cashed = self._worth.of(side * cube.value)
        best: Array = side * np.maximum(side * held, np.minimum(side * taken, side * cashed))
        return best

    def _settled(self, cube: Cube) -> Array:
        """The blend, unless a side gains by doubling at once, as the trailer does after the Crawford game."""
        if cube not in self._known:
            value = self._blend(cube)
            for side in (1, -1):
                if self._worth.may_double(cube, side):
                    value = self._best(cube, side, value, self._settled(self._taken(cube, side)))
            self._known[cube] = value
        return self._known[cube]

    def _blend(self, cube: Cube) -> Array:
        lost, won = self._end(cube.value, -1), self._end(cube.value, 1)
        dead = _line(lost, won, self._win)
        if not (self._worth.may_double(cube, 1) or self._worth.may_double(cube, -1)):
            return dead
        low, high = self._corner(cube, -1), self._corner(cube, 1)
        live = np.where(self._win < low.chance, _line(lost, low, self._win), _line(low, high, self._win))
        live = np.where(self._win > high.chance, _line(high, won, self._win), live)
        blend: Array = dead + self._efficiency * (live - dead)
        return blend

    def _end(self, value: int, side: int) -> _Point:
        """The side is sure to win, with its wins of each size in the proportions that they have now."""
        if (value, side) not in self._ends:
            wins = self._chances[..., ::side][..., : self._most] + _TINY
            worths = [self._worth.of(side * value * points) for points in range(self._most, 0, -1)]
            self._ends[value, side] = _Point(float(side > 0), wins @ worths / wins.sum(axis=-1))
        return self._ends[value, side]

    def _corner(self, cube: Cube, side: int) -> _Point:
        """Where the side would cash, since taking is worth no more than dropping; without the cube, where it wins."""
        if not self._worth.may_double(cube, side):
            return self._end(cube.value, side)
        if (cube.value, side) not in self._corners:
            taken, cashed = self._taken(cube, side), self._worth.of(side * cube.value)
            theirs, ours = self._corner(taken, -side), self._end(taken.value, side)
            share = (cashed - theirs.worth) / (ours.worth - theirs.worth)
            self._corners[cube.value, side] = _Point(theirs.chance + share * (ours.chance - theirs.chance), cashed)
        return self._corners[cube.value, side]


def averaged(chances: Array, depth: int) -> Array:
    """Over the rolls."""
    for _ in range(depth):
        chances = CHANCES @ chances
    return chances


def _line(one: _Point, other: _Point, chance: Array) -> Array:
    value: Array = one.worth + (other.worth - one.worth) * (chance - one.chance) / (other.chance - one.chance + _TINY)
    return value
