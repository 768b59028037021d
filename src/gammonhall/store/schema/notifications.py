"""Push subscriptions, and what is to be sent to them."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    of_a_player(key=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("resting_until", Double),
    Index("subscriptions_by_player", "player_id"),
)

reminders = Table(
    "reminders",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("due", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Column("expires", Double),
    Column("settled", Text, nullable=False, server_default=""),
)

site_secrets = Table(
    "site_secrets", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
)
