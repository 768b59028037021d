"""How alike two positions are, in any game. It is read from the notation, which all games share."""

import re
from collections import Counter
from functools import cached_property
from typing import Any

from gammonhall.rules.base import Rules
from gammonhall.rules.dice import Dice

SHARE = 6
"""Two positions are close if moving one in so many of the checkers makes them the same."""

_STACK = re.compile(r"(bar|[0-9]+)p?(?:x([0-9]+))?")

Spread = tuple[Counter[int], ...]
"""For each team, how many of its checkers are how many places from the end."""


class Neighbourhood:
    """The positions that are close to one, or to the result of any play of its dice.

    It makes no difference who is on roll, which team or which partner has the checkers, or which way they run.
    """

    def __init__(self, rules: Rules[Any], position: Any, dice: Dice | None = None) -> None:
        self._rules, self._position, self._dice = rules, position, dice
        self._centre = _spread(rules, position)
        self._radius = rules.board.checkers * len(rules.seats) // SHARE
        # A step moves one checker, and may send another back.
        self._one_play = 2 * len(rules.moves(dice)) if dice else 0

    def __contains__(self, position: Any) -> bool:
        spread = _spread(self._rules, position)
        apart = _apart(spread, self._centre)
        if apart > self._radius + self._one_play:
            return False
        return apart <= self._radius or any(_apart(spread, result) <= self._radius for result in self._results)

    @cached_property
    def _results(self) -> list[Spread]:
        plays = self._rules.legal_plays(self._position, self._dice) if self._dice else []
        return [_spread(self._rules, play.result) for play in plays]


def _spread(rules: Rules[Any], position: Any) -> Spread:
    teams: dict[str, Counter[int]] = {team: Counter() for team in rules.teams}
    for seat, text in zip(rules.seats, str(position).split()[0].split("/"), strict=True):
        backwards, checkers = rules.course(seat)[::-1], teams[rules.team_of(seat)]
        checkers[0] += rules.board.checkers
        for place, count in _STACK.findall(text):
            checkers[0] -= int(count or 1)
            checkers[backwards.index(place)] += int(count or 1)
    return tuple(teams.values())


def _apart(one: Spread, other: Spread) -> int:
    """The fewest checkers that must be put elsewhere to make them the same."""
    return min(
        sum((ours - theirs).total() for ours, theirs in zip(one, teams, strict=True)) for teams in (other, other[::-1])
    )
