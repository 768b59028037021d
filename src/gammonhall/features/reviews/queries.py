"""Games under review: each one's record, the job that analyses it, and what that found."""

import json
from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, or_, select, update

from gammonhall.store.engine import REVIEWS_LOCK, hold, upsert
from gammonhall.store.rows import Insert
from gammonhall.store.schema.reviews import reviews

NOBODY = ""
"""The asker of a job in the backlog. Until it is taken up, its `due` is the end of its game."""

_c = reviews.c
_ASKED, _UNASKED = _c.asker > NOBODY, _c.asker == NOBODY
_ADD = Insert(
    reviews, ("id", "variant", "due", "asker", "status", "record", "attempts", "progress"), "ON CONFLICT DO NOTHING"
)


class State(NamedTuple):
    variant: str
    status: str
    progress: float
    engine: str | None
    version: str | None
    asker: str | None


class Findings(NamedTuple):
    engine: str
    version: str
    error_rates: str
    review: str
    losses: str


class Job(NamedTuple):
    id: str
    attempts: int
    asker: str
    holder: str


def keep(connection: Connection, review_id: str, variant: str, record: str, uploaded: float | None) -> None:
    row = {"id": review_id, "variant": variant, "record": record, "status": "none", "attempts": 0, "progress": 0}
    statement = upsert(connection, reviews).values(**row, uploaded=uploaded)
    connection.execute(
        statement.on_conflict_do_update(index_elements=["id"], set_={"uploaded": uploaded, "record": record})
    )


def forget_uploads(connection: Connection, before: float, most: int) -> None:
    latest = select(_c.uploaded).where(_c.uploaded.is_not(None)).order_by(_c.uploaded.desc())
    first_too_many = latest.offset(most).limit(1).scalar_subquery()
    connection.execute(delete(reviews).where(or_(_c.uploaded < before, _c.uploaded <= first_too_many)))


def state(connection: Connection, review_id: str) -> State | None:
    row = connection.execute(select(*(_c[name] for name in State._fields)).where(_c.id == review_id)).first()
    return State(*row) if row else None


def record(connection: Connection, review_id: str) -> str | None:
    text: str | None = connection.scalar(select(_c.record).where(_c.id == review_id))
    return text


def findings(connection: Connection, review_id: str) -> Findings | None:
    query = select(*(_c[name] for name in Findings._fields)).where(_c.id == review_id, _c.review.is_not(None))
    row = connection.execute(query).first()
    return Findings(*row) if row else None


def error_rates(connection: Connection, table_ids: Collection[str]) -> dict[str, dict[str, float]]:
    """For the analysed ones among these tables: the points lost per decision, by each seat that had any to make."""
    query = select(_c.id, _c.error_rates).where(_c.id.in_(table_ids), _c.status == "done")
    return {table_id: json.loads(rates) for table_id, rates in connection.execute(query)}


def hold_queue(connection: Connection) -> None:
    """Nobody else adds a job until the transaction ends."""
    hold(connection, REVIEWS_LOCK)


def open_jobs(connection: Connection, asker: str) -> tuple[int, int]:
    """How many there are in all, and how many of them are this asker's."""
    counts = select(func.count(), func.count().filter(_c.asker == asker)).where(_ASKED)
    total, own = connection.execute(counts).one()
    return total, own


def enqueue(connection: Connection, review_id: str, asker: str, now: float) -> None:
    """A job in the backlog moves over, and whoever holds it loses it."""
    queued = {"status": "queued", "asker": asker, "holder": None, "due": now, "attempts": 0, "progress": 0}
    connection.execute(update(reviews).where(_c.id == review_id, _c.due.is_(None) | _UNASKED).values(queued))


def add_to_backlog(connection: Connection, table_id: str, variant: str, now: float) -> None:
    _ADD.run(connection, [(table_id, variant, now, NOBODY, "queued", "", 0, 0)])


def beyond_backlog(connection: Connection, most: int) -> list[str]:
    """Some of the games that wait there and are not among the latest."""
    query = select(_c.id).where(_UNASKED, _c.status == "queued").order_by(_c.due.desc())
    return list(connection.scalars(query.offset(most).limit(500)))


def drop_from_backlog(connection: Connection, ids: Collection[str]) -> None:
    connection.execute(delete(reviews).where(_c.id.in_(ids), _UNASKED, _c.status == "queued"))


def any_due(connection: Connection, now: float) -> bool:
    return connection.scalar(select(_c.id).where(_ASKED, _c.due <= now).limit(1)) is not None


def latest_in_backlog(connection: Connection, now: float) -> str | None:
    review_id: str | None = connection.scalar(
        select(_c.id).where(_UNASKED, _c.due <= now).order_by(_c.due.desc()).limit(1)
    )
    return review_id


def claim(connection: Connection, holder: str, now: float, until: float, held: Collection[str]) -> list[Job]:
    """Take up the jobs that were asked for and that nobody holds."""
    return _claim(connection, _ASKED & _c.id.not_in(held), holder, now, until)


def claim_from_backlog(connection: Connection, review_id: str, holder: str, now: float, until: float) -> list[Job]:
    return _claim(connection, _UNASKED & (_c.id == review_id), holder, now, until)


def _claim(connection: Connection, which: ColumnElement[bool], holder: str, now: float, until: float) -> list[Job]:
    """One statement, so that two servers cannot both get the same."""
    taken = update(reviews).where(which, _c.due <= now)
    taken = taken.values(status="running", holder=holder, due=until, attempts=_c.attempts + 1, progress=0)
    return [Job(*row) for row in connection.execute(taken.returning(_c.id, _c.attempts, _c.asker, _c.holder))]


def renew(connection: Connection, review_id: str, holder: str, until: float, progress: float) -> bool:
    """False if the job has passed to another server."""
    return _change(connection, review_id, holder, due=until, progress=progress)


def save(connection: Connection, review_id: str, holder: str, found: Findings, final: bool) -> bool:
    """False if the job has passed to another."""
    held = _change(connection, review_id, holder, **found._asdict())
    if final:
        close(connection, review_id, holder, "done")
    return held


def close(connection: Connection, review_id: str, holder: str, status: str) -> None:
    _change(connection, review_id, holder, status=status, progress=1, due=None, asker=None)


def _change(connection: Connection, review_id: str, holder: str, **values: object) -> bool:
    held = update(reviews).where(_c.id == review_id, _c.holder == holder, _c.due.is_not(None))
    return connection.execute(held.values(values)).rowcount > 0
