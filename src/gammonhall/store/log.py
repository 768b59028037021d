"""Each table's log: appending on condition that its head has not moved, and reading it back."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from operator import attrgetter
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, bindparam, select, update

from gammonhall.store.rows import Insert, overwriting
from gammonhall.store.schema.core import log, members, tables, timers

UNPLAYED = "unplayed"
"""The status of a table that was closed before its game began."""
OVER = ("finished", UNPLAYED)


class Member(NamedTuple):
    seated: bool
    passing: bool
    """Neither seated nor the host: somebody who sat for a while, or wrote as a spectator."""


class Listing(NamedTuple):
    """What lists need to know of a table without reading its log."""

    variant: str
    status: str
    rated: bool
    summary: str
    created: float
    changed: float
    public: bool
    members: Mapping[str, Member]
    """Everybody whom the log names, by id. Nobody ever drops out."""


class Append(Struct, frozen=True):
    table_id: str
    seq: int
    """One more than the head that the entry was decided on. The primary key refuses it if the head has moved."""
    entry: str
    receipt: str | None
    due: float | None
    listing: Listing | None = None
    """Given with the first entry, and whenever it changes."""


class Line(NamedTuple):
    seq: int
    entry: str
    receipt: str | None


_COLUMNS = ("table_id", "seq", "entry", "receipt")
_INSERT = Insert(log, _COLUMNS)
_ROW = attrgetter(*_COLUMNS)
_SET_DUE = overwriting(timers, ("table_id", "due"))
_LISTED = tuple(field for field in Listing._fields if field in tables.c)
_LISTED_ROW = attrgetter(*_LISTED)
_SET_TABLE = overwriting(tables, ("id", *_LISTED))
_SET_MEMBERS = overwriting(members, ("table_id", "finished", "changed", "player_id", *Member._fields))
_OVERDUE = (
    select(timers.c.table_id)
    .where(timers.c.due <= bindparam("due_by"))
    .order_by(timers.c.due)
    .limit(bindparam("most"))
    .with_for_update(skip_locked=True)
)
_OVERDUE_TABLES = _OVERDUE.where(timers.c.table_id.not_like("%:%"))
_OVERDUE_OF_KIND = _OVERDUE.where(timers.c.table_id.like(bindparam("keys")))
_LINES = (
    select(log.c.seq, log.c.entry, log.c.receipt)
    .where(log.c.table_id == bindparam("id"), log.c.seq > bindparam("after"))
    .order_by(log.c.seq)
)


def write(connection: Connection, appends: Sequence[Append]) -> None:
    """Raises IntegrityError if any head has moved."""
    # One order everywhere, so that two processes cannot wait for each other's rows.
    appends = sorted(appends, key=attrgetter("table_id"))
    _INSERT.run(connection, list(map(_ROW, appends)))
    for append in appends:
        if append.listing:
            _list(connection, append.table_id, append.listing)
    _SET_DUE.run(connection, list({append.table_id: append.due for append in appends}.items()))


def lines(connection: Connection, table_id: str, after: int = 0) -> list[Line]:
    return [Line(*row) for row in connection.execute(_LINES, {"id": table_id, "after": after})]


def claim_due(connection: Connection, due_by: float, again_at: float, most: int, kind: str = "") -> list[str]:
    """Tables, or timers of the kind, whose time has come. They come up again at `again_at`, unless it is set anew."""
    query = _OVERDUE_OF_KIND if kind else _OVERDUE_TABLES
    claimed = connection.scalars(query, {"due_by": due_by, "most": most, "keys": f"{kind}:%"}).all()
    if claimed:
        connection.execute(update(timers).where(timers.c.table_id.in_(claimed)).values(due=again_at))
    return list(claimed)


def _list(connection: Connection, table_id: str, listing: Listing) -> None:
    _SET_TABLE.run(connection, [(table_id, *_LISTED_ROW(listing))])
    shared = table_id, listing.status in OVER, listing.changed
    _SET_MEMBERS.run(connection, [(*shared, player, *member) for player, member in listing.members.items()])
