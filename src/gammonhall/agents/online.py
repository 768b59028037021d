"""Keeps an agent online: its own line brings invitations and tables, and each table gets a socket."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection

from gammonhall.agents.seat import Seat
from gammonhall.agents.site import Json, RefusalError, Site, log
from gammonhall.bots.duel import Contestant

HOUR = 3600
LOOK_FOR_TOURNAMENTS = 15
TRY_AGAIN = 20
CROWDED = 40
"""A site allows a player 50 unfinished tables. From this many on, the bot ends those that people have walked out of."""


class Online:
    def __init__(
        self, site: Site, me: Json, agents: Mapping[str, Contestant], *, tables: int, ladder: int, tournaments: bool
    ) -> None:
        self._site, self._me, self._agents = site, me, agents
        self._most_tables, self._ladder, self._enters_tournaments = tables, ladder, tournaments
        # One thread, so that an agent is never asked two things at once.
        self._thinker = ThreadPoolExecutor(1)
        self._tasks = asyncio.TaskGroup()
        self._seats: dict[str, Seat] = {}
        self._rows: dict[str, Json] = {}
        """Of its unfinished tables."""
        self._entered: set[str] = set()
        self._ready = asyncio.Event()

    async def run(self) -> None:
        """Until it is cancelled, or the site shuts the bot out."""
        query = urlencode({"games": ",".join(self._agents), "ladder": str(self._ladder > 0).lower()})
        try:
            async with self._tasks:
                if self._enters_tournaments:
                    self._tasks.create_task(self._every(LOOK_FOR_TOURNAMENTS, self._enter_tournaments))
                if self._ladder:
                    self._tasks.create_task(self._every(HOUR / self._ladder, self._climb))
                await self._site.stay(f"/api/me/live?{query}", self._listen)
        except ExceptionGroup as faults:
            raise faults.exceptions[0] from None
        finally:
            self._thinker.shutdown(wait=False, cancel_futures=True)

    async def _listen(self, socket: ClientConnection) -> None:
        self._rows = {}
        while True:
            news = json.loads(await socket.recv())
            kind = news["type"]
            if kind == "banned":
                raise RefusalError(403, news["text"])
            if kind in ("ready", "seated"):
                await socket.send(json.dumps({"type": "follow"}))
            if kind == "ready":
                log.info("%s is online at %s, and plays %s.", self._me["name"], self._site.url, ", ".join(self._agents))
                self._ready.set()
            elif kind == "table":
                self._follow(news["table"], news["row"])
            elif kind == "invitation":
                await self._answer(news)
            elif kind == "pair_invitation":
                with suppress(RefusalError):
                    await self._site.ask("DELETE", f"/api/seek/invitations/{news['player']['id']}")
            elif "text" in news:
                log.info("%s", news["text"])
                await socket.send(json.dumps({"type": "read", "id": news["id"], "at": news["at"]}))

    def _follow(self, table: str, row: Json | None) -> None:
        self._rows.pop(table, None)
        if row and (not row["result"] or row["match_goes_on"]):
            if not row["result"]:
                self._rows[table] = row
            if any(at["player"] and at["player"]["id"] == self._me["id"] for at in row["seats"].values()):
                self._sit(table, row["variant"])

    def _sit(self, table: str, game: str) -> None:
        if game not in self._agents:
            log.warning("Table %s is one of %s, which this agent does not play.", table, game)
        elif table not in self._seats:
            self._seats[table] = Seat(self._agents[game], self._thinker)
            self._tasks.create_task(self._play(table))

    async def _play(self, table: str) -> None:
        await self._site.stay(f"/api/tables/{table}/live", self._seats[table].converse)
        view = self._seats.pop(table).view
        if view.get("next"):
            self._sit(view["next"], view["variant"])
        elif view and view["you"]["seats"] and not view["result"] and self._rows.get(table, {}).get("moving"):
            # Its turn came just as it got up.
            self._sit(table, view["variant"])

    def _has_room(self) -> bool:
        return sum(not seat.view.get("result") for seat in self._seats.values()) < self._most_tables

    async def _answer(self, invitation: Json) -> None:
        table, game, host = invitation["table"], invitation["variant"], invitation["player"]["name"]
        reason = "it does not play that game" if game not in self._agents else "all its tables are in use"
        if game in self._agents and self._has_room():
            await self._clear_out()
            try:
                await self._site.ask("POST", f"/api/tables/{table}/join", seat=invitation["seat"])
            except RefusalError as refusal:
                reason = str(refusal).removesuffix(".")
            else:
                log.info("Table %s: accepted %s's invitation to %s.", table, host, game)
                self._sit(table, game)
                return
        log.info("Table %s: declined %s's invitation to %s: %s.", table, host, game, reason)
        with suppress(RefusalError):
            await self._site.ask("POST", f"/api/tables/{table}/decline")

    async def _clear_out(self) -> None:
        idle = sorted(
            (row for row in self._rows.values() if row["id"] not in self._seats), key=lambda row: row["changed"]
        )
        for row in idle if len(self._rows) >= CROWDED else ():
            for command in ("leave",) if row["status"] == "waiting" else ("abort", "abandon"):
                with suppress(RefusalError):
                    await self._site.ask("POST", f"/api/tables/{row['id']}/{command}")
                    return

    async def _every(self, seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
        """What fails is tried again sooner."""
        await self._ready.wait()
        while True:
            try:
                await chore()
            except (ConnectionError, RefusalError):
                await asyncio.sleep(min(seconds, TRY_AGAIN))
            else:
                await asyncio.sleep(seconds)

    async def _climb(self) -> None:
        if self._has_room():
            view = await self._site.ask("POST", "/api/ladder")
            self._sit(view["id"], view["variant"])

    async def _enter_tournaments(self) -> None:
        """Once each, so that an organiser who takes the bot out has the last word."""
        page = await self._site.ask("GET", "/api/tournaments")
        listed = page["items"]
        while page["next"]:
            page = await self._site.ask("GET", f"/api/tournaments?{urlencode({'after': page['next']})}")
            listed += page["items"]
        for event in listed:
            soon = event["status"] == "waiting" and (event["starts_at"] or 0) < time.time() + HOUR
            if soon and event["bot_accounts"] and event["variant"] in self._agents and event["id"] not in self._entered:
                try:
                    await self._site.ask("POST", f"/api/tournaments/{event['id']}/join")
                    log.info("Entered %s.", event["name"])
                except RefusalError as refusal:
                    log.info("Could not enter %s: %s", event["name"], refusal)
                self._entered.add(event["id"])
