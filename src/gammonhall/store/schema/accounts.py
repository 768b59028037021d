"""Accounts, and deletions that are not finished."""

from sqlalchemy import Boolean, Column, Index, Table, Text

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

erasures = Table("erasures", metadata, Column("player_id", Text, primary_key=True))
