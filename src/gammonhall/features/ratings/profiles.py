"""Leaderboards and players' pages. Each function is one read, of a page of an index."""

import msgspec
from sqlalchemy import Connection

from gammonhall.features.ratings import queries
from gammonhall.features.ratings.service import counted_under, shown, strength
from gammonhall.features.reviews import queries as reviews
from gammonhall.play.players import player_views
from gammonhall.store.paging import listed
from gammonhall.table.state import Table
from gammonhall.table.view import Json

GRAPH_POINTS = 200


def leaderboard(connection: Connection, variant: str, after: str | None) -> Json:
    page = queries.leaders(connection, variant, after)
    views = player_views(connection, (row.player_id for row in page.rows))
    return listed(
        page, lambda row: {"player": views[row.player_id], "rating": row.rating, "rated_games": row.rated_games}
    )


def standings_of(connection: Connection, player_id: str) -> list[Json]:
    keys = ("variant", "games", "wins", "rated_games", "rating")
    return [
        {**{key: getattr(standing, key) for key in keys}, "provisional": not standing.ranked}
        for standing in queries.of_player(connection, player_id)
    ]


def games(connection: Connection, player_id: str, after: str | None, viewer: str | None) -> Json:
    """A table's id lets anybody watch it, so a game by link only is listed to its own players alone."""
    page = queries.games(connection, player_id, after, listed_only=viewer != player_id)
    return listed(page, lambda row: {**msgspec.json.decode(row.summary), "rating_change": row.change})


def ratings(connection: Connection, player_id: str, variant: str, after: str | None) -> Json:
    page = queries.ratings(connection, player_id, variant, after, GRAPH_POINTS)
    return listed(page, lambda row: {"at": row.at, "rating": row.rating, "table": row.table_id})


def partners(connection: Connection, player_id: str, after: str | None) -> Json:
    page = queries.partners(connection, player_id, after)
    views = player_views(connection, (row.partner_id for row in page.rows if row.partner_id != queries.BOTS))
    return listed(page, lambda row: {"player": views.get(row.partner_id), "games": row.games, "wins": row.wins})


def error_rates(connection: Connection, player_id: str, variant: str, after: str | None, viewer: str | None) -> Json:
    page = queries.games(connection, player_id, after, listed_only=viewer != player_id, size=GRAPH_POINTS)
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
    now = queries.current(connection, counted_under(table), [player.id for player in table.people.values()])
    results = {id_: result for id_, result in queries.of_table(connection, table.setup.id).items() if result.rated}
    return {
        seat: {
            "rating": results[player.id].rating if player.id in results else shown(strength(now.get(player.id))),
            "provisional": player.id not in now or not now[player.id].ranked,
            "change": results[player.id].change if player.id in results else None,
        }
        for seat, player in table.people.items()
    }
