"""Backgammon's engine."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

import numpy as np

from gammonhall.bots.backgammon.sage import Prices, Sage, match_chance, repeated, roll_out
from gammonhall.bots.base import Engine, Estimate, Evaluation, Style
from gammonhall.bots.cube import Array, averaged
from gammonhall.bots.dice import ROLLS
from gammonhall.bots.files import package_version
from gammonhall.bots.worth import Worth
from gammonhall.rules import Dice, Play, Rules
from gammonhall.rules.gammon.position import Position
from gammonhall.rules.gammon.stacks import BAR, HOME_POINTS
from gammonhall.rules.stakes import Cube, Stakes

_FILTERS = ((10, 0.16), (4, 0.035))
"""For each further roll of looking ahead: how many plays go on, and how far behind the best they may be."""
_FOR_POINTS = Prices()


def temptation(result: Position, is_race: bool) -> float:
    """What a beginner likes in a play: any hit, no lone checker wherever it stands, and running for home."""
    ours, theirs = result.checkers[1 - result.side], result.checkers[result.side]
    lone = 0 if is_race else sum(ours.count(point) == 1 for point in set(ours))
    outside = sum(point > HOME_POINTS for point in ours)
    left_behind = sum(max(point - 2 * HOME_POINTS, 0) for point in ours)
    return theirs.count(BAR) - 0.5 * lone - 0.25 * outside - 0.04 * left_behind - 0.4 * len(ours)


def _prices(worth: Worth, side: int, results: Sequence[int]) -> Prices:
    """While the cube can be turned, halfway between those at its value and at twice that."""
    cube = worth.stakes.cube or Cube()
    is_live = worth.may_double(cube, 1) or worth.may_double(cube, -1)
    values = (cube.value, 2 * cube.value) if is_live else (cube.value,)
    gains = np.diff([[worth.of(side * points * value) for points in results] for value in values])
    return Prices(*(gains[:, [1, 0, 3, 4]] / gains[:, [2]]).mean(axis=0).round(4).tolist())


class BackgammonEngine(Engine):
    deepest = 2
    exact = False
    cube_efficiency = 0.68
    styles = (Style(0, 2), Style(0, 0.6), Style(0, 0.2), Style(0, 0.08), Style(2, 0))

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules)
        self.fingerprint = package_version(rules)
        self._sage = Sage()
        # The position after a play is the one that the next cube decision is about.
        self._outlook = lru_cache(256)(self._look_ahead)

    def prepare(self) -> None:
        """Nothing is compiled."""

    def _look_ahead(self, position: Position, depth: int, prices: Prices) -> Array:
        if depth not in range(self.deepest + 1):
            raise ValueError(f"The depth must be from 0 to {self.deepest}, not {depth}.")
        if outcome := self.rules.outcome(position):
            won = outcome.points if outcome.winner == self.rules.roller(position) else -outcome.points
            chances = tuple(float(points == won) if won else (abs(points) == 1) / 2 for points in self.results)
            found = np.array(repeated(chances, depth))
        else:
            found = np.array(self._sage.outlook(position, depth, prices)).clip(0, 1)
        found.flags.writeable = False
        return found

    def outlook(self, position: Position, depth: int = 0) -> Array:
        return self._outlook(position, depth, _FOR_POINTS)

    def outlook_at(self, position: Position, worth: Worth, depth: int) -> Array:
        prices = _prices(worth, worth.side_of(self.rules.roller(position)), self.results) if depth else _FOR_POINTS
        return self._outlook(position, depth, prices)

    def match_value(self, stakes: Stakes, team: str) -> float:
        if stakes.cube is None:
            return super().match_value(stakes, team)
        ours, theirs = stakes.needs(team) or (1, 1)
        return 2 * match_chance(ours, theirs, min(ours, theirs) == 1 and not stakes.crawford) - 1

    def evaluate(self, position: Position, depth: int = 0) -> Evaluation:
        return self._evaluation(position, averaged(self.outlook(position, depth), depth))

    def evaluate_plays(self, plays: Sequence[Play[Any]], depth: int = 0) -> list[Evaluation]:
        results = (play.result for play in plays)
        return [self._evaluation(result, averaged(self.outlook(result, depth), depth)[::-1]) for result in results]

    def roll_equities(self, position: Position, depth: int = 0) -> dict[Dice, float]:
        self._require_unfinished(position)
        style, worth = Style(depth, 0), self.worth(Stakes(), self.rules.roller(position))
        best = [self.choose(self.rules.legal_plays(position, dice), style, worth, False) for dice in ROLLS]
        return {dice: value.equity for dice, value in zip(ROLLS, self.evaluate_plays(best, depth), strict=True)}

    def rollout(self, position: Position, games: int, seed: int = 0) -> Estimate:
        self._require_rollout_size(games)
        is_over = self.rules.outcome(position)
        mean, error = (self.evaluate(position).equity, 0.0) if is_over else roll_out(position, games, seed)
        return Estimate(mean, mean - 2 * error, mean + 2 * error)

    def choose(self, plays: Sequence[Play[Any]], style: Style, worth: Worth, hurry: bool) -> Play[Any]:
        depth = 0 if hurry else style.depth
        ranked = self._ranked(plays, style, worth, 0)
        for deeper, (width, margin) in enumerate(_FILTERS[:depth], 1):
            kept = [play for appeal, play in ranked[:width] if appeal > ranked[0][0] - margin]
            if len(kept) > 1:
                ranked = self._ranked(kept, style, worth, deeper)
        return ranked[0][1]

    def _ranked(
        self, plays: Sequence[Play[Any]], style: Style, worth: Worth, depth: int
    ) -> list[tuple[float, Play[Any]]]:
        """Where the stakes make plays equal, as before a cash, points decide, and then what looks natural."""
        values = self.evaluate_at([play.result for play in plays], worth, depth)
        is_race = all(self.rules.is_race(play.result) for play in plays)
        appeals = (
            value.equity
            + 1e-3 * float(np.dot(value.chances, self.results))
            + (style.temptation or 1e-6) * temptation(play.result, is_race)
            for play, value in zip(plays, values, strict=True)
        )
        return sorted(zip(appeals, plays, strict=True), key=lambda pair: -pair[0])
