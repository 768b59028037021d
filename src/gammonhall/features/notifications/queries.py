"""Push subscriptions, and the reminders that are due to be sent to them."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select, update

from gammonhall.store.engine import upsert
from gammonhall.store.schema.notifications import reminders, site_secrets, subscriptions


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


def replace(connection: Connection, table_id: str, kinds: Collection[str], new: Iterable[Reminder]) -> None:
    connection.execute(delete(reminders).where(reminders.c.table_id == table_id, reminders.c.kind.in_(kinds)))
    for reminder in new:
        connection.execute(insert(reminders), reminder._asdict())


def any_due(connection: Connection, now: float) -> bool:
    return connection.scalar(select(reminders.c.kind).where(reminders.c.due <= now).limit(1)) is not None


def claim_due(connection: Connection, now: float, again_at: float, most: int) -> list[Reminder]:
    """They come up again at `again_at`, unless they are marked as done."""
    due = select(reminders).where(reminders.c.due <= now).order_by(reminders.c.due).limit(most)
    claimed = [Reminder(*row) for row in connection.execute(due.with_for_update(skip_locked=True))]
    for reminder in claimed:
        this = update(reminders).filter_by(table_id=reminder.table_id, kind=reminder.kind)
        connection.execute(this.values(due=again_at, attempts=reminder.attempts + 1))
    return [reminder._replace(due=again_at, attempts=reminder.attempts + 1) for reminder in claimed]


def postpone(connection: Connection, reminder: Reminder, due: float, settled: str) -> None:
    """Does nothing if the reminder has been replaced meanwhile, and nor does `done`."""
    connection.execute(update(reminders).filter_by(**reminder._asdict()).values(due=due, settled=settled))


def done(connection: Connection, reminder: Reminder) -> None:
    connection.execute(delete(reminders).filter_by(**reminder._asdict()))


def site_secret(connection: Connection, name: str, if_new: str) -> str:
    """The same for every process: the first value to be offered stays."""
    connection.execute(upsert(connection, site_secrets).values(name=name, value=if_new).on_conflict_do_nothing())
    return str(connection.scalar(select(site_secrets.c.value).filter_by(name=name)))
