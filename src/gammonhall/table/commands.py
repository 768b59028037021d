"""What can be asked of a table. The same models are the bodies of the HTTP routes and the socket's messages."""

import re
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, InstanceOf, model_validator

from gammonhall.i18n.words import say
from gammonhall.rules.errors import quoted
from gammonhall.rules.stakes import MAX_MATCH
from gammonhall.rules.typed import MAX_LENGTH
from gammonhall.table.limits import DAY, MAX_CLOCK, MAX_DAYS_PER_TURN, MAX_MARKS
from gammonhall.table.text import MessageText, Name
from gammonhall.table.values import Pace, Player, TimeControl

Seat = Annotated[str, Field(max_length=20)]
Points = Annotated[int, Field(ge=1, le=1000)]
TurnNumber = Annotated[int, Field(ge=0, le=1_000_000)]
Seconds = Annotated[float, Field(ge=0)]
PlayText = Annotated[str, Field(max_length=MAX_LENGTH)]
PositionText = Annotated[str, Field(max_length=300)]
Place = Annotated[str, Field(pattern=r"^[a-z0-9:-]{1,16}$")]
BotChoice = Literal["bot:1", "bot:2", "bot:3", "bot:4", "bot:5"]
INVITED = "player:"


def _one_of(*words: str) -> tuple[object, ...]:
    """What a seat can go to. A pattern alone would give an error that nobody can act on."""
    pattern = f"^({'|'.join(words)}|bot:[1-5]|{INVITED}[A-Za-z0-9]{{1,32}})$"
    choices = ", ".join([*words, "bot:1 … bot:5", f"{INVITED}ID"])

    def checked(choice: str) -> str:
        if not re.fullmatch(pattern, choice):
            raise ValueError(
                say("A seat cannot go to {text}. It takes {choices}.", text=quoted(choice), choices=choices)
            )
        return choice

    return Field(json_schema_extra={"pattern": pattern}), AfterValidator(checked)


Occupant = Annotated[str, *_one_of("open")]
FirstOccupant = Annotated[str, *_one_of("me", "open")]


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
            raise ValueError(say("A clock has either `initial` and `increment` in seconds, or `days` for each turn."))
        return self

    @property
    def control(self) -> TimeControl:
        return TimeControl(self.initial or (self.days or 0) * DAY, self.increment, self.days)


class OpenTable(Seeded):
    """Set a table up."""

    # A misspelt option would otherwise quietly give a different game.
    model_config = ConfigDict(extra="forbid")

    variant: str = Field(max_length=40)
    seats: dict[Seat, FirstOccupant] = Field(max_length=8)
    names: dict[Seat, Name] = Field(default={}, max_length=8)
    clock: ClockChoice | None = None
    start: PositionText | None = None
    rated: bool = False
    hints: bool = False
    public: bool = False
    match_to: Annotated[int, Field(ge=1, le=MAX_MATCH)] | None = None
    cube: bool = False
    doubles: bool = False
    pace: Pace = "normal"


class Command(Body):
    command_id: Annotated[str, Field(pattern=r"^[^\x00-\x1f]{1,64}$")] | None = None


class Join(Command, Seeded):
    """Sit down, or change seat. The game starts when the last seat fills."""

    seat: Seat


class Leave(Command):
    """Stand up, before the game starts."""


class Assign(Command):
    """As the host, free a seat, give it to a bot, or reserve it for a player."""

    seat: Seat
    to: Occupant


class NameSeat(Command):
    """On a shared device, say who plays one of its seats. No name brings back the player's own."""

    seat: Seat
    name: Name | None = None


class Play(Command):
    """Play the turn."""

    turn: TurnNumber
    play: PlayText
    position: PositionText | None = None
    thought: Seconds | None = None


class BotPlay(Play):
    """From the server: a bot's play, and whether its team would now as soon resign."""

    hopeless: bool = False
    points: int | None = None
    """What it would offer, before the cube, where it may offer fewer than resigning costs."""


class CubeChoice(Command):
    turn: TurnNumber
    thought: Seconds | None = None


class Roll(CubeChoice):
    """Roll without doubling."""


class Double(CubeChoice):
    """Double."""


class Take(CubeChoice):
    """Take the double."""


