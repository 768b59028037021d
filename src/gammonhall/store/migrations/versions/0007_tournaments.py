"""Tournaments."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "tournaments",
        Column("id", Text, primary_key=True),
        Column("version", Integer, nullable=False),
        Column("finished", Boolean, nullable=False),
        Column("public", Boolean, nullable=False),
        Column("at", Double, nullable=False),
        Column("document", Text, nullable=False),
    )
    op.create_index("tournaments_in_lobby", "tournaments", ["public", "finished", "at", "id"])
    op.create_table(
        "participants",
        Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    )
    op.create_index("participants_by_player", "participants", ["player_id"])
