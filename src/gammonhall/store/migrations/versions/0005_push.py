"""Push: how long a reminder is of use, which devices have had it, and which have asked for a rest."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.add_column("reminders", Column("expires", Double))
    op.add_column("reminders", Column("settled", Text, nullable=False, server_default=""))
    op.add_column("subscriptions", Column("resting_until", Double))
    op.drop_index("reminders_by_due", "reminders")
    op.execute("INSERT INTO timers (table_id, due) SELECT 'push:' || kind || ' ' || table_id, due FROM reminders")
