"""Finding tables without reading their logs."""

from sqlalchemy import Connection, Select, func, select, true

from gammonhall.store.paging import Page, page
from gammonhall.store.schema.core import members, tables


def of_player(connection: Connection, player_id: str, most: tuple[int, int]) -> list[tuple[str, str]]:
    """The id and summary of the player's unfinished tables and of the finished ones, `most` of each, latest first."""
    found: list[tuple[str, str]] = []
    for finished in (False, True):
        query = _of_player(player_id, finished).add_columns(tables.c.summary).order_by(members.c.changed.desc())
        found += [(row.id, row.summary) for row in connection.execute(query.limit(most[finished]))]
    return found


def in_lobby(connection: Connection, status: str, after: str | None) -> Page:
    query = select(tables.c.summary).where(tables.c.public == true(), tables.c.status == status)
    return page(connection, query, tables.c.changed, tables.c.id, after)


def count_unfinished(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(func.count()).select_from(_of_player(player_id, False).subquery())) or 0


def rated_in_play(connection: Connection, player_id: str) -> list[str]:
    """The rated games that the player is playing now."""
    query = _of_player(player_id, False).where(members.c.seated, tables.c.rated, tables.c.status == "playing")
    return list(connection.scalars(query))


def _of_player(player_id: str, finished: bool) -> Select[str]:
    return (
        select(tables.c.id)
        .join(members)
        .where(members.c.player_id == player_id, members.c.finished == finished, ~members.c.passing)
    )
