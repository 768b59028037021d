"""Bot accounts start their ladder afresh: a rating that one still has was won among people, before it was marked."""

from alembic import op

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.execute(
        "UPDATE standings SET rated_games = 0, mu = NULL, sigma = NULL, rating = NULL, ranked = FALSE "
        "WHERE player_id IN (SELECT player_id FROM accounts WHERE bot)"
    )
