"""What can be asked of a table. The same models are the bodies of the HTTP routes and the socket's messages."""

from typing import Annotated, Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from gammonhall.rules.typed import MAX_LENGTH
from gammonhall.table.limits import DAY, MAX_CLOCK, MAX_DAYS_PER_TURN, MAX_MARKS, MAX_MATCH
from gammonhall.table.text import MessageText
from gammonhall.table.values import TimeControl

Seat = Annotated[str, Field(max_length=20)]
TurnNumber = Annotated[int, Field(ge=0, le=1_000_000)]
PlayText = Annotated[str, Field(max_length=MAX_LENGTH)]
PositionText = Annotated[str, Field(max_length=300)]
Place = Annotated[str, Field(pattern=r"^[a-z0-9:-]{1,16}$")]
BotChoice = Literal["bot:1", "bot:2", "bot:3", "bot:4", "bot:5"]


class Body(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, allow_inf_nan=False)


class Seeded(Body):
    """A request that takes a seat, and with it a share in the dice."""

    contribution: Annotated[str, Field(pattern=r"^[A-Za-z0-9]{1,64}$")] | None = None
    seed_hash: Annotated[str, Field(pattern=r"^[0-9a-f]{64}$")] | None = None


class ClockChoice(Body):
    model_config = ConfigDict(extra="forbid")

    initial: Annotated[float, Field(ge=1, le=MAX_CLOCK)] | None = None
    increment: float = Field(default=0, ge=0, le=MAX_CLOCK)
    days: Annotated[int, Field(ge=1, le=MAX_DAYS_PER_TURN)] | None = None

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if (self.initial is None) == (self.days is None) or (self.days and self.increment):
            raise ValueError("give either `initial` and `increment` in seconds, or `days` for each turn")
        return self

    @property
    def control(self) -> TimeControl:
        return TimeControl(self.initial or (self.days or 0) * DAY, self.increment, self.days)


class OpenTable(Seeded):
    """Set a table up."""

    # A misspelt option would otherwise quietly give a different game.
    model_config = ConfigDict(extra="forbid")

    variant: str = Field(max_length=40)
    seats: dict[Seat, Literal["me", "open", BotChoice]] = Field(max_length=8)
    clock: ClockChoice | None = None
    start: PositionText | None = None
    rated: bool = False
    hints: bool = False
    public: bool = False
    match_to: Annotated[int, Field(ge=1, le=MAX_MATCH)] | None = None


class Command(Body):
    command_id: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,64}$")] | None = None


class Join(Command, Seeded):
    """Sit down, or change seat. The game starts when the last seat fills."""

    seat: Seat


class Leave(Command):
    """Stand up, before the game starts."""


class Assign(Command):
    """As the host, free a seat or give it to a bot."""

    seat: Seat
    to: Literal["open", BotChoice]


class Play(Command):
    """Play the turn."""

    turn: TurnNumber
    play: PlayText
    position: PositionText | None = None
    thought: Annotated[float, Field(ge=0)] | None = None


class Suggest(Command):
    """Show the partner a play, whole or partial. An empty one clears it."""

    turn: TurnNumber
    play: PlayText
    go: bool = False


class Wait(Command):
    """Ask the bot partner to wait for suggestions, or no longer."""

    on: bool


class Hint(Command):
    """Ask a bot for a suggestion."""

    turn: TurnNumber


class Chat(Command):
    """Write to the team or to the whole table."""

    channel: Literal["team", "table"]
    text: MessageText
    seat: Seat | None = None


class Resign(Command):
    """Resign, ask the partner to, or consent to the partner's request."""

    seat: Seat | None = None


class Takeback(Command):
    """Ask to take back the last play of one's own, or consent to another's request."""


class Decline(Command):
    """Decline a request, or withdraw one's own."""

    what: Literal["resign", "takeback", "rematch"]


class Cover(Command):
    """Play for a partner who is away, or hand their seat to a bot, until they return."""

    seat: Seat
    by: Literal["me", "bot"]


class Pause(Command):
    """In a slow game, ask for a pause or consent to one; or end or decline it."""

    on: bool


class Abandon(Command):
    """Win a game without a clock whose player on turn has gone."""


class Abort(Command):
    """Call the game off."""


class Playout(Command):
    """Have a foregone game rolled and played to its end."""


class Rematch(Command, Seeded):
    """Offer or accept the next game."""

    swap: bool = False


class Tick(Command):
    """From the server: see whether a flag has fallen or the table has been left for good."""


class Close(Command):
    """From the operator: call the game off."""


class Excuse(Command):
    """From the server: give back the time in which no server ran."""

    start: float
    end: float


class Return(Command):
    """From the server, for a player who has connected again: end any cover of their seats."""


class Sketch(Body):
    """Marks and unsent steps for the partner. Not a command: it is passed on and never stored."""

    marks: list[Annotated[list[Place], Field(min_length=2, max_length=2)]] = Field(default=[], max_length=MAX_MARKS)
    turn: TurnNumber = 0
    draft: Annotated[str, Field(pattern=r"^[a-z0-9/ ]{0,60}$")] = ""


PLAYERS_COMMANDS: dict[str, type[Command]] = {
    command.__name__.lower(): command
    for command in (
        *(Join, Leave, Assign, Play, Suggest, Wait, Hint, Chat),
        *(Resign, Takeback, Decline, Cover, Pause, Abandon, Abort, Playout, Rematch),
    )
}
