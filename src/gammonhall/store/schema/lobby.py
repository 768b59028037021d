"""Who is waiting for a game."""

from sqlalchemy import Column, Double, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

seeks = Table(
    "seeks",
    metadata,
    of_a_player(),
    Column("terms", Text, nullable=False),
    Column("partner_id", Text),
    Column("secret", Text, nullable=False),
    Column("contribution", Text, nullable=False),
    Column("strength", Double, nullable=False),
    Column("created", Double, nullable=False),
    Column("bots_accepted", Double),
    Column("table_id", Text),
)
