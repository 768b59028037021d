"""What players learn from their games, and the rated puzzles. A `puzzle` is JSON, with its answers."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

performances = Table(
    "performances",
    metadata,
    of_a_player(),
    Column("table_id", Text, primary_key=True),
    Column("variant", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("decisions", Integer, nullable=False),
    Column("loss", Double, nullable=False),
    Column("kinds", Text, nullable=False),
    Index("performances_by_time", "player_id", "variant", "at"),
)

cards = Table(
    "cards",
    metadata,
    of_a_player(),
    Column("id", Text, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("turn", Integer, nullable=False),
    Column("made", Text, nullable=False),
    Column("added", Double, nullable=False),
    Column("due", Double, nullable=False),
    # The scheduler's state, once the card has been answered.
    Column("memory", Text),
    Column("puzzle", Text, nullable=False),
    Index("cards_by_due", "player_id", "due"),
)

puzzles = Table(
    "puzzles",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant", Text, nullable=False),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("tried", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
    Column("puzzle", Text, nullable=False),
    Index("puzzles_by_rating", "variant", "mu"),
)

solvers = Table(
    "solvers",
    metadata,
    of_a_player(),
    Column("variant", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("tried", Integer, nullable=False),
    Column("solved", Integer, nullable=False),
)

attempts = Table(
    "attempts",
    metadata,
    of_a_player(),
    Column("puzzle_id", Text, ForeignKey("puzzles.id"), primary_key=True),
    Column("at", Double, nullable=False),
    Column("solved", Boolean, nullable=False),
    Column("change", Integer, nullable=False),
    Index("attempts_by_time", "player_id", "at"),
)
