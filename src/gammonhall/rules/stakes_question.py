"""What a table asks a bot, and the answer. Both travel to another process."""

from dataclasses import dataclass
from typing import Literal

from gammonhall.rules.dice import Dice
from gammonhall.rules.stakes import Stakes

CubeDecision = Literal["double", "take"]
CUBE_CHOICES: dict[CubeDecision, tuple[str, str]] = {"double": ("roll", "double"), "take": ("take", "drop")}


@dataclass(frozen=True, slots=True)
class Question:
    variant: str
    level: int
    turn: int
    position: str
    """For "take", the side on roll is the one that has doubled."""
    team: str
    """The one that must answer."""
    stakes: Stakes
    """For "take", with the cube as it was before the double."""
    dice: Dice | None = None
    decision: CubeDecision | None = None
    """Either this or the dice are given."""
    among: list[str] | None = None
    """What the partner's suggestion leaves: positions to play to, or one of `CUBE_CHOICES`."""
    is_hint: bool = False
    may_resign: bool = False
    """Whether to judge `Answer.hopeless`."""
    offered: int | None = None
    """The points, before the cube, for which the other team would resign. Then the answer is `accept` or `decline`."""

    @property
    def score(self) -> tuple[int, int] | None:
        return self.stakes.needs(self.team)


@dataclass(frozen=True, slots=True)
class Answer:
    choice: str
    """A play, or one of `CUBE_CHOICES`."""
    hopeless: bool = False
    """After this play, resigning costs the team next to nothing more than playing on."""
    points: int | None = None
    """What it would then offer, before the cube, in a game where it may offer less (B6)."""
