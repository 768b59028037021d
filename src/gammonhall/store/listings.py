"""Finding tables without reading their logs."""

from sqlalchemy import Connection, Select, func, select

from gammonhall.store.schema import members, tables


def of_player(connection: Connection, player_id: str, most: int) -> list[tuple[str, str]]:
    """The id and summary of the player's unfinished tables and then the finished ones, each the latest first."""
    found: list[tuple[str, str]] = []
    for finished in (False, True):
        query = _of_player(player_id, finished).add_columns(tables.c.summary).order_by(members.c.changed.desc())
        found += [(row.id, row.summary) for row in connection.execute(query.limit(most - len(found)))]
    return found


def count_unfinished(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(func.count()).select_from(_of_player(player_id, False).subquery())) or 0


def rated_in_play(connection: Connection, player_id: str) -> list[str]:
    """The rated games that the player is playing now."""
    query = _of_player(player_id, False).where(members.c.seated, tables.c.rated, tables.c.status == "playing")
    return list(connection.scalars(query))


def _of_player(player_id: str, finished: bool) -> Select[str]:
    return select(tables.c.id).join(members).where(members.c.player_id == player_id, members.c.finished == finished)
