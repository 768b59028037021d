"""Blocks; and sanctions and reports, which outlast the players whom they name."""

from sqlalchemy import Boolean, Column, Double, Index, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

blocks = Table("blocks", metadata, of_a_player(), of_a_player("blocked_id"), Index("blocks_by_blocked", "blocked_id"))

sanctions = Table(
    "sanctions",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("banned", Boolean, nullable=False),
    Column("muted_until", Double, nullable=False),
    Column("at", Double, nullable=False),
    Index("sanctions_by_time", "at", "player_id"),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    Column("reporter_id", Text, nullable=False),
    Column("author_id", Text, nullable=False),
    Column("table_id", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("reports_by_time", "at", "id"),
    Index("reports_by_reporter", "reporter_id"),
    Index("reports_by_author", "author_id"),
)

# Deleted while banned or reported. Only an account's name has keys.
former_players = Table(
    "former_players",
    metadata,
    Column("player_id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text),
    Column("shape_key", Text),
    Column("at", Double, nullable=False),
)
