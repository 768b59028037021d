"""Deleting a player, and then taking their name out of the logs, a table at a time."""

from collections.abc import Callable

from sqlalchemy import Connection, delete, select, update

from gammonhall.store import bulletins
from gammonhall.store.engine import upsert
from gammonhall.store.schema.accounts import erasures
from gammonhall.store.schema.core import log, members, players, tables


def begin(connection: Connection, player_id: str) -> None:
    """Everything that hangs on the player goes now. The note that remains outlives a crash in the rest."""
    connection.execute(delete(players).filter_by(id=player_id))
    connection.execute(upsert(connection, erasures).values(player_id=player_id).on_conflict_do_nothing())
    bulletins.post(connection, bulletins.PLAYER, player_id)


def pending(connection: Connection) -> list[str]:
    return list(connection.scalars(select(erasures.c.player_id)))


def tables_naming(connection: Connection, player_id: str) -> list[str]:
    return list(connection.scalars(select(members.c.table_id).filter_by(player_id=player_id)))


def rewrite(connection: Connection, table_id: str, player_id: str, without_player: Callable[[str], str]) -> bool:
    """Whether the table still named the player."""
    changed = False
    naming = select(log.c.seq, log.c.entry).where(log.c.table_id == table_id, log.c.entry.contains(player_id))
    for seq, entry in connection.execute(naming).all():
        if (rewritten := without_player(entry)) != entry:
            changed = True
            connection.execute(update(log).filter_by(table_id=table_id, seq=seq).values(entry=rewritten))
    summary = connection.scalar(select(tables.c.summary).filter_by(id=table_id).with_for_update())
    if summary and without_player(summary) != summary:
        changed = True
        connection.execute(update(tables).filter_by(id=table_id).values(summary=without_player(summary)))
    if changed:
        bulletins.post(connection, bulletins.TABLE, table_id)
    return changed


def finish(connection: Connection, player_id: str) -> None:
    connection.execute(delete(erasures).filter_by(player_id=player_id))
