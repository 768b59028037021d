"""The lobby. Each process reads it from the database once for all its sockets, and sends it when it has changed."""

import asyncio
import heapq
from collections.abc import Iterator
from contextlib import contextmanager, suppress

import msgspec
from sqlalchemy import Connection

from gammonhall.features.lobby import matching
from gammonhall.features.lobby.bots import Bots
from gammonhall.features.lobby.feeds import LobbyFeed, patchable
from gammonhall.features.lobby.pairing import LOBBY, Pairing, Queue
from gammonhall.features.lobby.terms import lineup_in, terms_view
from gammonhall.play.core import Core
from gammonhall.play.players import player_views
from gammonhall.play.presence import Visit
from gammonhall.store import listings
from gammonhall.store.paging import PAGE, listed
from gammonhall.table.view import Json
from gammonhall.table.view.public import player_view

REFRESH = 0.5
REST = 0.15
"""The least time between two refreshes, however many ask for one."""
STATUSES = {"open": "waiting", "playing": "playing"}
MAX_POOLS = 50


def tables_page(connection: Connection, kind: str, after: str | None) -> Json:
    return listed(listings.in_lobby(connection, STATUSES[kind], after), lambda row: msgspec.json.decode(row.summary))


class Lobby:
    def __init__(self, core: Core, pairing: Pairing) -> None:
        self.feeds: set[LobbyFeed] = set()
        self.bots = Bots(core)
        self._database = core.database
        self._presence = core.presence
        self._pairing = pairing
        self._now = core.now
        self._wanted = asyncio.Event()
        core.every(REST, self.refresh)

    @contextmanager
    def watch(self, viewer: str | None, address: str, *, differences: bool) -> Iterator[LobbyFeed]:
        visit, feed = self._presence.arrive(Visit(LOBBY, viewer, address)), LobbyFeed(viewer, differences=differences)
        self.feeds.add(feed)
        self.hurry()
        try:
            yield feed
        finally:
            self.feeds.discard(feed)
            self._presence.depart(visit)

    async def online(self, after: str | None) -> Json:
        everybody = self._presence.online
        ids = heapq.nsmallest(PAGE + 1, (player for player in everybody if player > (after or "")))
        count, views = len(everybody), await self._database.read(player_views, ids[:PAGE])
        following = ids[PAGE - 1] if len(ids) > PAGE else None
        return {"items": [views[player] for player in ids[:PAGE]], "next": following, "count": count}

    def hurry(self) -> None:
        self._wanted.set()

    async def refresh(self) -> None:
        """Pair those who can be paired, and tell every socket what has changed for it."""
        with suppress(TimeoutError):
            async with asyncio.timeout(REFRESH):
                await self._wanted.wait()
        self._wanted.clear()
        queue = await self._pairing.pair()
        if not self.feeds:
            return
        shared: Json = {kind: await self._database.read(tables_page, kind, None) for kind in STATUSES}
        shared |= {"online": await self.online(None), "bots": await self.bots.online(None), "pools": _pools(queue)}
        invitations, brief = _invitations(queue), patchable(shared)
        for feed in self.feeds:
            viewer = feed.viewer or ""
            own = {"seek": self._seek(queue, viewer), "invitations": invitations.get(viewer, [])}
            feed.offer((brief if feed.differences else shared) | own)

    def _seek(self, queue: Queue, player_id: str) -> Json | None:
        seek = queue.seeks.get(player_id)
        if seek is None:
            return None
        terms, pool = terms_view(seek.terms), queue.pools.get(seek.terms, [])
        party = next((party for party in pool if seek in party), None)
        partner, lineup = queue.people.get(seek.partner_id or ""), lineup_in(seek.terms)
        waited = self._now() - matching.waiting_since(party) if party else 0
        return {
            **terms,
            "partner": partner and player_view(partner),
            "partner_ready": party is not None and len(party) > 1,
            "waiting": sum(map(len, pool)),
            "needed": len(lineup.seats),
            "missing": matching.missing(party or (seek,), pool if party else (), queue.blocks, len(lineup.seats)),
            "bots_offered": lineup.rules.has_engine and waited >= matching.BOTS_OFFERED_AFTER,
            "bots_accepted": any(member.bots_accepted for member in party or (seek,)),
            "table": seek.table_id,
        }


def _pools(queue: Queue) -> list[Json]:
    pools = [{**terms_view(terms), "waiting": sum(map(len, pool))} for terms, pool in queue.pools.items() if pool]
    return sorted(pools, key=lambda pool: -pool["waiting"])[:MAX_POOLS]


def _invitations(queue: Queue) -> dict[str, list[Json]]:
    """By the player invited: those that they have not answered."""
    found: dict[str, list[Json]] = {}
    for seek in queue.seeks.values():
        answered = seek.answers(queue.seeks.get(seek.partner_id or ""))
        if seek.partner_id and not (answered or seek.table_id or (seek.partner_id, seek.player_id) in queue.blocks):
            invitation = {"player": player_view(queue.people[seek.player_id]), **terms_view(seek.terms)}
            found.setdefault(seek.partner_id, []).append(invitation)
    return found
