"""Counts of the dice in finished games: a row for each person in each game, and one for its bots."""

from collections.abc import Mapping

from sqlalchemy import ColumnElement, Connection, exists, func, select

from gammonhall.store.engine import upsert
from gammonhall.store.schema.core import players, tables
from gammonhall.store.schema.dice_stats import COUNTS, tallies

BOTS = ""


def uncounted(connection: Connection, most: int) -> list[str]:
    counted = exists().where(tallies.c.table_id == tables.c.id)
    return list(connection.scalars(select(tables.c.id).where(tables.c.status == "finished", ~counted).limit(most)))


def add(connection: Connection, counts: Mapping[tuple[str, str], Mapping[str, int]]) -> None:
    """By table and owner. The primary key keeps a game that two servers count at once from counting twice."""
    rows = [
        {"table_id": table_id, "owner": owner, **{name: own.get(name, 0) for name in COUNTS}}
        for (table_id, owner), own in sorted(counts.items())
    ]
    connection.execute(upsert(connection, tallies).on_conflict_do_nothing(), rows)


def of_people(connection: Connection) -> dict[str, int]:
    return _summed(connection, tallies.c.owner != BOTS)


def of_owner(connection: Connection, owner: str) -> dict[str, int]:
    return _summed(connection, tallies.c.owner == owner)


def name_of(connection: Connection, player_id: str) -> str | None:
    name: str | None = connection.scalar(select(players.c.name).where(players.c.id == player_id))
    return name


def _summed(connection: Connection, whose: ColumnElement[bool]) -> dict[str, int]:
    sums = connection.execute(select(*(func.sum(tallies.c[name]) for name in COUNTS)).where(whose)).one()
    return {name: int(total or 0) for name, total in zip(COUNTS, sums, strict=True)}
