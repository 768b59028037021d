"""Telling a player something. It is part of the caller's transaction, in any process, and waits until it is read."""

import secrets
import time
from typing import Any

import msgspec
from sqlalchemy import Connection, bindparam, delete, literal, select

from gammonhall.i18n.words import Text, say
from gammonhall.store import bulletins
from gammonhall.store.engine import upsert
from gammonhall.store.schema.core import players
from gammonhall.store.schema.news import news

MAX_UNREAD = 100
"""A player is shown the latest so many."""
KEPT_FOR = 30 * 24 * 3600

# Built once, since every page or every game's end runs them.
_WITHDRAW = (
    delete(news)
    .where(news.c.player_id.in_(bindparam("players")), news.c.id == bindparam("key"))
    .returning(news.c.player_id)
)
_LATEST = select(news).where(news.c.player_id == bindparam("player")).order_by(news.c.at.desc()).limit(MAX_UNREAD)


def send(
    connection: Connection, player_id: str, kind: str, text: Text | None = None, /, *, key: str = "", **fields: object
) -> None:
    """Pages show the text in their own language. News with a key replaces what had that key, and can be withdrawn."""
    key = key or secrets.token_hex(8)
    message = msgspec.json.encode({"type": kind, "id": key, "text": _packed(text), **fields}).decode()
    row = select(players.c.id, literal(key), literal(message), literal(time.time())).where(players.c.id == player_id)
    statement = upsert(connection, news).from_select(["player_id", "id", "message", "at"], row)
    replaced = {"message": statement.excluded.message, "at": statement.excluded.at}
    connection.execute(statement.on_conflict_do_update(index_elements=["player_id", "id"], set_=replaced))
    bulletins.post(connection, bulletins.NEWS, player_id)


def about_table(table_id: str) -> str:
    """The key under which a player has the latest word of a table."""
    return f"table:{table_id}"


def withdraw(connection: Connection, player_ids: list[str], key: str, at: float | None = None) -> None:
    """With `at`, later news that has replaced it stays."""
    statement = _WITHDRAW if at is None else _WITHDRAW.where(news.c.at <= at)
    for player_id in connection.scalars(statement, {"players": player_ids, "key": key}).all():
        bulletins.post(connection, bulletins.NEWS, player_id)


def nudge(connection: Connection, player_id: str, kind: str) -> None:
    """Send `{"type": kind}` to the pages that are open now, so that they look at something again. Nothing is kept."""
    bulletins.post(connection, bulletins.NUDGE, f"{player_id} {kind}")


def unread(connection: Connection, player_id: str) -> dict[str, dict[str, Any]]:
    """By id, oldest first."""
    found = {}
    for row in reversed(connection.execute(_LATEST, {"player": player_id}).all()):
        message = msgspec.json.decode(row.message)
        found[row.id] = message | {"text": _unpacked(message["text"]), "at": row.at}
    return found


def forget_about(connection: Connection, player_id: str) -> None:
    """Withdraw what others have yet to read of a player who is gone. News that names a player has a `player` field."""
    about = delete(news).where(news.c.message.contains(f'"id":"{player_id}"')).returning(news.c.player_id)
    for reader in set(connection.scalars(about)):
        bulletins.post(connection, bulletins.NEWS, reader)


def forget_old(connection: Connection) -> None:
    connection.execute(delete(news).where(news.c.at < time.time() - KEPT_FOR))


def _packed(value: object) -> object:
    if not isinstance(value, Text):
        return value
    return {"template": value.template, "values": {name: _packed(each) for name, each in value.values.items()}}


def _unpacked(value: Any) -> object:
    if not isinstance(value, dict):
        return value
    return say(value["template"], **{name: _unpacked(each) for name, each in value["values"].items()})
