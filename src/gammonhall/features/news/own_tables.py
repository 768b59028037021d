"""A player's own tables, as their front page lists them."""

import msgspec

from gammonhall.errors import NotFoundError
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.core import Core
from gammonhall.play.news import NewsFeed
from gammonhall.store import listings
from gammonhall.table.state import Table
from gammonhall.table.view import Json
from gammonhall.table.view.public import outline

LISTED = (200, 20)
"""Unfinished tables, and finished ones."""
LOOK_EVERY = 0.5

_AT_REST: Json = {"moving": False, "suggesting": False, "asks": []} | dict.fromkeys(
    ("clock", "to_move", "decision", "pause")
)

_Shown = dict[str, tuple[Table | None, Json]]
"""By id: the table as it was last looked at, and the row that was sent, without its clock."""


class OwnTables:
    """Followed by looking at the cache now and then, so that a play costs nothing more for being followed."""

    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._cache = core.cache
        self._tables = core.tables
        self._followed: dict[NewsFeed, _Shown] = {}
        core.every(LOOK_EVERY, self._look)

    async def of_player(self, player_id: str) -> list[Json]:
        found = []
        for table_id, summary in await self._database.read(listings.of_player, player_id, LISTED):
            row: Json = msgspec.json.decode(summary) | _AT_REST
            found.append(
                self._row(await self._tables.current(table_id), player_id) if row["status"] == "playing" else row
            )
        return found

    def unfollow(self, feed: NewsFeed) -> None:
        self._followed.pop(feed, None)

    async def follow(self, feed: NewsFeed) -> None:
        """Send each table that is unfinished now, and then its changes."""
        unfinished = await self._database.read(listings.of_player, feed.player_id, (LISTED[0], 0))
        shown = self._followed.setdefault(feed, {})
        shown |= {table_id: (None, {}) for table_id, _ in unfinished}

    async def _look(self) -> None:
        for feed, shown in list(self._followed.items()):
            for table_id, (table, sent) in list(shown.items()):
                try:
                    cached = await self._cache.get(table_id)
                except NotFoundError:
                    del shown[table_id]
                    continue
                if cached.table is not table:
                    row = self._row(cached, feed.player_id)
                    # Without the clock, or the other team's chat would show as a message in which only that differs.
                    shown[table_id] = cached.table, row | {"clock": None}
                    is_own = feed.player_id in (*cached.table.held, cached.table.setup.host.id)
                    if shown[table_id][1] != sent:
                        feed.post({"type": "table", "table": table_id, "row": row if is_own else None}, table_id)
                    if not is_own or (cached.table.result and (cached.table.next or not cached.table.match_goes_on)):
                        del shown[table_id]

    def _row(self, cached: CachedTable, player_id: str) -> Json:
        if cached.table.status != "playing":
            return {**outline(cached.table), **_AT_REST}
        seen = self._tables.view(cached, player_id)
        paused, running = bool(seen["pause"] and seen["pause"]["agreed"]), seen["running"]
        return {
            **outline(cached.table),
            "moving": seen["you"]["moving"] and not paused,
            "suggesting": seen["you"]["suggesting"] and not paused,
            "clock": running and seen["clocks"][running["team"]],
            "turn": seen["turn"],
            "to_move": seen["to_move"],
            "decision": seen["cube"] and seen["cube"]["decision"],
            "pause": seen["pause"],
            "asks": _asks(seen, paused=paused),
        }


def _asks(seen: Json, *, paused: bool) -> list[str]:
    """What others have put to the viewer."""
    own, team, seats = seen["you"]["seats"], seen["you"]["team"], seen["seats"]
    playout = not seen["playout_request"] and seen["playout"]
    accepted = seen["acceptance"] and seen["acceptance"]["seat"] in own
    waiting = {
        "resignation": seen["resignation"] and seen["resignation"]["seat"] not in own,
        "pause": team and seen["pause"] and not paused and seats[seen["pause"]["seat"]]["team"] != team,
        "takeback": seen["takeback"] and not set(own).isdisjoint(seen["takeback"]["waiting_for"]),
        "playout_request": seen["playout_request"] and seen["playout_request"]["seat"] not in own,
        "playout": team and playout and not playout["agreed"] and seats[playout["seat"]]["team"] != team,
        "concession": team and seen["concession"] and seen["concession"]["team"] != team and not accepted,
        "suggestion": seen["you"]["moving"] and seen["suggestion"] and not seen["suggestion"]["hint"],
    }
    return [what for what, waits in waiting.items() if waits]
