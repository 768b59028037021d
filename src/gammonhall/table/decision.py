"""A command being decided: who sent it and when, and the events that it has caused so far."""

from __future__ import annotations

import math
import secrets
from collections.abc import Callable, Mapping
from typing import Any, Protocol

from msgspec import Struct
from msgspec.structs import replace

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.i18n.words import named, say
from gammonhall.rules import Dice, Outcome, Play, Rules, fair
from gammonhall.rules.errors import quoted
from gammonhall.rules.fair import Seed
from gammonhall.rules.model import Draw
from gammonhall.table.events import FORMAT, Ended, Entry, Event, MatchStopped, Played
from gammonhall.table.evolve import evolve, played
from gammonhall.table.limits import NEXT_GAME_AFTER
from gammonhall.table.presence import Presence, consent_lapses
from gammonhall.table.state import NOTHING, Game, Table
from gammonhall.table.values import Ending, Player


class Chance(Protocol):
    """Where a game's openings and dice come from. The `fair` module is the real one."""

    def opening_draw(self, key: bytes) -> Draw: ...

    def turn_dice(self, key: bytes, turn: int) -> Dice: ...


def _new_seed() -> Seed:
    return Seed(secrets.token_hex(32))


class Circumstances(Struct, frozen=True):
    """Everything from outside the table that a decision depends on."""

    now: float
    player: Player | None = None
    """None when the server or a bot acts."""
    seed: Seed | None = None
    presence: Presence = Presence()
    chance: Chance = fair
    arrived: float | None = None
    """When the command reached the server. A play is not charged for its wait there."""
    invited: Mapping[str, Player] = NOTHING
    """By id, the players whom the command invites."""
    new_seed: Callable[[], Seed] = _new_seed
    """For a game that follows by itself."""


def check_engine(rules: Rules[Any]) -> None:
    if not rules.has_engine:
        raise InvalidError(rules.why_no_engine())


class Decision:
    def __init__(self, table: Table, given: Circumstances) -> None:
        self.table = table
        self.given = given
        self.now = given.now
        self.player_id = given.player.id if given.player else None
        self.events: list[Event] = []
        self.sequel: Decision | None = None
        """The opening of the next game's table, which must be stored together with this."""

    @property
    def entry(self) -> Entry:
        return Entry(FORMAT, self.now, tuple(self.events), self.player_id)

    @property
    def player(self) -> Player:
        if self.given.player is None:
            raise NotYoursError(say("Only a person can do that."))
        return self.given.player

    @property
    def seed(self) -> Seed:
        if self.given.seed is None:
            raise NotYoursError(say("A seat needs a share in the dice."))
        return self.given.seed

    def emit(self, event: Event) -> None:
        self.events.append(event)
        self.table = evolve(self.table, event, self.now)

    def emit_play(self, play: Play[Any], by: str | None = None, refund: float = 0.0) -> None:
        event = Played(str(play), str(play.result), by, refund)
        self.events.append(event)
        self.table = played(self.table, event, self.now, play.result)

    def end(self, result: Outcome, ending: Ending | None = None) -> None:
        next_at = self.now + NEXT_GAME_AFTER if replace(self.table, result=result).match_goes_on else None
        self.emit(Ended(result.winner, result.points, result.reason, ending or Ending(), next_at))
        self.stop_match_if_anybody_is_gone()

    def stop_match_if_anybody_is_gone(self) -> None:
        """For good: a ban that is lifted days later must not start a clock. An event's match goes on regardless."""
        if self.table.interval and self.table.removed and not self.table.setup.event:
            self.emit(MatchStopped())

    def known_seat(self, seat: str) -> str:
        if seat not in self.table.seats:
            raise InvalidError(
                say(
                    "There is no seat {text}; this table has {choices}.",
                    text=quoted(seat),
                    choices=", ".join(self.table.seats),
                )
            )
        return seat

    def own_seats(self) -> tuple[str, ...]:
        if seats := self.table.seats_of(self.player_id):
            return seats
        raise NotYoursError(say("You have no seat at this table."))

    def own_seat(self, chosen: str | None) -> str:
        """The caller's seat, which they must name if they sit on both teams."""
        seats = self.own_seats()
        if chosen is None:
            if len(set(map(self.table.rules.team_of, seats))) > 1:
                raise InvalidError(
                    say("You sit on both teams, so say which seat this is for: {choices}.", choices=", ".join(seats))
                )
            return seats[0]
        if self.known_seat(chosen) not in seats:
            raise NotYoursError(say("{seat} is not your seat.", seat=named(chosen)))
        return chosen

    def running_game(self, refund: float = 0.0) -> tuple[Game, str]:
        """The game, if it is being played, and the seat on turn."""
        game, clock = self.table.game, self.table.clock
        if self.table.result:
            raise NotNowError(say("The game is over."))
        if game is None or game.mover is None:
            raise NotNowError(say("The game has not started: a seat is still open."))
        if clock and (deadline := clock.deadline) is not None and self.now - refund >= deadline:
            raise NotNowError(say("The game is over: {seat}'s time has run out.", seat=named(game.mover)))
        return game, game.mover

    def current_turn(self, turn: int, refund: float = 0.0) -> tuple[Game, str]:
        game, mover = self.running_game(refund)
        if turn != game.turn:
            raise NotNowError(
                say("That is for turn {turn}, but the table is at turn {other_turn}.", turn=turn, other_turn=game.turn)
            )
        return game, mover

    def team_agrees(self, seat: str, asker: str | None) -> bool:
        """Whether no partner is left to ask (G14), given the seat that has asked already, if any."""
        return self.now >= consent_lapses(self.table, self.given.presence, seat, asker and self.table.owner(asker))

    def check_in_players_hands(self) -> None:
        if self.table.played_out_from and self.player_id:
            raise NotNowError(say("The game is being played out."))

    def wait_until(self, allowed: float) -> None:
        if self.now < allowed:
            raise NotNowError(say("That will be possible in {seconds} s.", seconds=math.ceil(allowed - self.now)))
