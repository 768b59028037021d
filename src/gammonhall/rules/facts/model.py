"""A reason, before and after it is weighed."""

from collections.abc import Iterable
from typing import Literal, NamedTuple

from msgspec import Struct

from gammonhall.rules.dice import FACES, Dice

ROLLS = tuple((high, low) for high in reversed(FACES) for low in range(high, 0, -1))


def throws(rolls: Iterable[Dice]) -> int:
    """Of the 36."""
    return sum(1 if high == low else 2 for high, low in rolls)


class Checker(NamedTuple):
    seat: str
    place: str
    """In its own seat's numbers."""
    to_go: int
    pinned: bool


class Reason(Struct, frozen=True, omit_defaults=True):
    """Stored, so a fact's name and what its numbers mean must not change."""

    fact: str
    team: str
    """The one that made the mistake."""
    position: str
    shows: Literal["made", "best", "before"]
    """Which position that is."""
    seat: str
    """Whom the sentence names; the rolls are this seat's."""
    made: float = 0
    best: float = 0
    checkers: tuple[tuple[str, str], ...] = ()
    """The seat and the place of each that it is about."""
    rolls: tuple[Dice, ...] = ()
    other: str | None = None
    """A second seat to name."""


class Swing(NamedTuple):
    """A claim that an engine can check: the plays differ on these rolls, so many turns after the next."""

    turn: int
    made: frozenset[Dice]
    best: frozenset[Dice]


class Finding(NamedTuple):
    reason: Reason
    worth: float
    """A guess at what it costs, in points. With a swing, the share of that swing which is put down to it."""
    swing: Swing | None = None


class Sentence(NamedTuple):
    kind: str
    """Of mistake."""
    template: str
    """A literal, which goes into the catalogues. `analysis.words` fills in its blanks."""
    topic: str = ""
    """Only one sentence on a topic is told. Without one, the kind is the topic."""
