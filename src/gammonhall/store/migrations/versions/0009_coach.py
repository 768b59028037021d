"""The backlog of games to analyse, practice and puzzles."""

from typing import Any

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.create_index("reviews_by_asker", "reviews", ["asker", "due"])
    op.create_table(
        "performances",
        _player(),
        Column("table_id", Text, primary_key=True),
        Column("variant", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("decisions", Integer, nullable=False),
        Column("loss", Double, nullable=False),
        Column("kinds", Text, nullable=False),
    )
    op.create_index("performances_by_time", "performances", ["player_id", "variant", "at"])
    op.create_table(
        "cards",
        _player(),
        Column("id", Text, primary_key=True),
        Column("table_id", Text, nullable=False),
        Column("turn", Integer, nullable=False),
        Column("made", Text, nullable=False),
        Column("added", Double, nullable=False),
        Column("due", Double, nullable=False),
        Column("memory", Text),
        Column("puzzle", Text, nullable=False),
    )
    op.create_index("cards_by_due", "cards", ["player_id", "due"])
    op.create_table(
        "puzzles",
        Column("id", Text, primary_key=True),
        Column("variant", Text, nullable=False),
        *_standing(),
        Column("puzzle", Text, nullable=False),
    )
    op.create_index("puzzles_by_rating", "puzzles", ["variant", "mu"])
    op.create_table("solvers", _player(), Column("variant", Text, primary_key=True), *_standing())
    op.create_table(
        "attempts",
        _player(),
        Column("puzzle_id", Text, ForeignKey("puzzles.id"), primary_key=True),
        Column("at", Double, nullable=False),
        Column("solved", Boolean, nullable=False),
        Column("change", Integer, nullable=False),
    )
    op.create_index("attempts_by_time", "attempts", ["player_id", "at"])


def _player() -> Column[str]:
    return Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True)


def _standing() -> list[Column[Any]]:
    return [
        Column("mu", Double, nullable=False),
        Column("sigma", Double, nullable=False),
        Column("tried", Integer, nullable=False),
        Column("solved", Integer, nullable=False),
    ]
