"""Due times of things other than tables. They share the tables' timers, under keys of the form `kind:subject`."""

from sqlalchemy import Connection, delete, update

from gammonhall.store.engine import upsert
from gammonhall.store.schema.core import timers


def set_due(connection: Connection, kind: str, subject: str, due: float | None) -> None:
    """Replaces the subject's earlier time, also while that is being attended to. None cancels it."""
    key = f"{kind}:{subject}"
    if due is None:
        connection.execute(delete(timers).where(timers.c.table_id == key))
    else:
        insert = upsert(connection, timers).values(table_id=key, due=due)
        connection.execute(insert.on_conflict_do_update(index_elements=[timers.c.table_id], set_={"due": due}))


def settle(connection: Connection, key: str, leased_until: float, due: float | None) -> None:
    """End a lease with the next due time, unless another has been set meanwhile."""
    leased = (timers.c.table_id == key) & (timers.c.due == leased_until)
    connection.execute(delete(timers).where(leased) if due is None else update(timers).where(leased).values(due=due))
