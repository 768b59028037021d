"""Who is at a table, and what the others may do about somebody who is not."""

from collections.abc import Mapping

from msgspec import Struct

from gammonhall.table.limits import ABANDON_AFTER, ABORT_AFTER, COVER_AFTER, PRESENT_AFTER_ACTING
from gammonhall.table.state import NOTHING, Table


class Presence(Struct, frozen=True):
    connected: frozenset[str] = frozenset()
    left: Mapping[str, float] = NOTHING
    """When each player's last connection closed."""
    since: float = 0.0
    """Nothing is known about earlier times, so nobody has been away for longer."""


def has_a_say(table: Table, presence: Presence, player: str, now: float) -> bool:
    """Whether a resignation waits for this player (G14)."""
    if table.slow_turn:
        return True
    return player in presence.connected or now - table.last_acted.get(player, float("-inf")) < PRESENT_AFTER_ACTING


def cover_times(table: Table, presence: Presence, player: str | None) -> dict[str, float]:
    """For each partner who is away, when the player may take their seat over."""
    times = {}
    for own in table.seats_of(player):
        for seat in table.partners(own):
            owner = table.owner(seat)
            away = _away_since(table, presence, owner) if owner != player else None
            if away is None:
                continue
            if seat in table.covers:
                times[seat] = 0.0
            elif not table.slow_turn:
                times[seat] = away + COVER_AFTER
            elif table.game and table.mover == seat and not table.paused_at:
                # Being away is normal in a slow game; what counts is letting half of one's turn go by.
                times[seat] = table.game.began + table.slow_turn / 2
    return times


def abandon_time(table: Table, presence: Presence, player: str | None) -> float | None:
    """When the player may claim the game, if it has no clock and the opponent on turn is away."""
    game = table.game
    if table.clock or game is None or game.mover is None:
        return None
    away = _away_since(table, presence, table.person_playing(game.mover))
    if away is None or {table.rules.team_of(seat) for seat in table.seats_of(player)} != {
        table.rules.other_team(table.rules.team_of(game.mover))
    }:
        return None
    return max(away, game.began) + ABANDON_AFTER


def abort_time(table: Table, presence: Presence, player: str | None) -> float | None:
    """When the player may call the game off, if somebody else is on their first turn."""
    game = table.game
    if game is None or game.mover is None or table.paused_at:
        return None
    person = table.person_playing(game.mover)
    if person is None or person == player or person in table.last_played or not table.seats_of(player):
        return None
    return game.began + table.slow_turn / 2 if table.slow_turn else max(game.began, presence.since) + ABORT_AFTER


def _away_since(table: Table, presence: Presence, player: str | None) -> float | None:
    # Plays count and other commands do not: opponents see this, and must not learn of team traffic from it.
    if player is None or player in presence.connected or table.game is None or table.result:
        return None
    return max(presence.left.get(player, presence.since), table.last_played.get(player, table.game.started))
