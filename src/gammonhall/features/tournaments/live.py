"""A tournament's socket. Each process looks at a tournament and its tables once for all who watch it."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from gammonhall.errors import NotFoundError
from gammonhall.features.tournaments import queries
from gammonhall.features.tournaments.view import Json, view
from gammonhall.play.core import Core
from gammonhall.play.feeds import Feed
from gammonhall.play.presence import Visit
from gammonhall.table.state import Table

REFRESH = 0.25
MAX_BOARDS = 40
BOARD_KEYS = (
    "id",
    "status",
    "turn",
    "position",
    "dice",
    "to_move",
    "pips",
    "clocks",
    "running",
    "result",
    "series",
    "cube",
)


@dataclass
class _Watched:
    feeds: set["TournamentFeed"] = field(default_factory=set)
    tournament: Json | None = None
    boards: dict[int, tuple[Table, Json]] = field(default_factory=dict)
    """By table number, the table when it was last looked at, and what a spectator saw of it."""


class TournamentFeed(Feed):
    def __init__(self, viewer: str | None, watched: _Watched, core: Core, *, boards: bool) -> None:
        super().__init__(viewer)
        self.wants_boards = boards
        self._watched = watched
        self._now = core.now
        self._tournament: Json | None = None
        self._boards: dict[int, Json] = {}

    def news(self) -> Json | None:
        message: Json = {}
        if self._tournament is not self._watched.tournament:
            message["tournament"] = self._tournament = self._watched.tournament
        boards = {number: seen for number, (_, seen) in self._watched.boards.items() if self.wants_boards}
        if changed := [seen for number, seen in boards.items() if self._boards.get(number) is not seen]:
            message["boards"] = changed
        self._boards = boards
        return {"type": "tournament", "now": self._now(), **message} if message else None


class LiveTournaments:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._watched: dict[str, _Watched] = {}
        self._any = asyncio.Event()
        core.every(REFRESH, self._refresh)

    @contextmanager
    def watch(self, tournament_id: str, viewer: str | None, address: str, *, boards: bool) -> Iterator[Feed]:
        visit = self._core.presence.arrive(Visit(f"tournament {tournament_id}", viewer, address))
        watched = self._watched.setdefault(tournament_id, _Watched())
        watched.feeds.add(feed := TournamentFeed(viewer, watched, self._core, boards=boards))
        self._any.set()
        try:
            yield feed
        finally:
            watched.feeds.remove(feed)
            if not watched.feeds:
                del self._watched[tournament_id]
            self._core.presence.depart(visit)

    async def _refresh(self) -> None:
        if not self._watched:
            self._any.clear()
            await self._any.wait()
        read = self._core.database.read
        for tournament_id, watched in list(self._watched.items()):
            if not watched.tournament or watched.tournament["version"] != await read(queries.version, tournament_id):
                watched.tournament = await read(view, await read(queries.get, tournament_id))
            if any(feed.wants_boards for feed in watched.feeds):
                await self._look_at_boards(watched, watched.tournament["rounds"][-1:])
            for feed in list(watched.feeds):
                feed.wake()

    async def _look_at_boards(self, watched: _Watched, last_round: list[Json]) -> None:
        boards = {}
        for game in [game for round_ in last_round for game in round_["tables"] if game["id"]][:MAX_BOARDS]:
            # A table that the director has yet to open.
            with suppress(NotFoundError):
                boards[game["number"]] = await self._board(game, watched.boards.get(game["number"]))
        watched.boards = boards

    async def _board(self, game: Json, before: tuple[Table, Json] | None) -> tuple[Table, Json]:
        same_game = before and before[1]["first"] == game["id"]
        cached = await self._core.cache.get(before[1]["id"] if before and same_game else game["current"] or game["id"])
        while cached.table.next:
            cached = await self._core.cache.get(cached.table.next)
        # Only what is public may cause a message, or its timing would tell of a team's chat.
        if (
            before
            and same_game
            and all(getattr(before[0], key) is getattr(cached.table, key) for key in ("game", "clock", "result"))
        ):
            return before
        seen: Json = dict(self._core.tables.view(cached, None))
        last = seen["turns"][-1:]
        about = {"number": game["number"], "first": game["id"], "at": self._core.now(), "turns": last}
        return cached.table, {**about, **{key: seen.get(key) for key in BOARD_KEYS}}
