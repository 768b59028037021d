"""Reviews of games, and tallies of their dice."""

from alembic import op
from sqlalchemy import Column, Double, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.create_table(
        "reviews",
        Column("id", Text, primary_key=True),
        Column("variant", Text, nullable=False),
        Column("uploaded", Double),
        Column("status", Text, nullable=False),
        Column("asker", Text),
        Column("holder", Text),
        Column("due", Double),
        Column("attempts", Integer, nullable=False),
        Column("progress", Double, nullable=False),
        Column("engine", Text),
        Column("version", Text),
        Column("error_rates", Text),
        Column("record", Text, nullable=False),
        Column("review", Text),
        Column("losses", Text),
    )
    op.create_index("reviews_by_due", "reviews", ["due"])
    op.create_index("reviews_by_upload", "reviews", ["uploaded"])
    counts = ["ones", "twos", "threes", "fours", "fives", "sixes", "doubles"]
    counts += ["after_1", "doubles_after_1", "after_2", "doubles_after_2", "after_3", "doubles_after_3"]
    op.create_table(
        "tallies",
        Column("table_id", Text, primary_key=True),
        Column("owner", Text, primary_key=True),
        *(Column(name, Integer, nullable=False) for name in counts),
    )
    op.create_index("tallies_by_owner", "tallies", ["owner"])
