"""The tables of accounts, ratings, pairing, notifications and moderation."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from gammonhall.store.schema import metadata


def _player(name: str = "player_id", *, key: bool = True) -> Column[str]:
    """What hangs on a player goes when they do."""
    return Column(name, Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=key, nullable=False)


accounts = Table(
    "accounts",
    metadata,
    _player(),
    Column("name_key", Text, nullable=False),
    Column("shape_key", Text, nullable=False),
    Column("password", Text, nullable=False),
    Column("bot", Boolean, nullable=False),
    Column("operator", Boolean, nullable=False),
    Index("accounts_by_name", "name_key", unique=True),
    Index("accounts_by_shape", "shape_key", unique=True),
)

standings = Table(
    "standings",
    metadata,
    _player(),
    Column("variant", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("rated_games", Integer, nullable=False),
    Column("mu", Double),
    Column("sigma", Double),
    Column("rating", Integer),
    Column("ranked", Boolean, nullable=False),
    Index("standings_by_rating", "variant", "ranked", "rating", "player_id"),
)

results = Table(
    "results",
    metadata,
    Column("table_id", Text, primary_key=True),
    _player(),
    Column("variant", Text, nullable=False),
    Column("at", Double, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("rated", Boolean, nullable=False),
    Column("rating", Integer),
    Column("change", Integer),
    Index("results_by_time", "player_id", "at", "table_id"),
    Index("results_listed", "player_id", "listed", "at", "table_id"),
    Index("results_rated", "player_id", "variant", "rated", "at", "table_id"),
)

partnerships = Table(
    "partnerships",
    metadata,
    _player(),
    Column("partner_id", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Index("partnerships_by_games", "player_id", "games", "partner_id"),
)

seeks = Table(
    "seeks",
    metadata,
    _player(),
    Column("terms", Text, nullable=False),
    Column("partner_id", Text),
    Column("secret", Text, nullable=False),
    Column("contribution", Text, nullable=False),
    Column("strength", Double, nullable=False),
    Column("created", Double, nullable=False),
    Column("bots_accepted", Double),
    Column("table_id", Text),
)

blocks = Table("blocks", metadata, _player(), _player("blocked_id"), Index("blocks_by_blocked", "blocked_id"))

sanctions = Table(
    "sanctions",
    metadata,
    _player(),
    Column("banned", Boolean, nullable=False),
    Column("muted_until", Double, nullable=False),
    Column("at", Double, nullable=False),
    Index("sanctions_by_time", "at", "player_id"),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Text, primary_key=True),
    _player("reporter_id", key=False),
    _player("author_id", key=False),
    Column("table_id", Text, nullable=False),
    Column("channel", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("reason", Text, nullable=False),
    Column("at", Double, nullable=False),
    Index("reports_by_time", "at", "id"),
    Index("reports_by_reporter", "reporter_id"),
    Index("reports_by_author", "author_id"),
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    _player(key=False),
    Column("p256dh", Text, nullable=False),
    Column("auth", Text, nullable=False),
    Column("language", Text, nullable=False),
    Column("created", Double, nullable=False),
    Index("subscriptions_by_player", "player_id"),
)

reminders = Table(
    "reminders",
    metadata,
    Column("table_id", Text, primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("due", Double, nullable=False),
    Column("attempts", Integer, nullable=False),
    Index("reminders_by_due", "due"),
)

site_secrets = Table(
    "site_secrets", metadata, Column("name", Text, primary_key=True), Column("value", Text, nullable=False)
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

erasures = Table("erasures", metadata, Column("player_id", Text, primary_key=True))
