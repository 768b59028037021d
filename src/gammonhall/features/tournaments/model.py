"""A tournament as it is stored: one document. It names players by id alone, so deleting one needs no rewriting."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from gammonhall.rules import Rules, variant
from gammonhall.rules.lineup import Lineup, lineup_of
from gammonhall.rules.stakes import MAX_MATCH
from gammonhall.table.commands import Body, ClockChoice
from gammonhall.table.limits import BEST_BOT, DAY
from gammonhall.table.text import MessageText

MAX_ENTRANTS = 500
MAX_ROUNDS = 30
MAX_ORGANISERS = 8
MAX_LOG = 1000
MAX_TITLE = 60

Title = Annotated[MessageText, Field(max_length=MAX_TITLE)]
Seconds = Annotated[float, Field(ge=0, le=30 * DAY)]


class Schedule(Body):
    """What an organiser can still change later."""

    model_config = ConfigDict(extra="forbid")

    name: Title
    rounds: Annotated[int, Field(ge=1, le=MAX_ROUNDS)] | None = None
    public: bool = False
    starts_at: Annotated[float, Field(ge=0, le=2**32)] | None = None
    break_seconds: Seconds | None = 120
    """None leaves the start of every round to the organiser."""
    forfeit_seconds: Annotated[Seconds, Field(ge=30)] | None = 300
    round_seconds: Annotated[Seconds, Field(ge=30)] | None = None


class Options(Schedule):
    variant: str = Field(max_length=40)
    format: Literal["mixer", "swiss", "knockout"]
    clock: ClockChoice | None = None
    match_to: Annotated[int, Field(ge=1, le=MAX_MATCH)] | None = None
    cube: bool = False
    doubles: bool = False
    rated: bool = False
    fill: Literal["bots", "byes"] = "bots"
    """What a mixer does about a last table that is not full."""
    bot_level: int = Field(default=3, ge=1, le=BEST_BOT)
    consolation: bool = False
    bot_accounts: bool = False


class Entrant(BaseModel):
    """A player or a fixed pair. It is known by its place in the list of entrants."""

    players: list[str]
    withdrawn: bool = False
    strength: float = 0.0


class Result(BaseModel):
    winner: Literal[0, 1] | None
    """The side. None is a draw, unless the game is void."""
    margin: int = 0
    how: Literal["played", "forfeit", "entered", "void", "bye"] = "played"


class Game(BaseModel):
    """Two sides, in the order of the game's teams. A bye is one too, so that it has its place in a bracket."""

    sides: list[list[int]]
    seats: dict[str, str | None] = {}
    """None is a bot."""
    table: str | None = None
    current: str | None = None
    """The table now in use, which in a match is a later one. None once there is nothing more to do at it."""
    real_board: bool = False
    opening: str | None = None
    edge: float = 0.0
    """By how much the opening favours the first side, in winning chance."""
    consolation: bool = False
    result: Result | None = None

    @property
    def is_bye(self) -> bool:
        return not self.seats

    def side(self, *, won: bool) -> list[int]:
        winner = self.result.winner if self.result else None
        return [] if winner is None else self.sides[winner if won else 1 - winner]


class Round(BaseModel):
    games: list[Game]
    began: float
    ended: float | None = None

    @property
    def tables(self) -> list[Game]:
        """The first is table 1."""
        return [game for game in self.games if not game.is_bye]


class LogLine(BaseModel):
    at: float
    what: Literal["result", "corrected", "real_board", "forfeit", "removed", "substituted", "organiser", "ended"]
    by: str | None = None
    round: int | None = None
    table: int | None = None
    players: list[str] = []


class Tournament(BaseModel):
    id: str
    options: Options
    organisers: list[str]
    created: float
    changed: float
    version: int = 0
    finished: bool = False
    entrants: list[Entrant] = []
    waiting: dict[str, str | None] = {}
    """Those who need a partner, and whom each has named."""
    no_device: list[str] = []
    barred: list[str] = []
    contributions: dict[str, list[str]] = {}
    """By player, a seed's hash and their contribution to that seed."""
    codes: dict[str, str] = {}
    """By the hash of a link's code, the player whose place it gives, or "" to become an organiser."""
    rounds: list[Round] = []
    log: list[LogLine] = []

    @property
    def rules(self) -> Rules[Any]:
        return variant(self.options.variant)

    @property
    def lineup(self) -> Lineup:
        return lineup_of(self.rules, self.options.doubles)

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        return "finished" if self.finished else "playing" if self.rounds else "waiting"

    @property
    def team_size(self) -> int:
        return len(self.lineup.seats) // 2

    @property
    def in_pairs(self) -> bool:
        return self.team_size > 1 and self.options.format != "mixer"

    @property
    def active(self) -> list[int]:
        return [number for number, entrant in enumerate(self.entrants) if not entrant.withdrawn]

    @property
    def games(self) -> list[Game]:
        return [game for round_ in self.rounds for game in round_.games]

    @property
    def round_in_play(self) -> Round | None:
        return self.rounds[-1] if self.rounds and self.rounds[-1].ended is None else None

    @property
    def planned_rounds(self) -> int:
        """Unless the organiser has said: enough for one entrant to win them all, and for a mixer at least three."""
        options = self.options
        if options.format == "knockout":
            return (max(2 * len(self.rounds[0].games) if self.rounds else len(self.active), 2) - 1).bit_length()
        entrants = len(self.entrants) if self.rounds else len(self.active)
        return options.rounds or max((entrants - 1).bit_length(), 3 if options.format == "mixer" else 1)

    @property
    def players(self) -> set[str]:
        """Everybody whom it names."""
        named = {*self.organisers, *self.waiting, *self.waiting.values()}
        named.update(player for entrant in self.entrants for player in entrant.players)
        named.update(player for game in self.games for player in game.seats.values())
        named.update(player for line in self.log for player in (line.by, *line.players))
        return {player for player in named if player}

    def entrant_of(self, player_id: str | None) -> Entrant | None:
        return next((entrant for entrant in self.entrants if player_id in entrant.players), None)

    def players_of(self, side: list[int]) -> list[str]:
        return [player for number in side for player in self.entrants[number].players]

    def note(self, line: LogLine) -> None:
        self.log = [*self.log[1 - MAX_LOG :], line]
