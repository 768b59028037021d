"""Counts of the dice in finished games."""

from sqlalchemy import Column, Index, Integer, Table, Text

from gammonhall.store.schema.core import metadata

FACES = ("ones", "twos", "threes", "fours", "fives", "sixes")
RUNS = (1, 2, 3)
COUNTS = (*FACES, "doubles", *(name for run in RUNS for name in (f"after_{run}", f"doubles_after_{run}")))
"""`after_2` counts the rolls that followed two or more doubles of the same seat."""

tallies = Table(
    "tallies",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("owner", Text, primary_key=True),
    *(Column(name, Integer, nullable=False) for name in COUNTS),
    Index("tallies_by_owner", "owner"),
)
