"""Who is at a table, and what the others may do about somebody who is not."""

from collections.abc import Mapping
from math import inf

from msgspec import Struct

from gammonhall.table.limits import (
    ABANDON_AFTER,
    ABORT_AFTER,
    ABORT_CONNECTED_AFTER,
    COME_BACK_WITHIN,
    COVER_AFTER,
    COVER_BEFORE_FLAG,
    PRESENT_AFTER_ACTING,
)
from gammonhall.table.state import NOTHING, Table
from gammonhall.table.values import Player


class Presence(Struct, frozen=True):
    connected: frozenset[str] = frozenset()
    left: Mapping[str, float] = NOTHING
    """When each player's last connection closed."""
    since: float = 0.0
    """Nothing is known about earlier times, so nobody has been away for longer."""

    def last_seen(self, player: str) -> float:
        return inf if player in self.connected else self.left.get(player, self.since)


NOBODY = Presence()


def is_connected(table: Table, presence: Presence, player: str) -> bool:
    return player in presence.connected and player not in table.removed


def awaited(table: Table, presence: Presence) -> list[Player]:
    """The connected players whose coming changes the table, and for whom the server must send `Return`."""
    if table.status == "waiting" and table.timed:
        held_up = all(table.seats.values())
        people = [person for person in table.people.values() if held_up or person.id not in table.watchers]
    else:
        people = [table.people[seat] for seat in table.covers]
    return [person for person in dict.fromkeys(people) if is_connected(table, presence, person.id)]


def closed_pages(table: Table, presence: Presence) -> dict[str, float]:
    """The players with whom a timed game must not start, each with the time by which a reload would be over."""
    closed = (player for player in table.held if player in table.watchers and player not in presence.connected)
    return {player: presence.last_seen(player) + COME_BACK_WITHIN for player in closed}


def consent_lapses(table: Table, presence: Presence, seat: str, agreed: str | None = None) -> float:
    """When the last of the partners whom this seat's request waits for is no longer present (G14)."""

    def present_until(player: str) -> float:
        if table.slow_turn or player in presence.connected:
            return inf
        return table.last_acted.get(player, -inf) + PRESENT_AFTER_ACTING

    partners = set(filter(None, map(table.owner, table.partners(seat)))) - {table.owner(seat), agreed} - table.removed
    return max(map(present_until, partners), default=-inf)


def consent_time(table: Table, presence: Presence, seat: str) -> float:
    """When the seat's request goes through by itself. After a restart, pages need a moment to connect again."""
    return max(consent_lapses(table, presence, seat), presence.since + COME_BACK_WITHIN)


def cover_times(table: Table, presence: Presence, player: str | None) -> dict[str, float]:
    """For each partner who is away, when the player may take their seat over."""
    times, clock = {}, table.clock
    for own in table.seats_of(player):
        for seat in table.partners(own):
            owner = table.owner(seat)
            away = _away_since(table, presence, owner) if owner != player else None
            if away is None:
                continue
            flag = (clock.deadline if clock and table.mover == seat else None) or inf
            if seat in table.covers or owner in table.removed:
                times[seat] = 0.0
            elif not table.slow_turn:
                times[seat] = min(away + COVER_AFTER, flag - COVER_BEFORE_FLAG)
            elif table.game and table.mover == seat and not table.paused_at:
                # Being away is normal in a slow game; what counts is letting half of one's turn go by.
                times[seat] = min(table.game.began + table.slow_turn / 2, flag - table.slow_turn / 2)
    return times


def abandon_time(table: Table, presence: Presence, player: str | None) -> float | None:
    """When the player may claim the game: the opponent on turn is away with no clock to run out, or gone for good."""
    game, rules = table.game, table.rules
    if game is None or game.mover is None or table.paused_at:
        return None
    if set(map(rules.team_of, table.seats_of(player))) != {rules.other_team(rules.team_of(game.mover))}:
        return None
    person = table.person_to_move
    if person in table.removed:
        return 0.0
    away = None if table.clock else _away_since(table, presence, person)
    return None if away is None else max(away, game.began) + ABANDON_AFTER


def never_played(table: Table, player: str | None) -> str | None:
    """The seat for whose missing first play this player could call the game off."""
    if table.mover is None or table.paused_at or table.played_out_from or not table.seats_of(player):
        return None
    if table.setup.event or (table.setup.rated and table.setup.earlier):
        return None
    suspects = [(seat, person.id) for seat, person in table.people.items() if person.id in table.removed]
    for seat, person in [*suspects, (table.mover, table.person_to_move)]:
        if person not in (None, player) and person not in table.last_played:
            return seat
    return None


def abort_time(table: Table, presence: Presence, player: str | None) -> float | None:
    """When the player may call the game off, if somebody else has not made their first play."""
    game, seat = table.game, never_played(table, player)
    if game is None or seat is None:
        return None
    if table.owner(seat) in table.removed and table.owner(seat) not in table.last_played:
        return 0.0
    person = table.person_playing(seat) or ""
    waited = game.began + table.slow_turn / 2 if table.slow_turn else max(game.began, presence.since) + ABORT_AFTER
    if person not in presence.connected:
        return max(waited, presence.last_seen(person) + COME_BACK_WITHIN)
    if player in map(table.owner, table.partners(seat)):
        return max(waited, table.last_acted.get(person, 0.0) + ABORT_AFTER)
    # Opponents may not learn whether the player is busy with a partner, so they assume it. A clock sets its own limit.
    return None if table.clock else max(game.began, table.last_wrote.get(person, 0.0)) + ABORT_CONNECTED_AFTER


def _away_since(table: Table, presence: Presence, player: str | None) -> float | None:
    # Plays count and other commands do not: opponents see this, and must not learn of team traffic from it.
    if player is None or is_connected(table, presence, player) or table.game is None or table.result:
        return None
    return max(presence.left.get(player, presence.since), table.last_played.get(player, table.game.started))
