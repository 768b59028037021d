"""Accounts, and what waits to be done for them."""

from sqlalchemy import Boolean, Column, Double, Index, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

accounts = Table(
    "accounts",
    metadata,
    of_a_player(),
    Column("name_key", Text, nullable=False),
    Column("shape_key", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("bot", Boolean, nullable=False),
    Column("operator", Boolean, nullable=False),
    Index("accounts_by_name", "name_key", unique=True),
    Index("accounts_by_shape", "shape_key", unique=True),
)

# Those who have been renamed, banned or deleted, and whose tables may not all show it yet.
changed_players = Table(
    "changed_players", metadata, Column("player_id", Text, primary_key=True), Column("due", Double, nullable=False)
)

operator_links = Table(
    "operator_links", metadata, Column("hash", Text, primary_key=True), Column("expires", Double, nullable=False)
)
