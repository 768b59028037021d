"""Players, their accounts, and the hashes of the tokens that identify them."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, delete, false, func, insert, select, update

from gammonhall.store.engine import upsert
from gammonhall.store.schema.accounts import accounts, changed_players
from gammonhall.store.schema.core import members, players, tokens
from gammonhall.store.schema.moderation import former_players, sanctions

SESSION, PERSONAL, LINK, RECOVERY = "session", "personal", "link", "recovery"


class PlayerRow(NamedTuple):
    id: str
    name: str
    seed: str
    created: float
    active: float
    password: str | None = None
    """Its hash; None for a guest."""
    bot: bool = False
    operator: bool = False
    banned: bool = False
    muted_until: float = 0.0


_PLAYERS = (
    select(
        *(players.c[name] for name in ("id", "name", "seed", "created", "active")),
        accounts.c.password,
        *(func.coalesce(flag, false()) for flag in (accounts.c.bot, accounts.c.operator, sanctions.c.banned)),
        func.coalesce(sanctions.c.muted_until, 0.0),
    )
    .select_from(players)
    .outerjoin(accounts)
    .outerjoin(sanctions, sanctions.c.player_id == players.c.id)
)
_BY_TOKEN = (
    _PLAYERS.add_columns(tokens.c.kind)
    .join(tokens, tokens.c.player_id == players.c.id)
    .where(tokens.c.hash == bindparam("hash"))
)
_BY_ID = _PLAYERS.where(players.c.id == bindparam("id"))
_BY_ID_LOCKED = _BY_ID.with_for_update(of=players, key_share=True)
_LOCK_IN_ORDER = (
    select(players.c.id)
    .where(players.c.id.in_(bindparam("ids", expanding=True, type_=players.c.id.type)))
    .order_by(players.c.id)
    .with_for_update(key_share=True)
)


def add(connection: Connection, player: PlayerRow) -> None:
    connection.execute(insert(players), {column.name: getattr(player, column.name) for column in players.c})


def by_token(connection: Connection, token_hash: str) -> tuple[PlayerRow, str] | None:
    """The player, and the kind of the token."""
    row = connection.execute(_BY_TOKEN, {"hash": token_hash}).first()
    return (PlayerRow(*row[:-1]), row[-1]) if row and row[-1] in (SESSION, PERSONAL) else None


def by_id(connection: Connection, player_id: str, *, lock: bool = False) -> PlayerRow | None:
    row = connection.execute(_BY_ID_LOCKED if lock else _BY_ID, {"id": player_id}).first()
    return PlayerRow._make(row) if row else None


def lock_in_order(connection: Connection, ids: Collection[str]) -> Sequence[str]:
    """Those who exist, locked until the transaction ends. Always in one order, so that no two holders deadlock."""
    return connection.scalars(_LOCK_IN_ORDER, {"ids": list(ids)}).all()


def by_ids(connection: Connection, ids: Collection[str]) -> dict[str, PlayerRow]:
    return (
        {row.id: PlayerRow._make(row) for row in connection.execute(_PLAYERS.where(players.c.id.in_(ids)))}
        if ids
        else {}
    )


def by_name(connection: Connection, name_keys: Sequence[str]) -> PlayerRow | None:
    """If several accounts have one of the keys, the longest key is the closest match."""
    query = _PLAYERS.where(accounts.c.name_key.in_(name_keys)).order_by(func.length(accounts.c.name_key).desc())
    row = connection.execute(query).first()
    return PlayerRow._make(row) if row else None


def is_taken(connection: Connection, name_keys: Sequence[str], shape_keys: Sequence[str]) -> bool:
    """By an account, or by one that was deleted while banned."""
    living, former = (
        select(table.c.player_id).where(table.c.name_key.in_(name_keys) | table.c.shape_key.in_(shape_keys))
        for table in (accounts, former_players)
    )
    banned = former.where(former_players.c.player_id == sanctions.c.player_id, sanctions.c.banned)
    return connection.scalar(living.union_all(banned).limit(1)) is not None


def operators(connection: Connection) -> list[str]:
    """Those who can act as one."""
    banned = select(sanctions.c.player_id).where(sanctions.c.banned)
    query = select(accounts.c.player_id).where(accounts.c.operator, accounts.c.player_id.not_in(banned))
    return list(connection.scalars(query))


def count_tables(connection: Connection, player_id: str) -> int:
    return connection.scalar(select(func.count()).select_from(members).filter_by(player_id=player_id)) or 0


def change(connection: Connection, player_id: str, /, **values: object) -> None:
    connection.execute(update(players).where(players.c.id == player_id), values)


def remove(connection: Connection, player_id: str) -> None:
    connection.execute(delete(players).filter_by(id=player_id))


def note_change(connection: Connection, player_id: str) -> None:
    statement = upsert(connection, changed_players).values(player_id=player_id, due=0)
    connection.execute(statement.on_conflict_do_update(index_elements=["player_id"], set_={"due": 0}))


def add_account(connection: Connection, player_id: str, name_key: str, shape_key: str, password: str) -> bool:
    """False if the name is taken, or the player already has an account."""
    keys = {"name_key": name_key, "shape_key": shape_key}
    values = {"player_id": player_id, **keys, "password": password, "bot": False, "operator": False}
    statement = upsert(connection, accounts).values(values).on_conflict_do_nothing().returning(accounts.c.player_id)
    return connection.scalar(statement) is not None


def change_account(connection: Connection, player_id: str, /, **values: object) -> None:
    connection.execute(update(accounts).where(accounts.c.player_id == player_id), values)


def add_token(connection: Connection, player_id: str, token_hash: str, kind: str, expires: float | None = None) -> None:
    connection.execute(insert(tokens), {"hash": token_hash, "player_id": player_id, "kind": kind, "expires": expires})


def drop_tokens(connection: Connection, player_id: str, *kinds: str) -> None:
    connection.execute(delete(tokens).where(tokens.c.player_id == player_id, tokens.c.kind.in_(kinds)))


def end_sessions(connection: Connection, player_id: str, ending: str, expires: float) -> None:
    """Their tokens stay until they expire, with the ending for their kind, and identify nobody."""
    connection.execute(update(tokens).filter_by(player_id=player_id, kind=SESSION).values(kind=ending, expires=expires))


def token_kind(connection: Connection, token_hash: str) -> str | None:
    kind: str | None = connection.scalar(select(tokens.c.kind).filter_by(hash=token_hash))
    return kind


def use_token(connection: Connection, token_hash: str, kind: str, now: float) -> str | None:
    """Remove a token, and return whose it was if it was still good."""
    valid = (tokens.c.hash == token_hash) & (tokens.c.kind == kind) & (func.coalesce(tokens.c.expires, now) >= now)
    player_id: str | None = connection.scalar(delete(tokens).where(valid).returning(tokens.c.player_id))
    return player_id
