"""Players, tables and their logs, and what the servers share."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text, false, text

metadata = MetaData()


def of_a_player(name: str = "player_id", *, key: bool = True) -> Column[str]:
    """What hangs on a player goes when they do."""
    return Column(name, Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=key, nullable=False)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("seed", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("active", Double, nullable=False),
    Index("players_by_active", "active"),
)

tokens = Table(
    "tokens",
    metadata,
    Column("hash", Text, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("kind", Text, nullable=False),
    Column("expires", Double),
    Index("tokens_by_player", "player_id"),
    Index("tokens_by_expiry", "expires"),
)

tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("variant", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("summary", Text, nullable=False),
    Column("created", Double, nullable=False),
    Column("changed", Double, nullable=False),
    Column("public", Boolean, nullable=False, server_default=false()),
    Index("tables_by_status", "status", "changed"),
    Index("tables_in_lobby", "public", "status", "changed", "id"),
)

# Apart from `tables`, because every play writes here, and a narrow row is cheap to write.
timers = Table(
    "timers",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("due", Double),
    Index("timers_by_due", "due", sqlite_where=text("due IS NOT NULL"), postgresql_where=text("due IS NOT NULL")),
    sqlite_with_rowid=False,
)

# With rowids, so that SQLite adds entries at one end. Kept in key order, each game would split pages of its own.
log = Table(
    "log",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True, autoincrement=False),
    Column("receipt", Text),
    Column("entry", Text, nullable=False),
)

members = Table(
    "members",
    metadata,
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("seated", Boolean, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("changed", Double, nullable=False),
    Column("passing", Boolean, nullable=False, server_default=false()),
    Index("members_by_player", "player_id", "finished", "changed"),
)

heartbeat = Table(
    "pulse",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("at", Double, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("ended", Double, primary_key=True),
    Column("began", Double, nullable=False),
)

counters = Table(
    "counters",
    metadata,
    Column("key", Text, primary_key=True),
    Column("count", Integer, nullable=False),
    Column("expires", Double, nullable=False),
    Index("counters_by_expiry", "expires"),
)

bulletins = Table(
    "bulletins",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("subject", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("bulletins_by_time", "at"),
)
