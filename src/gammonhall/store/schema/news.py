"""What players have yet to read or answer."""

from sqlalchemy import Column, Double, Index, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

news = Table(
    "news",
    metadata,
    of_a_player(),
    Column("id", Text, primary_key=True),
    Column("message", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("news_by_time", "at"),
)
