"""Who is waiting for a game. A player has one row, so nobody can be waiting, or be seated, twice."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, select, update

from gammonhall.store.engine import upsert
from gammonhall.store.errors import ConflictError
from gammonhall.store.schema.lobby import seeks

MAX_SEEKS = 2000


class Seek(NamedTuple):
    player_id: str
    terms: str
    partner_id: str | None
    secret: str
    """Also tells this seek from the player's next one."""
    contribution: str
    strength: float
    created: float
    bots_accepted: float | None = None
    table_id: str | None = None

    def answers(self, other: "Seek | None") -> bool:
        """Whether the two have chosen each other, on the same terms, and are still waiting."""
        wanted = self.partner_id, self.player_id, self.terms, None
        return other is not None and (other.player_id, other.partner_id, other.terms, other.table_id) == wanted


_OLDEST = select(seeks).order_by(seeks.c.created).limit(MAX_SEEKS)


def put(connection: Connection, seek: Seek) -> None:
    statement = upsert(connection, seeks).values(seek._asdict())
    connection.execute(statement.on_conflict_do_update(index_elements=["player_id"], set_=seek._asdict()))


def oldest(connection: Connection) -> list[Seek]:
    return [Seek(*row) for row in connection.execute(_OLDEST)]


def of_player(connection: Connection, player_id: str) -> Seek | None:
    row = connection.execute(select(seeks).where(seeks.c.player_id == player_id)).first()
    return Seek(*row) if row else None


def drop(connection: Connection, gone: Collection[Seek]) -> list[Seek]:
    """Gives those that were still there."""
    statement = delete(seeks).where(seeks.c.secret.in_([seek.secret for seek in gone])).returning(seeks)
    return [Seek(*row) for row in connection.execute(statement)]


def accept_bots(connection: Connection, player_id: str, offered_if_before: float, now: float) -> bool:
    waiting = (seeks.c.player_id == player_id) & (seeks.c.created <= offered_if_before) & seeks.c.table_id.is_(None)
    connection.execute(update(seeks).where(waiting, seeks.c.bots_accepted.is_(None)).values(bots_accepted=now))
    return connection.scalar(select(seeks.c.player_id).where(waiting)) is not None


def seat(connection: Connection, group: Collection[Seek], table_id: str) -> None:
    """Raises ConflictError if one of them has been withdrawn, replaced or seated meanwhile."""
    for seek in sorted(group):
        same = (seeks.c.player_id == seek.player_id) & (seeks.c.secret == seek.secret) & seeks.c.table_id.is_(None)
        if not connection.execute(update(seeks).where(same).values(table_id=table_id)).rowcount:
            raise ConflictError
