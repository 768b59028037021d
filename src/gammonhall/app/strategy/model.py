"""What an engine has found out about its game. Equities and chances are those of the side on roll."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from gammonhall.rules import Dice

STUDIES = Path(__file__).with_name("studies")


class Start(Struct, frozen=True):
    order: list[str]
    """The seats as their turns come."""
    win: float
    equity: float
    rollout: tuple[float, float] | None
    """The equity from playing it out, and its 95% margin."""


class Choice(Struct, frozen=True):
    """A roll's best play, and the play that it is compared with."""

    position: str
    dice: Dice
    play: str
    equity: float
    other: str | None
    loss: float


class Opening(Struct, frozen=True):
    seat: str
    rolls: list[Choice]
    """The best roll first, each with its next best play. Rolls that give the same moves are listed once."""
    mixed: int
    """The rolls that are no double and leave a choice."""
    runs: int
    """Those of them that are best played with one checker."""


class Habits(Struct):
    """Counts from games of the engine against itself. To catch a checker is to pin or hit it."""

    games: int
    turns: int = 0
    passes: int = 0
    decisions: int = 0
    could_catch: int = 0
    """Turns with a choice between catching a checker and not."""
    caught: int = 0
    catch: Choice | None = None
    """The clearest case for catching, in a game that is still open, against the best play that does not."""
    spare: Choice | None = None
    """The clearest case against."""


class Study(Struct, frozen=True):
    engine: str
    exact: bool
    rollout_games: int
    starts: list[Start]
    big_wins: float
    """The share of games that is expected to be won for more than one point."""
    openings: list[Opening]
    habits: Habits


@cache
def study_of(name: str) -> Study | None:
    path = STUDIES / f"{name}.json"
    return msgspec.json.decode(path.read_bytes(), type=Study) if path.exists() else None
