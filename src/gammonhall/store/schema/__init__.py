"""The tables as they are today. Every change to them also needs a migration. Times are Unix seconds."""

from gammonhall.store.schema import (
    accounts,
    clubs,
    coach,
    core,
    dice_stats,
    lobby,
    moderation,
    news,
    notifications,
    ratings,
    reviews,
    tournaments,
)
from gammonhall.store.schema.core import metadata

__all__ = [
    "accounts",
    "clubs",
    "coach",
    "core",
    "dice_stats",
    "lobby",
    "metadata",
    "moderation",
    "news",
    "notifications",
    "ratings",
    "reviews",
    "tournaments",
]
