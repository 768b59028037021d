"""Which reminders a slow game owes its players. They are stored with the change that causes them."""

from functools import partial

from gammonhall.features.notifications import queries
from gammonhall.features.notifications.queries import Reminder
from gammonhall.i18n.words import Text, say
from gammonhall.store.writer import Work
from gammonhall.table.state import Table

TURN, WARNING, SUGGESTION = "turn", "warning", "suggestion"
WARNING_SHARE = 0.25
"""The part of a turn's time that is left when its player is warned."""
SUGGESTION_SETTLES = 60.0
"""A suggestion is built click by click, so it is announced only once it has stood for this long."""


def message(kind: str) -> tuple[Text, Text]:
    return {
        TURN: (say("Your turn"), say("The dice are on the table.")),
        WARNING: (say("Your time is running out"), say("Three quarters of this turn's time have gone.")),
        SUGGESTION: (say("Your partner has a suggestion"), say("It is waiting for you on the board.")),
    }[kind]


def on_change(before: Table | None, table: Table, now: float) -> Work | None:
    if not table.slow_turn or table.game is None:
        return None
    deadline = table.clock.deadline if table.clock else None
    person = table.person_playing(table.mover) if table.mover and deadline else None
    times: dict[str, float | None] = {}
    if before is None or before.game is not table.game or before.paused_at != table.paused_at:
        times = {TURN: now, SUGGESTION: None}
    elif before.suggestion is not table.suggestion:
        times[SUGGESTION] = now + SUGGESTION_SETTLES if table.suggestion and not table.suggestion.hint else None
    warning = deadline and deadline - WARNING_SHARE * table.slow_turn
    # Once the warning is due, a small change to the clock must not send it again.
    if TURN in times or (before and before.clock is not table.clock and (not warning or warning > now)):
        times[WARNING] = warning
    if not times:
        return None
    new = [Reminder(table.setup.id, kind, person, due) for kind, due in times.items() if person and due]
    return partial(queries.replace, table_id=table.setup.id, kinds=list(times), new=new)
