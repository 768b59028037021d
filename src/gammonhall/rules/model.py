"""The values that every game shares."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from msgspec import Struct

from gammonhall.rules.dice import Dice

P = TypeVar("P")

Draw = Callable[[int], int]
"""A source of chance: `draw(n)` is equally likely to be any of 0 to n - 1."""


class Step(Struct, frozen=True, gc=False):
    """One checker moved by one die. Places are named as in the notation: `13`, `off`, `bar`."""

    source: str
    target: str
    die: int

    def __str__(self) -> str:
        return f"{self.source}/{self.target}"


def steps_text(steps: Iterable[Step]) -> str:
    return " ".join([f"{step.source}/{step.target}" for step in steps])


@dataclass(frozen=True, slots=True)
class Play(Generic[P]):
    """A whole turn. Two plays that lead to the same position are equal."""

    steps: tuple[Step, ...] = field(compare=False)
    result: P

    def __str__(self) -> str:
        return steps_text(self.steps) or "pass"


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a game ended. A draw has no winner and no points."""

    winner: str | None
    points: int
    reason: str = "home"


class Landing(Struct, Generic[P], frozen=True, gc=False):
    """A legal step: where the checker lands, and the board after it with the turn not yet passed on."""

    target: str
    position: P


class Refusal(Struct, frozen=True, gc=False):
    """An illegal step: where it would have gone (None if the checker cannot move at all), and the rule against it."""

    target: str | None
    reason: str
    rule: str
    """The same in a few words that hold for any step, with the rule's number, to follow "No move:"."""


@dataclass(frozen=True, slots=True)
class Board:
    points: int
    """On one seat's course."""
    checkers: int
    """Each seat's."""
    shared: bool
    """Whether all run over the same points, and not each team along a row of its own."""


@dataclass(frozen=True, slots=True)
class Example:
    """For hints, errors and pictures: a game under way, and a roll with a legal play there."""

    position: str
    dice: Dice
    play: str

    @property
    def step(self) -> str:
        return self.play.split()[0]


@dataclass(frozen=True, slots=True)
class Opening(Generic[P]):
    """A game's first position, and the dice that were rolled to see who starts, if any."""

    position: P
    rolls: tuple[Dice, ...] = ()
