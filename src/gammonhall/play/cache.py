"""The tables that this process has in memory, kept level with their logs whoever writes to them."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from typing import Any

from gammonhall.errors import NotFoundError
from gammonhall.i18n.words import say
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.presence import PresenceTracker
from gammonhall.rules.errors import quoted
from gammonhall.runtime.tasks import Tasks
from gammonhall.store import log
from gammonhall.store.database import Database
from gammonhall.table import events

IDLE = 60.0
MAX_IDLE_TABLES = 2000

_ID = re.compile(r"[a-z0-9]{1,32}")


async def stored_entries(database: Database, table_id: str) -> list[events.Entry]:
    """For reading a table once, without keeping it in memory."""
    return [events.decode(line.entry) for line in await database.read(log.lines, table_id)]


class TableCache:
    def __init__(self, database: Database, presence: PresenceTracker, tasks: Tasks, now: Callable[[], float]) -> None:
        self._database = database
        self._presence = presence
        self._tasks = tasks
        self._now = now
        self._cache: dict[str, CachedTable] = {}
        self._loading: dict[str, asyncio.Task[CachedTable]] = {}
        database.notices.on("appended", self._hear_appended)
        database.notices.on_connect(self._doubt_all)

    def __iter__(self) -> Iterator[CachedTable]:
        return iter(list(self._cache.values()))

    def __len__(self) -> int:
        return len(self._cache)

    def loaded(self, table_id: str) -> CachedTable | None:
        return self._cache.get(table_id)

    async def get(self, table_id: str) -> CachedTable:
        cached = self._cache.get(table_id)
        if cached is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            cached = await asyncio.shield(self._loading[table_id])
        cached.used = time.monotonic()
        return cached

    async def catch_up(self, cached: CachedTable) -> bool:
        """Read what the log has beyond the cached head, and say whether there was any. The lock must be held."""
        cached.in_doubt = False
        try:
            lines = await self._database.read(log.lines, cached.id, cached.head)
        except BaseException:
            cached.in_doubt = True
            raise
        cached.absorb(lines)
        return bool(lines)

    async def refresh(self, cached: CachedTable) -> None:
        async with cached.lock:
            await self.catch_up(cached)

    async def current(self, table_id: str) -> CachedTable:
        """With everything that has been stored for the table so far, by any process."""
        cached = await self.get(table_id)
        if cached.in_doubt or self._database.shared:
            await self.refresh(cached)
        return cached

    async def reload(self, table_id: str) -> None:
        if cached := self._cache.get(table_id):
            async with cached.lock:
                if lines := await self._database.read(log.lines, table_id):
                    cached.reread(lines)

    async def keep_up(self) -> None:
        """Forget the tables that nobody uses, and settle any doubts about the others."""
        idle = [cached for cached in self._cache.values() if not cached.feeds and not cached.lock.locked()]
        idle.sort(key=lambda cached: cached.used, reverse=True)
        for rank, cached in enumerate(idle):
            if time.monotonic() - cached.used > (IDLE if rank < MAX_IDLE_TABLES else 5.0):
                del self._cache[cached.id]
                self._database.notices.forget(cached.id)
        # Without notices, looking is the only way to hear of other processes' plays.
        deaf = not self._database.notices.connected
        for cached in self:
            if (cached.in_doubt and not cached.lock.locked()) or (deaf and cached.feeds):
                await self.refresh(cached)

    async def _load(self, table_id: str) -> CachedTable:
        try:
            lines = await self._database.read(log.lines, table_id) if _ID.fullmatch(table_id) else []
            if not lines:
                raise NotFoundError(say("There is no table {text}.", text=quoted(table_id)))
            cached = CachedTable(lines, self._now)
            await self._database.notices.listen(table_id)
            cached.pass_on(self._presence.at(table_id), {})
            self._cache[table_id] = cached
            # Notices were not heard for it until now, so an entry stored since the read would be missed.
            cached.in_doubt = self._database.shared
            return cached
        finally:
            del self._loading[table_id]

    def _hear_appended(self, _: str, data: list[Any]) -> None:
        table_id, seq, entry, receipt = data
        cached = self._cache.get(table_id)
        if cached is None or seq <= cached.head:
            return
        if entry and seq == cached.head + 1 and not cached.lock.locked():
            cached.absorb([log.Line(seq, entry, receipt)])
        else:
            self._tasks.spawn(self.refresh(cached))

    def _doubt_all(self) -> None:
        for cached in self._cache.values():
            cached.in_doubt = True
