"""Solves Tourne-Case by iteration, since hits make cycles.

A table holds one value for each pair of rows: the checkers of the side on roll, then the other side's. The rules
themselves say what each row can play. That does not depend on the other row, which only gets hit.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from typing import Any, TypeAlias

import numpy as np

from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.rules import Rules
from gammonhall.rules.roll import Node, Roll
from gammonhall.rules.tourne_case.position import BAR, CHECKERS, HOME, NUMBERS, WAITING, Position

Table: TypeAlias = np.ndarray[Any, Any]
Row = tuple[int, ...]

ROWS = [
    row
    for row in combinations_with_replacement(range(BAR, HOME + 1), CHECKERS)
    if all(row.count(point) == 1 for point in row if WAITING < point < HOME)
]
ROW_NUMBERS = {row: number for number, row in enumerate(ROWS)}
RESULTS = np.array([2, 1, -1, -2])
"""The ways in which a game can end, in points."""

_FINISHED = len(ROWS) - 1
_STANDING = np.array([[point in row for point in range(WAITING + 1, HOME)] for row in ROWS])
POSSIBLE = ~(_STANDING @ _STANDING.T)
POSSIBLE[_FINISHED, _FINISHED] = False


def _paths(roll: Roll[Position], node: Node[Position], stops: frozenset[int]) -> Iterator[tuple[Row, frozenset[int]]]:
    """Every way to play the roll: the row that it leaves, and the points where it stops and so hits."""
    onward = roll.steps(node)
    if not onward and roll.is_result(node):
        yield node.position.checkers[0], stops - {HOME}
    for step, after in onward:
        yield from _paths(roll, after, stops | {NUMBERS[step.target]})


class Solver:
    def __init__(self, rules: Rules[Any]) -> None:
        finished = (rules.outcome(Position((ROWS[_FINISHED], row), 0)) for row in ROWS)
        self._loser_pays = np.array([outcome.points for outcome in finished if outcome])
        # Rolls that give a row the same choice of plays are worked out once.
        choices: dict[frozenset[tuple[Row, frozenset[int]]], Table] = {}
        for number, row in enumerate(ROWS[:_FINISHED]):
            for dice, chance in zip(ROLLS, CHANCES, strict=True):
                roll = rules.roll(Position((row, (WAITING,) * CHECKERS), 0), dice)
                choice = frozenset(_paths(roll, roll.root, frozenset()))
                choices.setdefault(choice, np.zeros(len(ROWS)))[number] += chance
        plays = list(dict.fromkeys(play for choice in choices for play in choice))
        numbers = {play: number for number, play in enumerate(plays)}
        hit = {stops: np.array([_hit(row, stops) for row in ROWS]) for stops in {stops for _, stops in plays}}
        self._after = np.array([hit[stops] * len(ROWS) + ROW_NUMBERS[row] for row, stops in plays])
        """For each play and each row of the other side, the place in a table of the position that follows."""
        # The widest choices come first, so that the nth play of every choice that has one is a single slice.
        listed = sorted(choices, key=len, reverse=True)
        options = [sorted(numbers[play] for play in choice) for choice in listed]
        self._options = [np.array([o[nth] for o in options if nth < len(o)]) for nth in range(len(options[0]))]
        weights = np.array([choices[choice] for choice in listed]).T
        self._choices = np.argsort(-weights, axis=1)[:, : np.count_nonzero(weights, axis=1).max()]
        self._chances = np.take_along_axis(weights, self._choices, axis=1)[:, None, :]

    def _average(self, by_choice: Table, payoffs: Table) -> Table:
        """Average over the dice, and fill in the finished games from the payoff of each of `RESULTS`."""
        table: Table = (self._chances.astype(by_choice.dtype) @ by_choice[self._choices])[:, 0]
        table[_FINISHED, :] = payoffs[2 - self._loser_pays]
        table[:, _FINISHED] = payoffs[1 + self._loser_pays]
        return table

    def improve(self, theirs: Table, payoffs: Table) -> Table:
        """One step of the equations: our values with best play, given the values of the other side when on roll."""
        by_play = theirs.take(self._after)
        least = by_play[self._options[0]]
        for option in self._options[1:]:
            np.minimum(least[: len(option)], by_play[option], out=least[: len(option)])
        return self._average(np.negative(least, out=least), payoffs)

    def solve(self, payoffs: Table, guess: Table, tolerance: float) -> tuple[Table, Table]:
        """The values of the side on roll, when that is we who get `payoffs`, and when it is the other side."""
        ours = guess
        while True:
            theirs = self.improve(ours, -payoffs[::-1])
            before, ours = ours, self.improve(theirs, payoffs)
            if np.abs(ours - before)[POSSIBLE].max() < tolerance:
                return ours, theirs

    def chances_of_results(self) -> Table:
        """A table for each of `RESULTS`: its chance when both sides play for points, and among equals to win."""
        values = self.solve(RESULTS + 1e-8 * np.sign(RESULTS), np.zeros(POSSIBLE.shape), 1e-11)[0].take(self._after)
        least, after = values[self._options[0]], self._after[self._options[0]]
        for option in self._options[1:]:
            better = values[option] < least[: len(option)]
            least[: len(option)][better] = values[option][better]
            after[: len(option)][better] = self._after[option][better]
        chances = np.zeros((len(RESULTS), *POSSIBLE.shape))
        while chances.sum(axis=0)[POSSIBLE].min() < 1 - 1e-9:
            pairs = zip(chances[::-1], np.eye(len(RESULTS)), strict=True)
            chances = np.array([self._average(opposite.take(after), payoffs) for opposite, payoffs in pairs])
        return np.where(POSSIBLE, chances, 0)


def _hit(row: Row, stops: frozenset[int]) -> int:
    return ROW_NUMBERS[row if stops.isdisjoint(row) else tuple(sorted(BAR if at in stops else at for at in row))]
