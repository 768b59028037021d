"""A game as the facts see it, and the board after one play."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from itertools import combinations
from typing import Any, ClassVar, Generic, Literal

from gammonhall.rules.base import Rules
from gammonhall.rules.dice import Dice
from gammonhall.rules.facts.model import ROLLS, Checker, Finding, Reason, Sentence, Swing, throws
from gammonhall.rules.model import P
from gammonhall.rules.roll import Node, Roll

Comparison = Callable[["Scene", "Scene"], Iterable[Finding]]
"""Finds what the first play does worse than the second."""


class Facts(ABC, Generic[P]):
    catch: ClassVar[Literal["pin", "hit"]]
    """What landing on a lone enemy checker does."""
    comparisons: ClassVar[Sequence[Comparison]]
    sentences: ClassVar[Mapping[str, Sentence]]

    def __init__(self, rules: Rules[P]) -> None:
        self.rules = rules

    @abstractmethod
    def checkers(self, position: P) -> list[Checker]:
        """All that have not been borne off."""

    @abstractmethod
    def prize(self, checker: Checker) -> float:
        """Roughly what catching it is worth, in points."""

    def facing(self, place: str) -> str:
        """The other team's name for a place."""
        return place

    def in_the_way(self, place: str) -> bool:
        """Whether a checker there may have to move before another can."""
        return False


class Scene:
    """`ours` are the checkers of the team that has just played. Turn 0 is the next one."""

    def __init__(self, facts: Facts[Any], before: Any, position: Any, shows: Literal["made", "best", "before"]) -> None:
        self.facts, self.rules, self.before, self.position, self.shows = facts, facts.rules, before, position, shows
        self.seat = self.rules.mover(before)
        self.team = self.rules.team_of(self.seat)
        self.ours, self.theirs = self._by_team(position)
        self.were_ours, self.were_theirs = self._by_team(before)
        self.own_turn = len(self.rules.seats) - 1
        self.catches = cache(self._catches)

    def _by_team(self, position: Any) -> tuple[list[Checker], list[Checker]]:
        checkers, team = self.facts.checkers(position), self.rules.teams[self.team]
        return [it for it in checkers if it.seat in team], [it for it in checkers if it.seat not in team]

    @cached_property
    def caught(self) -> list[Checker]:
        """What the play pinned or hit, as it stood before."""
        return [
            it for it in self.were_theirs if not it.pinned and it not in self.theirs and is_lone(it, self.were_theirs)
        ]

    def at(self, turn: int) -> Any:
        """As the board stands, with the dice passed on."""
        return self.rules.end_turn(self.at(turn - 1)) if turn else self.position

    def mover(self, turn: int) -> str:
        return self.rules.mover(self.at(turn))

    def rolls(self, turn: int, holds: Callable[[Roll[Any]], bool]) -> frozenset[Dice]:
        position = self.at(turn)
        return frozenset(dice for dice in ROLLS if holds(Roll(self.rules, position, dice)))

    def _catches(self, turn: int) -> dict[Checker, frozenset[Dice]]:
        """The checkers that some legal play of that turn pins or hits, with the rolls that do it."""
        position = self.at(turn)
        ours = self.rules.team_of(self.rules.mover(position)) == self.team
        hunted = self.theirs if ours else self.ours
        lone = [it for it in hunted if not it.pinned and is_lone(it, hunted)]
        rolls = [Roll(self.rules, position, dice) for dice in ROLLS]
        found = {it: frozenset(roll.dice for roll in rolls if self._can_catch(roll, roll.root, it)) for it in lone}
        return {checker: dice for checker, dice in found.items() if dice}

    def _can_catch(self, roll: Roll[Any], node: Node[Any], prey: Checker, runner: str | None = None) -> bool:
        """Only one checker's way there is followed, since listing all plays of all rolls takes far longer."""
        goal, rules = self.facts.facing(prey.place), self.rules
        for source in rules.sources(node.position, roll.seat) if node.dice else ():
            in_the_way = self.facts.in_the_way(source)
            on_course = runner in (None, source) and rules.distance(roll.seat, source, goal) in _reaches(node.dice)
            for step, after in roll.steps_from(node, source) if in_the_way or on_course else ():
                if step.target != goal:
                    if self._can_catch(roll, after, prey, None if in_the_way else step.target):
                        return True
                elif any(prey not in self.facts.checkers(end.position) for end in endings(roll, after)):
                    return True
        return False

    def reason(
        self,
        fact: str,
        made: float = 0,
        best: float = 0,
        checkers: Iterable[Checker] = (),
        rolls: Iterable[Dice] = (),
        seat: str | None = None,
        other: str | None = None,
    ) -> Reason:
        """One that is shown on this board."""
        places = {it.place: (it.seat, it.place) for it in sorted(checkers, key=lambda it: -it.to_go)}
        shown = tuple(places.values()), tuple(sorted(rolls, reverse=True))
        return Reason(fact, self.team, str(self.position), self.shows, seat or self.seat, made, best, *shown, other)

    def swing(self, fact: str, swing: Swing, share: float, checkers: Iterable[Checker] = ()) -> Iterator[Finding]:
        """A finding if this board has clearly more such rolls than the other."""
        own, others = (swing.best, swing.made) if self.shows == "best" else (swing.made, swing.best)
        if throws(own) - throws(others) > min(3, throws(others) / 2):
            seat = self.mover(swing.turn)
            yield Finding(self.reason(fact, throws(swing.made), throws(swing.best), checkers, own, seat), share, swing)


def is_lone(checker: Checker, team: Sequence[Checker]) -> bool:
    return sum(it.place == checker.place for it in team) == 1


def heights(checkers: Iterable[Checker]) -> Counter[int]:
    """How many of one team's stand at each distance from the end."""
    return Counter(it.to_go for it in checkers)


def union(catches: Mapping[Checker, frozenset[Dice]]) -> frozenset[Dice]:
    return frozenset().union(*catches.values())


def endings(roll: Roll[P], start: Node[P] | None = None) -> Iterator[Node[P]]:
    """Where the legal plays end, one by one, so that a search can stop at the first that suits it."""
    waiting, seen = [start or roll.root], set()
    while waiting:
        node = waiting.pop()
        if node not in seen:
            seen.add(node)
            onward = [after for _, after in roll.steps(node)]
            waiting += onward
            if not onward and roll.is_result(node):
                yield node


@cache
def _reaches(dice: tuple[int, ...]) -> frozenset[int]:
    return frozenset(sum(some) for count in range(1, len(dice) + 1) for some in combinations(dice, count))
