"""Tourne-Case's engine: it looks the answer up."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from gammonhall.bots.base import Engine, Estimate, Evaluation, Style
from gammonhall.bots.dice import ROLLS
from gammonhall.bots.files import fingerprint
from gammonhall.bots.tourne.solution import Solution, table_file
from gammonhall.bots.tourne.solver import ROW_NUMBERS
from gammonhall.bots.worth import Worth
from gammonhall.rules import Dice, Play, Rules
from gammonhall.rules.stakes import Stakes
from gammonhall.rules.tourne_case.position import BAR, HOME, WAITING, Position


def _place(position: Position) -> tuple[int, int]:
    return ROW_NUMBERS[position.checkers[position.side]], ROW_NUMBERS[position.checkers[1 - position.side]]


def temptation(result: Position) -> float:
    """What a beginner likes in a play: any hit, a checker home, and none left waiting, whatever the risk."""
    ours, theirs = result.checkers[1 - result.side], result.checkers[result.side]
    return theirs.count(BAR) + ours.count(HOME) - ours.count(WAITING) / 2


class TourneEngine(Engine):
    deepest = 0
    exact = True
    styles = (Style(0, 1.2), Style(0, 0.7), Style(0, 0.4), Style(0, 0.2), Style(0, 0))

    def __init__(self, rules: Rules[Any]) -> None:
        super().__init__(rules)
        self.solution = Solution.shipped(rules)
        self.fingerprint = fingerprint(table_file(rules))

    def prepare(self) -> None:
        """Nothing is compiled, and a match's scores are solved as they come."""

    def evaluate(self, position: Position, depth: int = 0) -> Evaluation:
        ours, theirs = _place(position)
        win_two, win_one, lose_one, lose_two = chances = tuple(self.solution.chances[:, ours, theirs].tolist())
        return Evaluation(2 * win_two + win_one - lose_one - 2 * lose_two, min(win_two + win_one, 1.0), chances)

    def evaluate_plays(self, plays: Sequence[Play[Any]], depth: int = 0) -> list[Evaluation]:
        replies = (self.evaluate(play.result) for play in plays)
        return [Evaluation(0 - theirs.equity, 1 - theirs.win, theirs.chances[::-1]) for theirs in replies]

    def match_value(self, stakes: Stakes, team: str) -> float:
        return self.solution.match_value(*stakes.needs(team) or (1, 1))

    def evaluate_at(self, positions: Sequence[Position], worth: Worth, depth: int = 0) -> list[Evaluation]:
        """The equity is exact, with the rest of the game played for the score. The chances are those for points."""
        found, score = super().evaluate_at(positions, worth), worth.stakes.needs(worth.team)
        if score is None:
            return found
        # Both sides' tables come from one solving, whichever asks.
        ours, theirs = self.solution.for_score(min(score, score[::-1]))[:: 1 if score <= score[::-1] else -1]
        table = ours if self.rules.team_of(self.rules.roller(positions[0])) == worth.team else -theirs
        middle, reach = (worth.of(2) + worth.of(-2)) / 2, (worth.of(2) - worth.of(-2)) / 2
        return [
            replace(evaluation, equity=worth.equity(middle + reach * float(table[_place(position)])))
            for position, evaluation in zip(positions, found, strict=True)
        ]

    def roll_equities(self, position: Position, depth: int = 0) -> dict[Dice, float]:
        return {dice: self.rank(position, dice)[0][1].equity for dice in ROLLS}

    def rollout(self, position: Position, games: int, seed: int = 0) -> Estimate:
        # With exact values, every game less its luck comes to exactly this.
        equity = self.evaluate(position).equity
        return Estimate(equity, equity, equity)

    def choose(self, plays: Sequence[Play[Any]], style: Style, worth: Worth, hurry: bool) -> Play[Any]:
        if (score := worth.stakes.needs(worth.team)) is None:
            values = [ours.equity + 1e-7 * ours.win for ours in self.evaluate_plays(plays)]
        else:
            exact = not (hurry or style.temptation)
            theirs = (self.solution.for_score if exact else self.solution.roughly_for_score)((score[0], score[1]))[1]
            values = [-2 * float(theirs[_place(play.result)]) for play in plays]
        appeal = [value + style.temptation * temptation(play.result) for value, play in zip(values, plays, strict=True)]
        return plays[appeal.index(max(appeal))]
