"""Lengths of time as people say them."""

import math

from gammonhall.i18n.words import Text, say


def duration(seconds: float) -> Text:
    """Rounded up, so that whoever waits this long has waited enough."""
    seconds = math.ceil(seconds)
    minutes, hours, days = (math.ceil(seconds / unit) for unit in (60, 3600, 86400))
    if seconds < 60:
        return say("{seconds} seconds", seconds=seconds) if seconds > 1 else say("one second")
    if minutes < 60:
        return say("{minutes} minutes", minutes=minutes) if minutes > 1 else say("one minute")
    if hours < 48:
        return say("{hours} hours", hours=hours) if hours > 1 else say("one hour")
    return say("{days} days", days=days)
