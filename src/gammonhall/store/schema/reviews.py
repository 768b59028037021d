"""Games under review."""

from sqlalchemy import Column, Double, Index, Integer, Table, Text

from gammonhall.store.schema.core import metadata

reviews = Table(
    "reviews",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant", Text, nullable=False),
    # None for a game that was played here, whose id is its table's.
    Column("uploaded", Double),
    Column("status", Text, nullable=False),
    # While there is work to do: a hash of the address that asked for it, or empty in the backlog.
    Column("asker", Text),
    Column("holder", Text),
    # While there is work to do: when its holder's lease ends, and any server may take it up.
    Column("due", Double),
    Column("attempts", Integer, nullable=False),
    Column("progress", Double, nullable=False),
    Column("engine", Text),
    Column("version", Text),
    Column("error_rates", Text),
    # Empty for a game that was played here, which is read from its table.
    Column("record", Text, nullable=False),
    Column("review", Text),
    Column("losses", Text),
    Index("reviews_by_due", "due"),
    Index("reviews_by_asker", "asker", "due"),
    Index("reviews_by_upload", "uploaded"),
)
