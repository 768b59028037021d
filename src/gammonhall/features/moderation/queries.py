"""Blocks, reports and sanctions."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Column, ColumnElement, Connection, delete, func, literal, select, update

from gammonhall.store import news
from gammonhall.store.engine import upsert
from gammonhall.store.paging import Page, page
from gammonhall.store.players import operators
from gammonhall.store.schema.accounts import accounts
from gammonhall.store.schema.core import players
from gammonhall.store.schema.moderation import blocks, former_players, reports, sanctions


class Report(NamedTuple):
    id: str
    reporter_id: str
    author_id: str
    table_id: str
    channel: str
    text: str
    reason: str
    at: float


def block(connection: Connection, player_id: str, blocked_id: str) -> None:
    connection.execute(
        upsert(connection, blocks).values(player_id=player_id, blocked_id=blocked_id).on_conflict_do_nothing()
    )


def unblock(connection: Connection, player_id: str, blocked_id: str) -> None:
    connection.execute(delete(blocks).filter_by(player_id=player_id, blocked_id=blocked_id))


def blocked_by(connection: Connection, player_id: str) -> list[str]:
    return list(connection.scalars(select(blocks.c.blocked_id).filter_by(player_id=player_id)))


def blocks_among(connection: Connection, ids: Collection[str]) -> set[tuple[str, str]]:
    """Each as who blocks, and whom."""
    query = select(blocks).where(blocks.c.player_id.in_(ids), blocks.c.blocked_id.in_(ids))
    return {(row.player_id, row.blocked_id) for row in connection.execute(query)}


def add_report(connection: Connection, report: Report) -> None:
    connection.execute(upsert(connection, reports).values(report._asdict()).on_conflict_do_nothing())


def open_reports(connection: Connection, after: str | None) -> Page:
    return page(connection, select(reports), reports.c.at, reports.c.id, after)


def reports_by(connection: Connection, player_id: str) -> list[Report]:
    return [Report(*row) for row in connection.execute(select(reports).filter_by(reporter_id=player_id))]


def dismiss_report(connection: Connection, report_id: str) -> bool:
    return bool(connection.execute(delete(reports).filter_by(id=report_id)).rowcount)


def sanction(connection: Connection, player_id: str, now: float, /, **values: object) -> None:
    """Set `banned` or `muted_until`, and leave the other as it is."""
    new = {"player_id": player_id, "banned": False, "muted_until": 0.0, "at": now, **values}
    statement = upsert(connection, sanctions).values(new)
    connection.execute(statement.on_conflict_do_update(index_elements=["player_id"], set_={"at": now, **values}))


def in_force(connection: Connection, now: float, after: str | None) -> Page:
    query = select(sanctions).where(sanctions.c.banned | (sanctions.c.muted_until > now))
    return page(connection, query, sanctions.c.at, sanctions.c.player_id, after)


def tell_operators(connection: Connection) -> None:
    for operator in operators(connection):
        news.nudge(connection, operator, "moderation")


def outlast(connection: Connection, player_id: str, now: float) -> None:
    """For a player who is about to be deleted: keep their name if they are banned or reported, and drop their words."""
    connection.execute(update(reports).filter_by(reporter_id=player_id).values(reason=""))
    connection.execute(delete(sanctions).filter_by(player_id=player_id, banned=False))
    connection.execute(update(sanctions).filter_by(player_id=player_id).values(muted_until=0.0))
    kept = select(players.c.id, players.c.name, accounts.c.name_key, accounts.c.shape_key, literal(now))
    kept = kept.outerjoin(accounts).where(players.c.id == player_id, _is_accused(players.c.id))
    connection.execute(former_players.insert().from_select(list(former_players.c), kept))
    tell_operators(connection)


def former_names(connection: Connection, ids: Collection[str]) -> dict[str, str]:
    rows = connection.execute(select(former_players).where(former_players.c.player_id.in_(ids)))
    return {row.player_id: row.name for row in rows}


def forget_former(connection: Connection, deleted_before: float) -> None:
    """Those who were deleted long ago or stand accused no more, and whatever is held against nobody."""
    over = (former_players.c.at < deleted_before) | ~_is_accused(former_players.c.player_id)
    connection.execute(delete(former_players).where(over))
    for subject in (reports.c.author_id, sanctions.c.player_id):
        known = [select(key).where(key == subject).exists() for key in (players.c.id, former_players.c.player_id)]
        connection.execute(delete(subject.table).where(~known[0], ~known[1]))


def _is_accused(player_id: Column[str]) -> ColumnElement[bool]:
    banned = select(sanctions).where(sanctions.c.player_id == player_id, sanctions.c.banned)
    return banned.exists() | select(reports).where(reports.c.author_id == player_id).exists()


def count_blocks(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(func.count()).select_from(blocks).filter_by(player_id=player_id)) or 0