class Drop(CubeChoice):
    """Drop the double, and lose the cube's present value."""


class Suggest(Command):
    """Show the partner a play, whole or partial, or a cube decision. An empty one clears it."""

    turn: TurnNumber
    play: PlayText
    go: bool = False


class Wait(Command):
    """Ask the bot partner to wait for suggestions, or no longer."""

    on: bool


class Autoplay(Command):
    """Have one's turns played once the teams have passed each other, or no longer."""

    on: bool


class SetPace(Command):
    """Choose how quickly the bots play."""

    pace: Pace


class Accept(Command):
    """Accept the other team's offer to resign, or consent to the partner's doing so."""

    points: Points | None = None
    """Those that the sender saw, since the offer may be lowered while this is on its way."""


class Hint(Command):
    """Ask a bot for a suggestion."""

    turn: TurnNumber


class Chat(Command):
    """Write to the team or to the whole table."""

    channel: Literal["team", "table"]
    text: MessageText
    seat: Seat | None = None


class Resign(Command):
    """Resign, ask the partner to, or consent to the partner's request. With fewer points it is an offer (B6)."""

    seat: Seat | None = None
    points: Points | None = None


class Takeback(Command):
    """Ask to take back the last play of one's own, or consent to another's request."""

    takebacks: TurnNumber | None = None


class Decline(Command):
    """Decline an invitation or a request, or withdraw one's own request."""

    what: Literal["invitation", "resign", "takeback", "rematch", "playout", "concession"] = "invitation"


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
    """Propose to have the rest of the game played out, or consent. From the server, it needs no consent."""


class Rematch(Command, Seeded):
    """Offer or accept the next game."""

    swap: bool = False
    bot: BotChoice | None = None
    agree: bool = True
    """If false, between the games of a match, it only gives a share in the next one's dice."""


class Tick(Command):
    """From the server: do what has fallen due, such as a flag, or a resignation whose partner has gone."""


class Close(Command):
    """From the operator or an event: call the game off, and its match with it."""

    cause: Literal["operator", "organiser", "no_show"] = "operator"


class Substitute(Command):
    """From the server: give a seat to another player, or with none to the strongest bot, for the rest of the match."""

    seat: str
    player: InstanceOf[Player] | None


class Excuse(Command):
    """From the server: give back the time in which no server ran."""

    start: float
    end: float


class Return(Command):
    """From the server, for a player who has connected and whom the table awaits."""


class Remove(Command):
    """From the server: a player has been banned or deleted; or, if not gone, let back in."""

    player: str
    gone: bool = True


class Rename(Command):
    """From the server: a player has a new name, or an account."""

    player: InstanceOf[Player]


class Intention(Body):
    """A play or a cube decision for the tutor to look at. Not a command: nothing is stored."""

    turn: TurnNumber
    play: PlayText


class Sketch(Body):
    """Marks and unsent steps for the partner. Not a command: it is passed on and never stored."""

    marks: list[Annotated[list[Place], Field(min_length=2, max_length=2)]] = Field(default=[], max_length=MAX_MARKS)
    turn: TurnNumber = 0
    draft: Annotated[str, Field(pattern=r"^[a-z0-9/ ]{0,60}$")] = ""


CUBE_COMMANDS: dict[str, type[CubeChoice]] = {"roll": Roll, "double": Double, "take": Take, "drop": Drop}
PLAYERS_COMMANDS: dict[str, type[Command]] = {
    command.__name__.lower(): command
    for command in (
        *(Join, Leave, Assign, Play, Suggest, Wait, Hint, Chat, Autoplay, Accept, Roll, Double, Take, Drop),
        *(Resign, Takeback, Decline, Cover, Pause, Abandon, Abort, Playout, Rematch),
    )
} | {"name": NameSeat, "pace": SetPace}


def invited_ids(request: OpenTable | Command) -> list[str]:
    """The players whom the request invites. Its circumstances must say who they are."""
    choices = (
        request.seats.values()
        if isinstance(request, OpenTable)
        else [request.to]
        if isinstance(request, Assign)
        else []
    )
    return [choice.removeprefix(INVITED) for choice in choices if choice.startswith(INVITED)]


def bot_level(choice: str) -> int:
    return int(choice.removeprefix("bot:"))
