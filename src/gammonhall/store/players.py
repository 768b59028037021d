"""Players, and the hashes of the tokens that identify them."""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from gammonhall.store.schema import players, tokens

SESSION, LINK = "session", "link"


class PlayerRow(NamedTuple):
    id: str
    name: str
    seed: str
    active: float


_COLUMNS = [players.c[name] for name in PlayerRow._fields]
_BY_TOKEN = select(*_COLUMNS).join(tokens).where(tokens.c.hash == bindparam("hash"), tokens.c.kind == SESSION)


def add(connection: Connection, player: PlayerRow, token_hash: str) -> None:
    connection.execute(insert(players).values(created=player.active, **player._asdict()))
    add_token(connection, player.id, token_hash)


def add_token(connection: Connection, player_id: str, token_hash: str) -> None:
    connection.execute(insert(tokens).values(hash=token_hash, player_id=player_id, kind=SESSION))


def by_token(connection: Connection, token_hash: str) -> PlayerRow | None:
    row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
    return PlayerRow(*row) if row else None


def by_id(connection: Connection, player_id: str, *, lock: bool = False) -> PlayerRow | None:
    query = select(*_COLUMNS).where(players.c.id == player_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    return PlayerRow(*row) if row else None


def change(connection: Connection, player_id: str, /, **values: object) -> None:
    connection.execute(update(players).where(players.c.id == player_id).values(values))


def set_link(connection: Connection, player_id: str, code_hash: str, expires: float) -> None:
    """A player has one private link at a time, so making a new one takes back the last."""
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id, tokens.c.kind == LINK))
    connection.execute(insert(tokens).values(hash=code_hash, player_id=player_id, kind=LINK, expires=expires))


def use_link(connection: Connection, code_hash: str, token_hash: str, now: float) -> PlayerRow | None:
    valid = (tokens.c.hash == code_hash) & (tokens.c.kind == LINK) & (tokens.c.expires > now)
    player_id = connection.scalar(delete(tokens).where(valid).returning(tokens.c.player_id))
    if player_id is None:
        return None
    add_token(connection, player_id, token_hash)
    return by_id(connection, player_id)
