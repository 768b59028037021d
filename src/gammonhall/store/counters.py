"""Counting in fixed windows, in the database so that a rate limit holds across processes and restarts."""

from sqlalchemy import Connection, case

from gammonhall.store.engine import upsert
from gammonhall.store.schema.core import counters


def count(connection: Connection, key: str, now: float, window: float, amount: int = 1) -> tuple[int, float]:
    """Count that many more, or fewer, and return the total in the current window and when that window ends."""
    first = max(amount, 0)
    over = counters.c.expires <= now
    statement = (
        upsert(connection, counters)
        .values(key=key, count=first, expires=now + window)
        .on_conflict_do_update(
            index_elements=["key"],
            set_={
                "count": case((over, first), else_=counters.c.count + amount),
                "expires": case((over, now + window), else_=counters.c.expires),
            },
        )
        .returning(counters.c.count, counters.c.expires)
    )
    total, expires = connection.execute(statement).one()
    return total, expires
