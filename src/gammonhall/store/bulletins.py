"""Changes that running servers must act on, written where a command line can write them too."""

import secrets
import time
from collections.abc import Mapping
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from gammonhall.store.rows import Insert
from gammonhall.store.schema.core import bulletins

PLAYER = "player"
"""Their name, rights or tokens have changed, so their sockets must identify again."""
TABLE = "table"
"""Its log has been added to or rewritten from outside."""
NEWS = "news"
"""What this player has yet to read has changed."""
NUDGE = "nudge"
"""The subject is a player and, after a space, the type of a message for their open pages."""


class Bulletin(NamedTuple):
    id: str
    kind: str
    subject: str
    at: float


_POST = Insert(bulletins, Bulletin._fields)
_SINCE = select(bulletins).where(bulletins.c.at > bindparam("at"))
_COUNT = select(func.count()).where(bulletins.c.at > bindparam("at"))


def post(connection: Connection, kind: str, subject: str) -> None:
    _POST.run(connection, [Bulletin(secrets.token_hex(8), kind, subject, time.time())])


def unknown(connection: Connection, since: float, known: Mapping[str, float]) -> list[Bulletin]:
    """`known` has the time of each bulletin after `since` that has been read.

    Nearly always the others are all later than those. Counting shows that they are, for a fraction of reading them all.
    """

    def after(at: float) -> list[Bulletin]:
        return [Bulletin._make(row) for row in connection.execute(_SINCE, {"at": at}).all() if row.id not in known]

    later = after(max(known.values(), default=since))
    in_order = not known or connection.scalar(_COUNT, {"at": since}) == len(known) + len(later)
    return later if in_order else after(since)
