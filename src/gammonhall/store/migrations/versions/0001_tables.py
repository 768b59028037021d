"""Players, tables and their logs."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "players",
        Column("id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("seed", Text, nullable=False),
        Column("created", Double, nullable=False),
        Column("active", Double, nullable=False),
    )
    op.create_index("players_by_active", "players", ["active"])
    op.create_table(
        "tokens",
        Column("hash", Text, primary_key=True),
        Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
        Column("kind", Text, nullable=False),
        Column("expires", Double),
    )
    op.create_index("tokens_by_player", "tokens", ["player_id"])
    op.create_index("tokens_by_expiry", "tokens", ["expires"])
    op.create_table(
        "tables",
        Column("id", Text, primary_key=True),
        Column("variant", Text, nullable=False),
        Column("status", Text, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("summary", Text, nullable=False),
        Column("created", Double, nullable=False),
        Column("changed", Double, nullable=False),
    )
    op.create_index("tables_by_status", "tables", ["status", "changed"])
    op.create_table(
        "timers", Column("table_id", Text, primary_key=True), Column("due", Double), sqlite_with_rowid=False
    )
    pending = text("due IS NOT NULL")
    op.create_index("timers_by_due", "timers", ["due"], sqlite_where=pending, postgresql_where=pending)
    op.create_table(
        "log",
        Column("table_id", Text, primary_key=True),
        Column("seq", Integer, primary_key=True, autoincrement=False),
        Column("receipt", Text),
        Column("entry", Text, nullable=False),
    )
    op.create_table(
        "members",
        Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
        Column("player_id", Text, primary_key=True),
        Column("seated", Boolean, nullable=False),
        Column("finished", Boolean, nullable=False),
        Column("changed", Double, nullable=False),
    )
    op.create_index("members_by_player", "members", ["player_id", "finished", "changed"])
    op.create_table(
        "pulse", Column("id", Integer, primary_key=True, autoincrement=False), Column("at", Double, nullable=False)
    )
    op.create_table("outages", Column("ended", Double, primary_key=True), Column("began", Double, nullable=False))
    op.create_table(
        "counters",
        Column("key", Text, primary_key=True),
        Column("count", Integer, nullable=False),
        Column("expires", Double, nullable=False),
    )
    op.create_index("counters_by_expiry", "counters", ["expires"])
