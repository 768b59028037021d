"""Tournaments, and whom each names."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

tournaments = Table(
    "tournaments",
    metadata,
    Column("id", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("finished", Boolean, nullable=False),
    Column("public", Boolean, nullable=False),
    Column("at", Double, nullable=False),
    Column("document", Text, nullable=False),
    Index("tournaments_in_lobby", "public", "finished", "at", "id"),
)

participants = Table(
    "participants",
    metadata,
    Column("tournament_id", Text, ForeignKey("tournaments.id", ondelete="CASCADE"), primary_key=True),
    of_a_player(),
    Index("participants_by_player", "player_id"),
)
