"""What happens at a table. Events are stored for ever: add fields with defaults, and never change a meaning."""

import msgspec
from msgspec import Struct

from gammonhall.rules import Dice
from gammonhall.rules.fair import Seed
from gammonhall.table.values import (
    Ending,
    Message,
    Pace,
    Pause,
    Player,
    Setup,
    Sitter,
    Suggestion,
    TakebackRequest,
    Vacancy,
)

FORMAT = 1


class _Event(Struct, frozen=True, tag=str.lower, omit_defaults=True):
    pass


class Opened(_Event, frozen=True):
    setup: Setup


class Seated(_Event, frozen=True):
    seat: str
    sitter: Sitter | None


class Reserved(_Event, frozen=True):
    seat: str
    player: Player


class Vacated(_Event, frozen=True):
    """A person's seat, or the seat reserved for them, is open again."""

    seat: str
    vacancy: Vacancy


class Substituted(_Event, frozen=True):
    """A seat changes hands after the start. Its seed stays, since the dice derive from it."""

    seat: str
    sitter: Sitter


class Watching(_Event, frozen=True):
    """A seated player has the table's page open, so its closing will mean that they have gone."""

    player: str


class Renamed(_Event, frozen=True):
    player: Player


class Removed(_Event, frozen=True):
    """A player has been banned or deleted; or, if not gone, let back in."""

    player: str
    gone: bool = True


class Started(_Event, frozen=True):
    position: str
    opening_rolls: tuple[Dice, ...] = ()


class Asked(_Event, frozen=True):
    """The side on roll may double, so the dice wait."""

    ready: float


class Chose(_Event, frozen=True):
    choice: str
    """`roll`, `double`, `take` or `drop`."""
    by: str | None = None
    refund: float = 0.0


class Rolled(_Event, frozen=True):
    dice: Dice
    ready: float
    """When the turns before this one will have been shown, and a person's clock starts."""


class Played(_Event, frozen=True):
    play: str
    position: str
    by: str | None = None
    """The person who made the play; None for a bot and for the server's passes."""
    refund: float = 0.0


class Ended(_Event, frozen=True):
    winner: str | None
    points: int
    reason: str
    ending: Ending = Ending()
    next_at: float | None = None
    """When the match's next game starts by itself."""


class Excused(_Event, frozen=True):
    """No server ran from start to end."""

    start: float
    end: float


class Said(_Event, frozen=True):
    message: Message


class Suggested(_Event, frozen=True):
    suggestion: Suggestion | None


class HintAsked(_Event, frozen=True):
    pass


class WaitSet(_Event, frozen=True):
    team: str
    on: bool


class ResignationSet(_Event, frozen=True):
    """A seat asks its partner to resign; with no seat, the request is off."""

    team: str
    seat: str | None
    by: str | None = None
    """The seat that declined or withdrew it."""
    points: int | None = None
    """If fewer are to be offered (B6), before the cube multiplies them."""


class TakebackSet(_Event, frozen=True):
    request: TakebackRequest | None


class TookBack(_Event, frozen=True):
    turn: int
    charged: dict[str, float] = {}
    """By team, the seconds of increment that go back too."""


class PauseSet(_Event, frozen=True):
    pause: Pause | None


class CoverSet(_Event, frozen=True):
    seat: str
    by: str | None


class PaceSet(_Event, frozen=True):
    pace: Pace


class AutoplaySet(_Event, frozen=True):
    seat: str
    on: bool


class PlayoutRequestSet(_Event, frozen=True):
    """A seat asks its partner to agree to M7; with no seat, the request is off."""

    team: str
    seat: str | None


class PlayoutProposed(_Event, frozen=True):
    """The seat's team has agreed; with no seat, the proposal is off."""

    seat: str | None


class PlayoutBegan(_Event, frozen=True):
    pass


class ConcessionSet(_Event, frozen=True):
    """A team offers to resign; with no team, the offer is off."""

    team: str | None
    declined: bool = False
    points: int | None = None
    """Before the cube multiplies them. None for all that resigning costs."""
    seat: str | None = None
    """None for a team of bots."""


class AcceptanceAsked(_Event, frozen=True):
    """A seat asks its partner to accept the other team's offer."""

    seat: str


class Contributed(_Event, frozen=True):
    player: str
    seed: Seed


class BreakSet(_Event, frozen=True):
    """A player holds the match's next game up, or no longer."""

    player: str
    on: bool


class MatchStopped(_Event, frozen=True):
    pass


class RematchAgreed(_Event, frozen=True):
    player: str
    seed: Seed
    swap: bool
    bot: int | None = None


class RematchDeclined(_Event, frozen=True):
    pass


class Continued(_Event, frozen=True):
    table: str


Event = (
    Opened
    | Seated
    | Reserved
    | Vacated
    | Substituted
    | Watching
    | Renamed
    | Removed
    | Started
    | Asked
    | Chose
    | Rolled
    | Played
    | Ended
    | Excused
    | Said
    | Suggested
    | HintAsked
    | WaitSet
    | ResignationSet
    | TakebackSet
    | TookBack
    | PauseSet
    | CoverSet
    | PaceSet
    | AutoplaySet
    | PlayoutRequestSet
    | PlayoutProposed
    | PlayoutBegan
    | ConcessionSet
    | AcceptanceAsked
    | Contributed
    | BreakSet
    | MatchStopped
    | RematchAgreed
    | RematchDeclined
    | Continued
)


class Entry(Struct, frozen=True, omit_defaults=True):
    """One line of a table's log: everything that one command caused."""

    format: int
    at: float
    events: tuple[Event, ...]
    by: str | None = None


_encoder = msgspec.json.Encoder()
_decoder = msgspec.json.Decoder(Entry)


def encode(entry: Entry) -> str:
    return _encoder.encode(entry).decode()


def decode(text: str) -> Entry:
    entry = _decoder.decode(text)
    if entry.format > FORMAT:
        raise ValueError(f"This table was stored in format {entry.format}, by a newer release than this one.")
    return entry
