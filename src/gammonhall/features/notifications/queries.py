"""Push subscriptions, and the reminders that are due to be sent to them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from gammonhall.store import timers
from gammonhall.store.engine import upsert
from gammonhall.store.schema.notifications import reminders, site_secrets, subscriptions

TIMER = "push"


class Subscription(NamedTuple):
    endpoint: str
    player_id: str
    p256dh: str
    auth: str
    language: str
    created: float
    resting_until: float | None = None
    """Its push service has asked to be left alone until then."""


class Reminder(NamedTuple):
    table_id: str
    """For a piece of news, its player and its key."""
    kind: str
    player_id: str
    due: float
    attempts: int = 0
    expires: float | None = None
    settled: str = ""
    """The endpoints that it need not be sent to again, with spaces between."""


def subscribe(connection: Connection, subscription: Subscription, most: int) -> None:
    """A player keeps only their latest few."""
    row = subscription._asdict()
    statement = upsert(connection, subscriptions).values(row)
    connection.execute(statement.on_conflict_do_update(index_elements=["endpoint"], set_=row))
    for old in subscriptions_of(connection, subscription.player_id)[most:]:
        unsubscribe(connection, old.player_id, old.endpoint)


def unsubscribe(connection: Connection, player_id: str, endpoint: str | None = None) -> None:
    """One of the player's subscriptions, or all."""
    statement = delete(subscriptions).filter_by(player_id=player_id)
    connection.execute(statement if endpoint is None else statement.filter_by(endpoint=endpoint))


def rest(connection: Connection, endpoint: str, until: float) -> None:
    connection.execute(update(subscriptions).filter_by(endpoint=endpoint).values(resting_until=until))


def subscriptions_of(connection: Connection, player_id: str) -> list[Subscription]:
    query = select(subscriptions).filter_by(player_id=player_id).order_by(subscriptions.c.created.desc())
    return [Subscription(*row) for row in connection.execute(query)]


def replace(connection: Connection, table_id: str, kinds: Collection[str], new: Collection[Reminder]) -> None:
    connection.execute(delete(reminders).where(reminders.c.table_id == table_id, reminders.c.kind.in_(kinds)))
    for reminder in new:
        connection.execute(insert(reminders), reminder._asdict())
    times = {reminder.kind: reminder.due for reminder in new}
    for kind in kinds:
        timers.set_due(connection, TIMER, f"{kind} {table_id}", times.get(kind))


def of_timer(connection: Connection, subject: str) -> Reminder | None:
    kind, _, table_id = subject.partition(" ")
    row = connection.execute(select(reminders).filter_by(table_id=table_id, kind=kind)).first()
    return Reminder._make(row) if row else None


def tried(connection: Connection, reminder: Reminder, settled: str) -> None:
    """Does nothing if the reminder has been replaced meanwhile, and nor does `done`."""
    this = update(reminders).filter_by(**reminder._asdict())
    connection.execute(this.values(attempts=reminder.attempts + 1, settled=settled))


def done(connection: Connection, reminder: Reminder) -> None:
    connection.execute(delete(reminders).filter_by(**reminder._asdict()))


def site_secret(connection: Connection, name: str, if_new: str) -> str:
    """The same for every process: the first value to be offered stays."""
    connection.execute(upsert(connection, site_secrets).values(name=name, value=if_new).on_conflict_do_nothing())
    return str(connection.scalar(select(site_secrets.c.value).filter_by(name=name)))
