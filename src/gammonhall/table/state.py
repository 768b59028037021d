"""A table at one moment. It never changes: an event makes a new one that shares the untouched parts."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal

from msgspec import Struct

from gammonhall.rules import Dice, Outcome, Rules
from gammonhall.rules.fair import Seed
from gammonhall.table.clock import Clock
from gammonhall.table.limits import BEST_BOT
from gammonhall.table.names import seat_names
from gammonhall.table.values import (
    Ending,
    HowDropped,
    Message,
    Pause,
    Player,
    Setup,
    Sitter,
    Suggestion,
    TakebackRequest,
    Vacancy,
)

NOTHING: Mapping[Any, Any] = MappingProxyType({})


class Turn(Struct, frozen=True, gc=False):
    """A turn that has been played."""

    roller: str
    mover: str
    dice: Dice
    play: str
    position: str
    by: str | None
    suggestion: Suggestion | None
    blocked: str | None = None
    """For a passed turn, the rule that left it without a move."""


class Game(Struct, frozen=True):
    key: bytes
    start: str
    opening_rolls: tuple[Dice, ...]
    started: float
    position: Any
    text: str
    """The position in notation."""
    turns: tuple[Turn, ...] = ()
    dice: Dice | None = None
    mover: str | None = None
    """The seat that must play these dice."""
    began: float = 0.0
    ready: float = 0.0
    taken_back: tuple[tuple[int, Turn], ...] = ()
    taken_back_at: float | None = None
    """Set until the next play."""

    @property
    def turn(self) -> int:
        return len(self.turns) + 1


class Conversation(Struct, frozen=True):
    """The messages that share one set of readers. Counted apart, so that no number betrays another's traffic."""

    count: int = 0
    recent: tuple[Message, ...] = ()


class RematchOffer(Struct, frozen=True):
    swap: bool
    bot: int | None
    """The level of the bots that replace those who have left."""
    seeds: Mapping[str, Seed]
    """By the id of each player who has agreed."""


class DroppedResignation(Struct, frozen=True):
    seat: str
    how: HowDropped


class Table(Struct, frozen=True):
    setup: Setup
    rules: Rules[Any]
    opened: float
    changed: float
    """When a seat last changed, or the game started or ended."""
    named: frozenset[str]
    """The ids of everybody whose name is in the log."""
    seats: Mapping[str, Sitter | None]
    people: Mapping[str, Player] = NOTHING
    """By seat, for the seats that people have."""
    held: Mapping[str, tuple[str, ...]] = NOTHING
    """Each person's seats, by their id."""
    reserved: Mapping[str, Player] = NOTHING
    vacated: Mapping[str, Vacancy] = NOTHING
    watchers: frozenset[str] = frozenset()
    """Those known to have had the page open since they sat down, which programs need not."""
    removed: frozenset[str] = frozenset()
    """Those who have been banned or deleted."""
    covers: Mapping[str, str] = NOTHING
    """Who plays each absent person's seat: `partner` or `bot`."""
    game: Game | None = None
    clock: Clock | None = None
    result: Outcome | None = None
    ending: Ending = Ending()
    takeback: TakebackRequest | None = None
    pause: Pause | None = None
    rematch: RematchOffer | None = None
    next: str | None = None
    last_played: Mapping[str, float] = NOTHING
    last_wrote: Mapping[str, float] = NOTHING
    """In the table's own chat."""
    # What follows is secret from the other team, and so must be everything that is computed from it.
    last_acted: Mapping[str, float] = NOTHING
    chat: Mapping[tuple[str, ...] | None, Conversation] = NOTHING
    messages_sent: Mapping[str, int] = NOTHING
    suggestion: Suggestion | None = None
    hint_asked: bool = False
    waiting_teams: frozenset[str] = frozenset()
    resignations: Mapping[str, str] = NOTHING
    """By team, the seat that asks."""
    dropped_resignations: Mapping[str, DroppedResignation] = NOTHING
    """By team, until its next play."""

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        return "finished" if self.result else "playing" if self.game else "waiting"

    @property
    def mover(self) -> str | None:
        return self.game.mover if self.game else None

    @property
    def slow_turn(self) -> float | None:
        """In a slow game, the seconds that each turn may take."""
        control = self.setup.time_control
        return control.initial if control and control.days else None

    @property
    def timed(self) -> bool:
        """Whether a clock would soon run down on somebody who is not there."""
        return self.clock is not None and not self.slow_turn

    @property
    def hints(self) -> bool:
        """Against bots alone a hint is unfair to nobody."""
        bots = {seat for seat, sitter in self.seats.items() if sitter and sitter.bot}
        return self.setup.hints or (
            bool(self.people) and not self.setup.rated and any(map(bots.issuperset, self.rules.teams.values()))
        )

    @property
    def names(self) -> dict[str, str]:
        return seat_names(self.seats)

    @property
    def paused_at(self) -> float | None:
        return self.pause.agreed_at if self.pause else None

    @property
    def seeds(self) -> list[tuple[str | None, Seed]]:
        """What the dice derive from: each person's seed at their first seat, or the host's among bots alone."""
        first_seats: dict[Seed, str] = {}
        for seat, sitter in self.seats.items():
            if sitter and sitter.seed:
                first_seats.setdefault(sitter.seed, seat)
        return [(seat, seed) for seed, seat in first_seats.items()] or [(None, self.setup.host_seed)]

    @property
    def score(self) -> dict[str, int]:
        """By seat, over the series and this game."""
        score = {seat: self.setup.score.get(seat, 0) for seat in self.seats}
        if self.result and self.result.winner:
            for seat in self.rules.teams[self.result.winner]:
                score[seat] += self.result.points
        return score

    @property
    def match_over(self) -> bool:
        return self.setup.match_to is not None and max(self.score.values()) >= self.setup.match_to

    def owner(self, seat: str) -> str | None:
        """The id of the person whose seat it is."""
        person = self.people.get(seat)
        return person.id if person else None

    def seats_of(self, player: str | None) -> tuple[str, ...]:
        return self.held.get(player, ()) if player else ()

    def partners(self, seat: str) -> list[str]:
        return [other for other in self.rules.teams[self.rules.team_of(seat)] if other != seat]

    def person_playing(self, seat: str) -> str | None:
        """The id of the person who makes the seat's plays just now; None if a bot does."""
        if seat not in self.covers:
            return self.owner(seat)
        return None if self.covers[seat] == "bot" else next(filter(None, map(self.owner, self.partners(seat))))

    def bot_level(self, seat: str) -> int:
        """The level at which a bot plays or advises from this seat."""
        sitter = self.seats[seat]
        return sitter.bot if sitter and sitter.bot else BEST_BOT
