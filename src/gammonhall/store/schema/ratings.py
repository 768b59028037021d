"""Standings and what went into them."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from gammonhall.store.schema.core import metadata, of_a_player

standings = Table(
    "standings",
    metadata,
    of_a_player(),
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
    of_a_player(),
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
    of_a_player(),
    Column("partner_id", Text, primary_key=True),
    Column("games", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Index("partnerships_by_games", "player_id", "games", "partner_id"),
)
