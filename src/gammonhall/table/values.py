"""Small values that are part of both a table's state and its stored events. Their fields are a stored format."""

from typing import Literal

from msgspec import Struct

from gammonhall.rules.fair import Seed

ANONYMOUS = "Anonymous"
"""What stands in a log for a deleted player's name."""

WhyVacated = Literal["declined", "left", "host", "away", "removed"]
WhyCalledOff = Literal["host", "no_play", "idle", "operator", "removed", "organiser", "no_show"]
Pace = Literal["slow", "normal", "fast"]
HowDropped = Literal["declined", "withdrawn", "lapsed"]


class Value(Struct, frozen=True, omit_defaults=True):
    pass


class Player(Value, frozen=True):
    id: str
    name: str
    account: bool = False
    bot: bool = False
    """An account that a program plays. The site's own bots are not players."""

    @property
    def deleted(self) -> bool:
        return self.name == ANONYMOUS and not self.account


class Sitter(Value, frozen=True):
    """Who has a seat: a person, with their share in the dice, or a bot."""

    player: Player | None = None
    seed: Seed | None = None
    bot: int | None = None
    name: str | None = None
    """On a shared device, who plays this seat."""


class Vacancy(Value, frozen=True):
    """Who last had a seat that is open again, or was invited to it."""

    player: Player
    why: WhyVacated


class Ending(Value, frozen=True):
    """The circumstances of a result that was not reached on the board."""

    by: str | None = None
    """The seat that resigned, dropped, claimed the game or called it off."""
    seat: str | None = None
    """The seat that failed to play."""
    cause: WhyCalledOff | None = None


class TimeControl(Value, frozen=True):
    initial: float
    increment: float
    days: int | None = None
    """In a slow game, every turn has `initial` seconds afresh, which are this many days."""


class EarlierGame(Value, frozen=True):
    id: str
    winner: str | None
    points: int
    reason: str


class Setup(Value, frozen=True):
    """What is settled when a table opens."""

    id: str
    variant: str
    rules_version: int
    host: Player
    host_seed: Seed
    """Used only if every seat goes to a bot."""
    time_control: TimeControl | None = None
    start: str | None = None
    rated: bool = False
    hints: bool = False
    public: bool = False
    match_to: int | None = None
    game: int = 1
    score: dict[str, int] = {}
    """By seat, from the earlier games of this series."""
    event: str | None = None
    """The id of the tournament that the game belongs to."""
    opening: str | None = None
    """One of the rules' openings, given by the match (M2) or by the event and so not drawn."""
    cube: bool = False
    crawford: bool = False
    earlier: tuple[EarlierGame, ...] = ()
    """Of this match."""
    pace: Pace = "normal"
    doubles: bool = False


class Suggestion(Value, frozen=True):
    seat: str | None
    play: str
    complete: bool
    go: bool = False
    hint: bool = False


class Message(Value, frozen=True):
    player: Player
    seat: str | None
    text: str
    at: float
    readers: tuple[str, ...] | None = None
    """The players who may ever read it (T3); None for the table's chat."""


class Pause(Value, frozen=True):
    seat: str
    agreed_at: float | None = None


class TakebackRequest(Value, frozen=True):
    seat: str
    turn: int
    waiting_for: tuple[str, ...]
    """The teams that have still to consent."""
