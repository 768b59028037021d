"""Housekeeping: acting on bulletins, and clearing out what nobody will come back for."""

import time
from collections.abc import Callable

from gammonhall.service.lobby import Lobby
from gammonhall.service.outlet import Outlet
from gammonhall.service.rooms import Rooms
from gammonhall.store import bulletins, cleanup
from gammonhall.store.database import Database
from gammonhall.store.log import UNPLAYED
from gammonhall.table.limits import DAY

OVERLAP = 15.0
"""Bulletins are read again this far back, since one may be committed after a later one, or by a slower clock."""
UNUSED_GUESTS = 7 * DAY
ANY_GUESTS = 400 * DAY
"""As long as a browser keeps the cookie."""
UNPLAYED_TABLES = 7 * DAY


class Upkeep:
    def __init__(self, database: Database, rooms: Rooms, lobby: Lobby, now: Callable[[], float]) -> None:
        self._database = database
        self._rooms = rooms
        self._lobby = lobby
        self._now = now
        self._started = self._read_until = time.time()
        self._known: set[str] = set()

    async def read_bulletins(self) -> None:
        asked = time.time()
        recent = await self._database.read(bulletins.since, max(self._started, self._read_until - OVERLAP))
        new = [bulletin for bulletin in recent if bulletin.id not in self._known]
        if changed := {bulletin.subject: bulletin.at for bulletin in new if bulletin.kind == bulletins.PLAYER}:
            outlets: list[Outlet] = [*self._lobby.outlets, *(each for room in self._rooms for each in room.watchers)]
            for outlet in outlets:
                if outlet.viewer in changed and outlet.opened < changed[outlet.viewer] + 0.1:
                    outlet.dismiss()
        for bulletin in new:
            if bulletin.kind == bulletins.TABLE:
                await self._rooms.reload(bulletin.subject)
        self._read_until, self._known = asked, {bulletin.id for bulletin in recent}

    async def clean(self) -> None:
        now = self._now()
        await self._database.write(cleanup.expired, now, time.time() - DAY)
        while await self._database.write(cleanup.remove_tables, UNPLAYED, now - UNPLAYED_TABLES):
            pass
        while idle := await self._database.read(cleanup.idle_guests, now - UNUSED_GUESTS, now - ANY_GUESTS):
            await self._database.write(cleanup.remove_players, idle, now - UNUSED_GUESTS)
