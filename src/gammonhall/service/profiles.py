"""Leaderboards and players' pages. Each function is one read, of a page of an index."""

from collections.abc import Callable, Iterable
from typing import Any

import msgspec
from sqlalchemy import Connection, Row

from gammonhall.service.erasure import ANONYMOUS
from gammonhall.service.players import player_of
from gammonhall.service.ratings import shown, strength
from gammonhall.store import players, reviews, standings
from gammonhall.store.paging import Page
from gammonhall.table.state import Table
from gammonhall.table.values import Player
from gammonhall.table.view import Json
from gammonhall.table.view.public import player_view

GRAPH_POINTS = 200


def listed(page: Page, item: Callable[[Row[Any]], Any]) -> Json:
    return {"items": list(map(item, page.rows)), "next": page.next}


def player_views(connection: Connection, ids: Iterable[str]) -> dict[str, Json]:
    wanted = set(ids)
    found = players.by_ids(connection, wanted)
    return {id_: player_view(player_of(found[id_]) if id_ in found else Player(id_, ANONYMOUS)) for id_ in wanted}


def leaderboard(connection: Connection, variant: str, after: str | None) -> Json:
    page = standings.leaders(connection, variant, after)
    views = player_views(connection, (row.player_id for row in page.rows))
    return listed(
        page, lambda row: {"player": views[row.player_id], "rating": row.rating, "rated_games": row.rated_games}
    )


def standings_of(connection: Connection, player_id: str) -> list[Json]:
    keys = ("variant", "games", "wins", "rated_games", "rating")
    return [
        {**{key: getattr(standing, key) for key in keys}, "provisional": not standing.ranked}
        for standing in standings.of_player(connection, player_id)
    ]


def games(connection: Connection, player_id: str, after: str | None, viewer: str | None) -> Json:
    """A table's id lets anybody watch it, so a game by link only is listed to its own players alone."""
    page = standings.games(connection, player_id, after, listed_only=viewer != player_id)
    return listed(page, lambda row: {**msgspec.json.decode(row.summary), "rating_change": row.change})


def ratings(connection: Connection, player_id: str, variant: str, after: str | None) -> Json:
    page = standings.ratings(connection, player_id, variant, after, GRAPH_POINTS)
    return listed(page, lambda row: {"at": row.at, "rating": row.rating, "table": row.table_id})


def partners(connection: Connection, player_id: str, after: str | None) -> Json:
    page = standings.partners(connection, player_id, after)
    views = player_views(connection, (row.partner_id for row in page.rows if row.partner_id != standings.BOTS))
    return listed(page, lambda row: {"player": views.get(row.partner_id), "games": row.games, "wins": row.wins})


def error_rates(connection: Connection, player_id: str, variant: str, after: str | None, viewer: str | None) -> Json:
    page = standings.games(connection, player_id, after, listed_only=viewer != player_id, size=GRAPH_POINTS)
    rates = reviews.error_rates(connection, [row.table_id for row in page.rows if row.variant == variant])
    items = []
    for row in page.rows:
        seats = msgspec.json.decode(row.summary)["seats"] if row.table_id in rates else {}
        own = [
            rates[row.table_id][seat]
            for seat, held in seats.items()
            if held["player"] and held["player"]["id"] == player_id and rates[row.table_id].get(seat) is not None
        ]
        if own:
            items.append({"at": row.at, "table": row.table_id, "error_rate": sum(own) / len(own)})
    return {"items": items, "next": page.next}


def table_ratings(connection: Connection, table: Table) -> Json:
    if not table.setup.rated:
        return {}
    now = standings.current(connection, table.setup.variant, [player.id for player in table.people.values()])
    results = standings.of_table(connection, table.setup.id)
    return {
        seat: {
            "rating": results[player.id].rating if player.id in results else shown(strength(now.get(player.id))),
            "provisional": player.id not in now or not now[player.id].ranked,
            "change": results[player.id].change if player.id in results else None,
        }
        for seat, player in table.people.items()
    }
