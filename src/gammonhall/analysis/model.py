"""What an analysis consists of. These are stored and sent as JSON, so fields may be added but not changed."""

from typing import Literal

from msgspec import Struct

from gammonhall.rules import Dice
from gammonhall.rules.facts.model import Reason

Mark = Literal["doubtful", "error", "blunder"]

THRESHOLDS: dict[Mark, float] = {"doubtful": 0.03, "error": 0.06, "blunder": 0.12}
"""The points that a play must lose to get each mark, as in GNU Backgammon."""


def mark_of(loss: float) -> Mark | None:
    return next((mark for mark, least in reversed(THRESHOLDS.items()) if loss >= least), None)


class Candidate(Struct, frozen=True):
    """A legal play. Its equity and winning chance are the roller's."""

    rank: int
    play: str
    position: str
    equity: float
    win: float
    loss: float
    mark: Mark | None
    depth: int
    """The rolls that were looked ahead for it."""


class JudgedTurn(Struct, frozen=True):
    turn: int
    roller: str
    mover: str
    dice: Dice
    play: str
    best: str
    loss: float
    mark: Mark | None
    choices: int
    equity: float
    """After the play, for the first team, with the cube's value counted."""
    win: float
    plays: list[Candidate]
    """The best few, and the one that was played."""
    luck: float = 0.0
    """Filled in once the turn before has been judged too."""
    weight: float = 1.0
    """Losses are told as if the cube stood at 1. This many times as much was really at stake."""
    automatic: bool = False
    """It was played out, or played for its player, and so has no loss."""
    reasons: list[Reason] = []
    """For a play with a mark, the most telling first. `analysis.words` makes sentences of them."""
    kind: str | None = None
    """Of mistake: one of `words.KINDS`."""


class CubeVerdict(Struct, frozen=True):
    """The equities of the side that may double."""

    no_double: float
    take: float
    drop: float
    should_double: bool
    should_take: bool


class JudgedCube(Struct, frozen=True):
    """A decision before a turn's roll: `roll` or `double`, or the answer, `take` or `drop`."""

    turn: int
    seat: str
    choice: str
    best: str
    loss: float
    mark: Mark | None
    counts: bool
    """For the error rate. Not doubling counts only when it was close."""
    weight: float
    verdict: CubeVerdict
    reasons: list[Reason] = []
    kind: str | None = None


class Judgement(Struct, frozen=True):
    turn: JudgedTurn
    losses: list[float]
    """Of every legal play, in the alphabetical order of the positions that they lead to."""


class SeatSummary(Struct, frozen=True):
    decisions: int
    """Turns with more than one legal play, and the cube decisions that count."""
    loss: float
    error_rate: float
    luck: float
    doubtful: int
    error: int
    blunder: int
    cube_loss: float = 0.0
    """The part of the loss that came from the cube."""


class Balance(Struct, frozen=True):
    """How one team's equity got from `start` to `end`. Luck and skill add up to the difference."""

    team: str
    start: float
    luck: float
    skill: float
    """What the other team's plays lost, less what its own did."""
    end: float


class Review(Struct, frozen=True):
    variant: str
    engine: str
    exact: bool
    final: bool
    """Whether it is as deep as the engine goes."""
    thresholds: dict[Mark, float]
    opening_win: float
    turns: list[JudgedTurn]
    seats: dict[str, SeatSummary]
    balance: Balance
    cube: list[JudgedCube] = []
    match_share: float | None = None
    """In a match, the chance of winning it that one point of luck or of the balance stands for."""


class Brief(Struct, frozen=True):
    """A review's totals."""

    variant: str
    exact: bool
    final: bool
    seats: dict[str, SeatSummary]
    balance: Balance
    match_share: float | None = None


class Opening(Struct, frozen=True):
    """Who judges a game, and what it makes of the first position, for the first team."""

    engine: str
    exact: bool
    final: bool
    equity: float
    win: float
    match_share: float | None = None
