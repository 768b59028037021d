"""Clubs, their members and seasons, and which tournaments are their events."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player


def _of_a_club(*, key: bool = True) -> Column[str]:
    return Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), primary_key=key, nullable=False)


clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created", Double, nullable=False),
)

club_members = Table(
    "club_members",
    metadata,
    _of_a_club(),
    of_a_player(),
    Column("organiser", Boolean, nullable=False),
    Column("no_device", Boolean, nullable=False),
    Column("joined", Double, nullable=False),
    Index("club_members_by_player", "player_id", "joined", "club_id"),
)

seasons = Table(
    "seasons",
    metadata,
    _of_a_club(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("name", Text),
    Column("best", Integer),
    Column("began", Double, nullable=False),
)

# `summary` is what the club needs of the tournament, as it was at `version`.
club_events = Table(
    "club_events",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    _of_a_club(key=False),
    Column("season", Integer, nullable=False),
    Column("version", Integer, nullable=False),
    Column("summary", Text, nullable=False),
    Index("club_events_by_season", "club_id", "season"),
)
