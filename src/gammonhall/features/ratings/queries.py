"""What finished games add up to: each player's results, standing in each game, and partners."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, select, true

from gammonhall.store.paging import PAGE, Page, page
from gammonhall.store.players import lock_in_order
from gammonhall.store.rows import Insert, overwriting
from gammonhall.store.schema.accounts import accounts
from gammonhall.store.schema.core import players, tables
from gammonhall.store.schema.moderation import sanctions
from gammonhall.store.schema.ratings import partnerships, results, standings

BOTS = ""
"""The partner id that stands for all of the site's bots."""
AMONG_BOTS = "-bots"
"""Ends the variant under which the rated games of bot accounts are kept."""


class Standing(NamedTuple):
    player_id: str
    variant: str
    games: int = 0
    wins: int = 0
    rated_games: int = 0
    mu: float | None = None
    sigma: float | None = None
    rating: int | None = None
    ranked: bool = False


class Result(NamedTuple):
    table_id: str
    player_id: str
    variant: str
    at: float
    listed: bool
    rated: bool
    rating: int | None
    change: int | None


class Partnered(NamedTuple):
    player_id: str
    partner_id: str
    wins: int


# Built once, since every game's end runs them.
_IDS = bindparam("ids", expanding=True, type_=players.c.id.type)
_CURRENT = select(standings).where(standings.c.variant == bindparam("variant"), standings.c.player_id.in_(_IDS))
_ADD_RESULTS = Insert(results, Result._fields)
_SAVE = overwriting(standings, Standing._fields)
_COUNT_PARTNERS = Insert(
    partnerships,
    ("games", *Partnered._fields),
    "ON CONFLICT (player_id, partner_id) DO UPDATE "
    "SET games = partnerships.games + excluded.games, wins = partnerships.wins + excluded.wins",
)


def locked(connection: Connection, variant: str, player_ids: Collection[str]) -> dict[str, Standing]:
    """The standings of those who still exist, held until the transaction ends, even before their first game."""
    ids = lock_in_order(connection, player_ids)
    return {player_id: Standing(player_id, variant) for player_id in ids} | current(connection, variant, ids)


def current(connection: Connection, variant: str, player_ids: Collection[str]) -> dict[str, Standing]:
    rows = connection.execute(_CURRENT, {"variant": variant, "ids": list(player_ids)})
    return {row.player_id: Standing(*row) for row in rows}


def save(connection: Connection, new: list[Standing], counted: list[Result], together: list[Partnered]) -> None:
    """The results' primary key refuses a game that has been counted already."""
    _ADD_RESULTS.run(connection, counted)
    _SAVE.run(connection, new)
    _COUNT_PARTNERS.run(connection, [(1, *pair) for pair in together])


def of_player(connection: Connection, player_id: str) -> list[Standing]:
    query = select(standings).where(standings.c.player_id == player_id).order_by(standings.c.variant)
    return [Standing(*row) for row in connection.execute(query)]


def of_table(connection: Connection, table_id: str) -> dict[str, Result]:
    return {row.player_id: Result(*row) for row in connection.execute(select(results).filter_by(table_id=table_id))}


def leaders(connection: Connection, variant: str, after: str | None) -> Page:
    bots = variant.endswith(AMONG_BOTS)
    banned = select(sanctions).where(sanctions.c.player_id == standings.c.player_id, sanctions.c.banned).exists()
    signed_up = select(accounts).where(accounts.c.player_id == standings.c.player_id, accounts.c.bot == bots).exists()
    query = select(standings).where(standings.c.variant == variant, standings.c.ranked == true(), signed_up, ~banned)
    return page(connection, query, standings.c.rating, standings.c.player_id, after)


def games(connection: Connection, player_id: str, after: str | None, *, listed_only: bool, size: int = PAGE) -> Page:
    query = select(results, tables.c.summary).join(tables, tables.c.id == results.c.table_id)
    query = query.where(results.c.player_id == player_id, *[results.c.listed == true()] * listed_only)
    return page(connection, query, results.c.at, results.c.table_id, after, size)


def ratings(connection: Connection, player_id: str, variant: str, after: str | None, size: int) -> Page:
    query = select(results).filter_by(player_id=player_id, variant=variant).where(results.c.rated == true())
    return page(connection, query, results.c.at, results.c.table_id, after, size)


def partners(connection: Connection, player_id: str, after: str | None) -> Page:
    query = select(partnerships).filter_by(player_id=player_id)
    return page(connection, query, partnerships.c.games, partnerships.c.partner_id, after)
