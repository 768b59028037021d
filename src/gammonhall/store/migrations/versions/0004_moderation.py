"""Reports and bans outlast an account, tables follow their players, İ is an i, and a link makes the first operator."""

import re

from alembic import op
from sqlalchemy import Boolean, Column, Double, Text, text

revision = "0004"
down_revision = "0003"


def upgrade() -> None:
    _rebuild(
        "sanctions",
        Column("player_id", Text, primary_key=True),
        Column("banned", Boolean, nullable=False),
        *(Column(name, Double, nullable=False) for name in ("muted_until", "at")),
    )
    op.create_index("sanctions_by_time", "sanctions", ["at", "player_id"])
    texts = "reporter_id", "author_id", "table_id", "channel", "text", "reason"
    _rebuild(
        "reports",
        Column("id", Text, primary_key=True),
        *(Column(name, Text, nullable=False) for name in texts),
        Column("at", Double, nullable=False),
    )
    op.create_index("reports_by_author", "reports", ["author_id"])
    op.create_index("reports_by_reporter", "reports", ["reporter_id"])
    op.create_index("reports_by_time", "reports", ["at", "id"])
    op.create_table(
        "former_players",
        Column("player_id", Text, primary_key=True),
        Column("name", Text, nullable=False),
        Column("name_key", Text),
        Column("shape_key", Text),
        Column("at", Double, nullable=False),
    )
    op.create_table("operator_links", Column("hash", Text, primary_key=True), Column("expires", Double, nullable=False))
    op.create_table(
        "changed_players", Column("player_id", Text, primary_key=True), Column("due", Double, nullable=False)
    )
    op.execute(
        "INSERT INTO changed_players (player_id, due) SELECT player_id, 0 FROM ("
        "SELECT player_id FROM erasures UNION SELECT player_id FROM sanctions WHERE banned UNION "
        "SELECT player_id FROM members WHERE NOT finished AND player_id NOT IN (SELECT id FROM players)) AS gone"
    )
    op.drop_table("erasures")
    for key in ("name_key", "shape_key"):
        _drop_dots(key)


def _rebuild(name: str, *columns: Column[str] | Column[bool] | Column[float]) -> None:
    """Without its foreign keys, which SQLite cannot drop."""
    rows = [dict(row) for row in op.get_bind().execute(text(f"SELECT * FROM {name}")).mappings()]
    op.drop_table(name)
    op.bulk_insert(op.create_table(name, *columns), rows)


def _drop_dots(key: str) -> None:
    """Where two accounts would now have one key, the dotted one keeps its own, by which it is still found."""
    connection = op.get_bind()
    keys = set(connection.scalars(text(f"SELECT {key} FROM accounts")))
    for old in sorted(keys):
        if (new := re.sub("l\u0307+", "l", old)) not in keys:
            keys.add(new)
            connection.execute(text(f"UPDATE accounts SET {key} = :new WHERE {key} = :old"), {"new": new, "old": old})
