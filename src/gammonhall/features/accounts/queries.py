"""The players whose tables have yet to follow a change, and taking a name out of a table's log."""

from collections.abc import Callable

from sqlalchemy import Connection, delete, select, update

from gammonhall.store import bulletins
from gammonhall.store.schema.accounts import changed_players
from gammonhall.store.schema.core import log, members, tables


def any_due(connection: Connection, now: float) -> bool:
    return connection.execute(select(changed_players).where(changed_players.c.due <= now).limit(1)).first() is not None


def claim_due(connection: Connection, now: float, lease: float) -> list[str]:
    claim = update(changed_players).where(changed_players.c.due <= now).values(due=lease)
    return list(connection.scalars(claim.returning(changed_players.c.player_id)))


def finish(connection: Connection, player_id: str, lease: float) -> None:
    """Unless the player has changed again since the claim."""
    connection.execute(delete(changed_players).filter_by(player_id=player_id, due=lease))


def tables_naming(connection: Connection, player_id: str, most: int | None = None) -> list[str]:
    """The unfinished first, and the latest first."""
    query = select(members.c.table_id).filter_by(player_id=player_id)
    return list(connection.scalars(query.order_by(members.c.finished, members.c.changed.desc()).limit(most)))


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
