"""Removing what nobody will come back for, a little at a time."""

from sqlalchemy import Connection, delete, or_, select

from gammonhall.store.schema.accounts import accounts, operator_links
from gammonhall.store.schema.clubs import club_members
from gammonhall.store.schema.coach import solvers
from gammonhall.store.schema.core import bulletins, counters, log, members, players, tables, timers, tokens
from gammonhall.store.schema.moderation import sanctions
from gammonhall.store.schema.tournaments import participants

BATCH = 200


def expired(connection: Connection, now: float, bulletins_before: float) -> None:
    connection.execute(delete(tokens).where(tokens.c.expires < now))
    connection.execute(delete(operator_links).where(operator_links.c.expires < now))
    connection.execute(delete(counters).where(counters.c.expires < now))
    connection.execute(delete(bulletins).where(bulletins.c.at < bulletins_before))


def idle_guests(connection: Connection, unused_before: float, any_before: float) -> list[str]:
    """Guests who never came to a table, tournament, club or puzzle, and those whom no browser remembers any more."""
    places = members, participants, club_members, solvers
    never_played = ~or_(*(select(table).where(table.c.player_id == players.c.id).exists() for table in places))
    kept = [select(table).where(table.c.player_id == players.c.id).exists() for table in (accounts, sanctions)]
    query = select(players.c.id).where(players.c.active < unused_before, ~kept[0], ~kept[1])
    return list(connection.scalars(query.where(never_played | (players.c.active < any_before)).limit(BATCH)))


def remove_players(connection: Connection, ids: list[str], inactive_since: float) -> None:
    connection.execute(delete(players).where(players.c.id.in_(ids), players.c.active < inactive_since))


def remove_tables(connection: Connection, status: str, before: float) -> int:
    old = select(tables.c.id).where(tables.c.status == status, tables.c.changed < before).limit(BATCH)
    ids = connection.scalars(old).all()
    for key in (log.c.table_id, timers.c.table_id, tables.c.id):
        connection.execute(delete(key.table).where(key.in_(ids)))
    return len(ids)
