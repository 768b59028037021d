"""A table at one moment. It never changes: an event makes a new one that shares the untouched parts."""

from __future__ import annotations

from collections.abc import Mapping
from types import MappingProxyType
from typing import Any, Literal, TypeVar

from msgspec import Struct

from gammonhall.rules import Dice, Outcome, Rules
from gammonhall.rules.fair import Seed
from gammonhall.rules.lineup import Lineup
from gammonhall.rules.stakes import Cube, Stakes
from gammonhall.rules.stakes_question import CubeDecision
from gammonhall.table.clock import Clock
from gammonhall.table.limits import BEST_BOT
from gammonhall.table.names import seat_names
from gammonhall.table.values import (
    Ending,
    HowDropped,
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

NOTHING: Mapping[Any, Any] = MappingProxyType({})
V = TypeVar("V")


def with_entry(mapping: Mapping[str, V], key: str, value: V | None) -> Mapping[str, V]:
    """None takes the key out."""
    others = {other: kept for other, kept in mapping.items() if other != key}
    return others if value is None else {**others, key: value}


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
    doubled_to: int | None = None
    """The cube's value, if a double was taken before this roll."""
    automatic: bool = False
    """Played out (M7), or played for a person at their wish."""


class Game(Struct, frozen=True):
    key: bytes
    start: str
    opening_rolls: tuple[Dice, ...]
    started: float
    position: Any
    text: str
    """The position in notation."""
    stakes: Stakes
    turns: tuple[Turn, ...] = ()
    turn: int = 1
    """The number of the one that follows those."""
    dice: Dice | None = None
    decision: CubeDecision | None = None
    """What must be settled before there are dice."""
    mover: str | None = None
    """The seat that must play these dice, or decide."""
    doubled_on: int = 0
    """The turn of the latest double."""
    taken_on: int = 0
    began: float = 0.0
    ready: float = 0.0
    taken_back: tuple[tuple[int, Turn], ...] = ()
    taken_back_at: float | None = None
    """Set until the next play."""
    seen_to: int = 0
    """The latest turn whose roll was shown before a takeback."""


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


class Interval(Struct, frozen=True):
    """Between two games of a match."""

    ends: float
    held_by: frozenset[str] = frozenset()
    seeds: Mapping[str, Seed] = NOTHING
    """By the id of each player who has given a share in the next dice."""


class Resignation(Struct, frozen=True):
    """A seat's request to its partner."""

    seat: str
    points: int | None = None
    """To offer, before the cube multiplies them. None for all that resigning costs."""


class Concession(Struct, frozen=True):
    """A team's offer to resign."""

    team: str
    points: int | None = None
    """As in `Resignation`."""
    seat: str | None = None
    """None for a team of bots."""


class DroppedResignation(Struct, frozen=True):
    seat: str
    how: HowDropped


class Table(Struct, frozen=True):
    setup: Setup
    rules: Rules[Any]
    lineup: Lineup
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
    interval: Interval | None = None
    match_stopped: bool = False
    pace: Pace = "normal"
    autoplay: frozenset[str] = frozenset()
    """The seats whose race is played for them."""
    playout_proposer: str | None = None
    """A seat, whose team has agreed to M7."""
    played_out_from: int | None = None
    concession: Concession | None = None
    declined_concession: Concession | None = None
    """A person's, until their team's next play."""
    bots_must_play_on: bool = False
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
    resignations: Mapping[str, Resignation] = NOTHING
    """By team."""
    acceptance: str | None = None
    """The seat that would accept the concession, and waits for its partner."""
    dropped_resignations: Mapping[str, DroppedResignation] = NOTHING
    """By team, until its next play."""
    playout_requests: Mapping[str, str] = NOTHING
    """By team, the seat that asks."""

    @property
    def status(self) -> Literal["waiting", "playing", "finished"]:
        return "finished" if self.result else "playing" if self.game else "waiting"

    @property
    def mover(self) -> str | None:
        return self.game.mover if self.game else None

    @property
    def plays_itself(self) -> bool:
        """Whether this turn is played out, or played for its person."""
        game = self.game
        if self.played_out_from:
            return True
        return bool(game and game.mover in self.autoplay and game.dice and self.rules.is_race(game.position))

    @property
    def person_to_move(self) -> str | None:
        """The id of the person whom the game waits for."""
        game = self.game
        if game is None or game.mover is None or ((self.played_out_from or self.autoplay) and self.plays_itself):
            return None
        if self.covers:
            return self.person_playing(game.mover)
        return self.people[game.mover].id if game.mover in self.people else None

    @property
    def stakes(self) -> Stakes:
        """With the score before this game."""
        if self.game:
            return self.game.stakes
        setup = self.setup
        score = {team: setup.score.get(seats[0], 0) for team, seats in self.lineup.teams.items()}
        return Stakes(setup.match_to, score, Cube() if setup.cube else None, setup.crawford)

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
        return self.setup.hints or self.against_bots

    @property
    def against_bots(self) -> bool:
        """Whether help is unfair to nobody: a team is all bots, and the game counts in no event."""
        bots = {seat for seat, sitter in self.seats.items() if sitter and sitter.bot}
        return bool(self.people) and not self.setup.event and any(map(bots.issuperset, self.lineup.teams.values()))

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
            for seat in self.lineup.teams[self.result.winner]:
                score[seat] += self.result.points
        return score

    @property
    def match_over(self) -> bool:
        return self.result is not None and self.stakes.after(self.result).winner is not None

    @property
    def match_goes_on(self) -> bool:
        """Whether this game is over, and its match needs another."""
        played = self.result is not None and self.result.reason != "aborted"
        return played and self.setup.match_to is not None and not (self.match_over or self.match_stopped)

    def forfeit_points(self, game: Game, loser: str) -> int:
        return self.rules.forfeit_points(game.position, loser) * game.stakes.value

    def conceded_points(self, game: Game, offer: Concession) -> int:
        full = self.forfeit_points(game, offer.team)
        return min(offer.points * game.stakes.value, full) if offer.points else full

    @property
    def awaiting_partners(self) -> list[str]:
        """The seats with a request that goes through once their partner agrees or is no longer present (G14)."""
        if not (self.resignations or self.playout_requests or self.acceptance):
            return []
        resigning = [request.seat for request in self.resignations.values()]
        return [*resigning, *self.playout_requests.values(), *filter(None, [self.acceptance])]

    @property
    def offer_to_bots(self) -> Concession | None:
        """A concession that no person is there to answer."""
        offer = self.concession
        if offer is None or any(map(self.person_playing, self.lineup.teams[self.rules.other_team(offer.team)])):
            return None
        return offer

    def owner(self, seat: str) -> str | None:
        """The id of the person whose seat it is."""
        person = self.people.get(seat)
        return person.id if person else None

    def seats_of(self, player: str | None) -> tuple[str, ...]:
        return self.held.get(player, ()) if player else ()

    def partners(self, seat: str) -> list[str]:
        return [other for other in self.lineup.teams[self.rules.team_of(seat)] if other != seat]

    def person_playing(self, seat: str) -> str | None:
        """The id of the person who makes the seat's plays just now; None if a bot does."""
        if seat not in self.covers:
            return self.people[seat].id if seat in self.people else None
        return None if self.covers[seat] == "bot" else next(filter(None, map(self.owner, self.partners(seat))))

    def bot_level(self, seat: str) -> int:
        """The level at which a bot plays or advises from this seat."""
        sitter = self.seats[seat]
        return sitter.bot if sitter and sitter.bot else BEST_BOT
