"""News for players."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Text

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.create_table(
        "news",
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
        Column("id", Text, primary_key=True),
        Column("message", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("news_by_time", "news", ["at"])
