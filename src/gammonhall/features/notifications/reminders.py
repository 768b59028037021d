"""What is to be pushed: the reminders that a slow game owes, and news. Each is stored with what causes it."""

from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from gammonhall.features.notifications import queries
from gammonhall.features.notifications.queries import Reminder
from gammonhall.i18n.words import Text, say
from gammonhall.store import news
from gammonhall.store.writer import Work
from gammonhall.table.state import Table

TURN, WARNING, SUGGESTION, NEWS = "turn", "warning", "suggestion", "news"
NEWS_LIFE = 6 * 3600
WARNING_SHARE = 0.25
"""The part of a turn's time that is left when its player is warned."""
SUGGESTION_SETTLES = 60.0
"""A suggestion is built click by click, so it is announced only once it has stood for this long."""


class Message(NamedTuple):
    title: str
    body: Text
    path: str


def message(connection: Connection, reminder: Reminder) -> Message | None:
    """None for news that has been read or withdrawn."""
    if reminder.kind == NEWS:
        item = news.unread(connection, reminder.player_id).get(reminder.table_id.partition(" ")[2])
        if item is None:
            return None
        return Message("Gammonhall", item["text"], f"/t/{item['table']}" if "table" in item else "/lobby")
    title, body = {
        TURN: (say("Your turn"), say("The others are waiting for you.")),
        WARNING: (say("Your time is running out"), say("Three quarters of this turn's time have gone.")),
        SUGGESTION: (say("Your partner has a suggestion"), say("It is waiting for you on the board.")),
    }[reminder.kind]
    return Message(title, body, f"/t/{reminder.table_id}")


def push_news(connection: Connection, player_id: str, key: str, now: float) -> None:
    """Also push the news that has this key, unless it is read or withdrawn first."""
    reminder = Reminder(f"{player_id} {key}", NEWS, player_id, now, expires=now + NEWS_LIFE)
    queries.replace(connection, reminder.table_id, [NEWS], [reminder])


def on_change(before: Table | None, table: Table, now: float) -> Work | None:
    if not table.slow_turn or table.game is None:
        return None
    deadline = table.clock.deadline if table.clock else None
    person = table.person_playing(table.mover) if table.mover and deadline else None
    times: dict[str, float | None] = {}
    if before is None or before.game is not table.game or before.paused_at != table.paused_at:
        times = {TURN: None if _has_just_rolled(before, table) else now, SUGGESTION: None}
    elif before.suggestion is not table.suggestion:
        times[SUGGESTION] = now + SUGGESTION_SETTLES if table.suggestion and not table.suggestion.hint else None
    warning = deadline and deadline - WARNING_SHARE * table.slow_turn
    # Once the warning is due, a small change to the clock must not send it again.
    if TURN in times or (before and before.clock is not table.clock and (not warning or warning > now)):
        times[WARNING] = warning
    if not times:
        return None
    new = [
        Reminder(table.setup.id, kind, person, due, expires=deadline) for kind, due in times.items() if person and due
    ]
    return partial(queries.replace, table_id=table.setup.id, kinds=list(times), new=new)


def _has_just_rolled(before: Table | None, table: Table) -> bool:
    """Whoever has chosen to roll instead of doubling knows that it is their turn."""
    was, now = before.game if before else None, table.game
    return bool(was and now and was.decision == "double" and now.decision is None and was.turn == now.turn)
