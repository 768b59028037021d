"""Accounts, ratings, pairing, notifications and moderation."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Text, false

revision = "0003"
down_revision = "0002"


def _player(name: str, *, key: bool) -> Column[str]:
    return Column(name, Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=key, nullable=False)


def upgrade() -> None:
    op.add_column("tables", Column("public", Boolean, nullable=False, server_default=false()))
    op.create_index("tables_in_lobby", "tables", ["public", "status", "changed", "id"])
    op.add_column("members", Column("passing", Boolean, nullable=False, server_default=false()))
    op.create_table(
        "accounts",
        _player("player_id", key=True),
        Column("name_key", Text, nullable=False),
        Column("shape_key", Text, nullable=False),
        Column("password", Text, nullable=False),
        Column("bot", Boolean, nullable=False),
        Column("operator", Boolean, nullable=False),
    )
    op.create_index("accounts_by_name", "accounts", ["name_key"], unique=True)
    op.create_index("accounts_by_shape", "accounts", ["shape_key"], unique=True)
    op.create_table(
        "standings",
        _player("player_id", key=True),
        Column("variant", Text, primary_key=True),
        Column("games", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
        Column("rated_games", Integer, nullable=False),
        Column("mu", Double),
        Column("sigma", Double),
        Column("rating", Integer),
        Column("ranked", Boolean, nullable=False),
    )
    op.create_index("standings_by_rating", "standings", ["variant", "ranked", "rating", "player_id"])
    op.create_table(
        "results",
        Column("table_id", Text, primary_key=True),
        _player("player_id", key=True),
        Column("variant", Text, nullable=False),
        Column("at", Double, nullable=False),
        Column("listed", Boolean, nullable=False),
        Column("rated", Boolean, nullable=False),
        Column("rating", Integer),
        Column("change", Integer),
    )
    op.create_index("results_by_time", "results", ["player_id", "at", "table_id"])
    op.create_index("results_listed", "results", ["player_id", "listed", "at", "table_id"])
    op.create_index("results_rated", "results", ["player_id", "variant", "rated", "at", "table_id"])
    op.create_table(
        "partnerships",
        _player("player_id", key=True),
        Column("partner_id", Text, primary_key=True),
        Column("games", Integer, nullable=False),
        Column("wins", Integer, nullable=False),
    )
    op.create_index("partnerships_by_games", "partnerships", ["player_id", "games", "partner_id"])
    op.create_table(
        "seeks",
        _player("player_id", key=True),
        Column("terms", Text, nullable=False),
        Column("partner_id", Text),
        Column("secret", Text, nullable=False),
        Column("contribution", Text, nullable=False),
        Column("strength", Double, nullable=False),
        Column("created", Double, nullable=False),
        Column("bots_accepted", Double),
        Column("table_id", Text),
    )
    op.create_table("blocks", _player("player_id", key=True), _player("blocked_id", key=True))
    op.create_index("blocks_by_blocked", "blocks", ["blocked_id"])
    op.create_table(
        "sanctions",
        _player("player_id", key=True),
        Column("banned", Boolean, nullable=False),
        Column("muted_until", Double, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("sanctions_by_time", "sanctions", ["at", "player_id"])
    op.create_table(
        "reports",
        Column("id", Text, primary_key=True),
        _player("reporter_id", key=False),
        _player("author_id", key=False),
        Column("table_id", Text, nullable=False),
        Column("channel", Text, nullable=False),
        Column("text", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("reports_by_author", "reports", ["author_id"])
    op.create_index("reports_by_reporter", "reports", ["reporter_id"])
    op.create_index("reports_by_time", "reports", ["at", "id"])
    op.create_table(
        "subscriptions",
        Column("endpoint", Text, primary_key=True),
        _player("player_id", key=False),
        Column("p256dh", Text, nullable=False),
        Column("auth", Text, nullable=False),
        Column("language", Text, nullable=False),
        Column("created", Double, nullable=False),
    )
    op.create_index("subscriptions_by_player", "subscriptions", ["player_id"])
    op.create_table(
        "reminders",
        Column("table_id", Text, primary_key=True),
        Column("kind", Text, primary_key=True),
        Column("player_id", Text, nullable=False),
        Column("due", Double, nullable=False),
        Column("attempts", Integer, nullable=False),
    )
    op.create_index("reminders_by_due", "reminders", ["due"])
    op.create_table("site_secrets", Column("name", Text, primary_key=True), Column("value", Text, nullable=False))
    op.create_table(
        "bulletins",
        Column("id", Text, primary_key=True),
        Column("kind", Text, nullable=False),
        Column("subject", Text, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("bulletins_by_time", "bulletins", ["at"])
    op.create_table("erasures", Column("player_id", Text, primary_key=True))
