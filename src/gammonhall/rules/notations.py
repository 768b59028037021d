"""The ways in which other programs write a moment of a game. A game lists those that it has in `notations`."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Generic

from gammonhall.rules.dice import Dice
from gammonhall.rules.model import P
from gammonhall.rules.stakes import Stakes


@dataclass(frozen=True, slots=True)
class Situation(Generic[P]):
    position: P
    dice: Dice | None = None
    stakes: Stakes | None = None
    """None where the text does not say."""
    notice: str | None = None
    """What the text said that is not played here."""


class Notation(ABC, Generic[P]):
    name: str
    title: str

    @abstractmethod
    def read(self, text: str) -> Situation[P] | None:
        """From anywhere in pasted text, or None if it holds nothing of this kind. `parse` must check the position."""

    @abstractmethod
    def write(self, position: P, dice: Dice | None, stakes: Stakes) -> str: ...
