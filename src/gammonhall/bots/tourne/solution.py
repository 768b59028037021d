"""The solved game: the chances of every result in every position, and what each score of a match is worth."""

from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, Self

import numpy as np

from gammonhall.bots.base import Score
from gammonhall.bots.files import DATA, save_arrays
from gammonhall.bots.tourne.solver import RESULTS, ROW_NUMBERS, Solver, Table
from gammonhall.rules import Rules

LONGEST_MATCH = 25
"""Scores up to this are valued exactly. A longer match is valued from them and the results of play for points."""
_FARTHEST_SCORE = 40
_OPENING = (ROW_NUMBERS[0, 0, 0],) * 2


def table_file(rules: Rules[Any], folder: Path = DATA) -> Path:
    return folder / f"{rules.name}.npz"


class Solution:
    def __init__(self, rules: Rules[Any], chances: Table, matches: Table) -> None:
        self.rules = rules
        self.chances = chances
        """A table for each of `RESULTS`."""
        self._matches = matches
        self.for_score = lru_cache(maxsize=32)(self._for_score)

    @classmethod
    def shipped(cls, rules: Rules[Any]) -> Self:
        with np.load(table_file(rules)) as stored:
            return cls(rules, stored["chances"] / 2**24, stored["matches"])

    @classmethod
    def work_out(cls, rules: Rules[Any]) -> Self:
        solution = cls(rules, Solver(rules).chances_of_results(), np.zeros((_FARTHEST_SCORE + 1,) * 2))
        for ours in range(2, _FARTHEST_SCORE + 1):
            for theirs in range(1, ours):
                value = solution._before_the_opening_roll((ours, theirs))
                solution._matches[ours, theirs], solution._matches[theirs, ours] = value, -value
        return solution

    def _before_the_opening_roll(self, score: Score) -> float:
        """Either side is as likely to start the game (C1)."""
        payoffs = self._payoffs(score)
        if max(score) > LONGEST_MATCH:
            return float((payoffs + payoffs[::-1]) @ self.chances[:, *_OPENING] / 2)
        starting, waiting = (table[_OPENING] for table in self.for_score(score))
        return float((starting - waiting) * (payoffs[0] - payoffs[-1]) / 4 + (payoffs[0] + payoffs[-1]) / 2)

    def save(self, folder: Path) -> Path:
        path = table_file(self.rules, folder)
        save_arrays(path, {"chances": np.rint(self.chances * 2**24).astype(np.int32), "matches": self._matches})
        return path

    @cached_property
    def _solver(self) -> Solver:
        return Solver(self.rules)

    def match_value(self, ours: int, theirs: int) -> float:
        """Between games, with these points still needed: our chance of winning the match minus theirs."""
        if min(ours, theirs) <= 0:
            return 1.0 if ours <= 0 else -1.0
        return float(self._matches[ours, theirs])

    def _payoffs(self, score: Score) -> Table:
        ours, theirs = (min(needed, _FARTHEST_SCORE) for needed in score)
        return np.array([self.match_value(ours - max(won, 0), theirs + min(won, 0)) for won in RESULTS])

    def _stakes(self, score: Score) -> Table:
        """The payoffs stretched to run from 1 to -1, so that a hopeless match is solved as finely as a close one."""
        payoffs = self._payoffs(score)
        stakes: Table = (2 * payoffs - payoffs[0] - payoffs[-1]) / (payoffs[0] - payoffs[-1])
        return stakes

    def roughly_for_score(self, score: Score) -> tuple[Table, Table]:
        """Like `for_score`, but at once, by supposing that the rest of the game is played for points."""
        stakes = self._stakes(score)
        return np.tensordot(stakes, self.chances, 1), np.tensordot(-stakes[::-1], self.chances, 1)

    def _for_score(self, score: Score) -> tuple[Table, Table]:
        """The exact values of the side on roll, when that is the side that the score is told for, and when not."""
        guess = self.roughly_for_score(score)[0].astype(np.float32)
        return self._solver.solve(self._stakes(score), guess, 1e-6)
