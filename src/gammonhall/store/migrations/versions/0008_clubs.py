"""Clubs and their seasons."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.create_table(
        "clubs",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_table(
        "club_members",
        Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("organiser", Boolean, nullable=False),
        Column("no_device", Boolean, nullable=False),
        Column("joined", Double, nullable=False),
    )
    op.create_index("club_members_by_player", "club_members", ["player_id", "joined", "club_id"])
    op.create_table(
        "seasons",
        Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True, autoincrement=False),
        Column("name", Text),
        Column("best", Integer),
        Column("began", Double, nullable=False),
    )
    op.create_table(
        "club_events",
        Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
        Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
        Column("season", Integer, nullable=False),
        Column("version", Integer, nullable=False),
        Column("summary", Text, nullable=False),
    )
    op.create_index("club_events_by_season", "club_events", ["club_id", "season"])
