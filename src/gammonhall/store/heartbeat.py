"""Knowing when no server ran: every server leaves a sign of life, and a gap between two is an outage."""

from typing import NamedTuple

from sqlalchemy import Connection, select, update

from gammonhall.store.engine import upsert
from gammonhall.store.schema.core import heartbeat, outages

RESOLUTION = 0.9
"""Signs of life closer together than this are not written."""


class Outage(NamedTuple):
    began: float
    ended: float


def beat(connection: Connection, wall_time: float, now: float, longest_gap: float) -> None:
    """The gap is measured in `wall_time` and recorded as ending `now`; the two differ only when time is scripted."""
    last = connection.scalar(select(heartbeat.c.at).with_for_update())
    if last is None:
        connection.execute(upsert(connection, heartbeat).values(id=1, at=wall_time).on_conflict_do_nothing())
        return
    gap = wall_time - last
    if gap > longest_gap:
        connection.execute(upsert(connection, outages).values(began=now - gap, ended=now).on_conflict_do_nothing())
    if gap > min(RESOLUTION, longest_gap):
        connection.execute(update(heartbeat).values(at=wall_time))


def outages_after(connection: Connection, ended: float) -> list[Outage]:
    query = select(outages.c.began, outages.c.ended).where(outages.c.ended > ended).order_by(outages.c.ended)
    return [Outage(*row) for row in connection.execute(query)]
