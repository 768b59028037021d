"""The tables that this process has in memory, kept level with their logs whoever writes to them."""

import asyncio
import re
import time
from collections.abc import Callable, Iterator
from typing import Any

from gammonhall.rules.errors import quoted
from gammonhall.service.attendance import Attendance
from gammonhall.service.errors import NotFoundError
from gammonhall.service.room import Room
from gammonhall.service.tasks import Tasks
from gammonhall.store import log
from gammonhall.store.database import Database
from gammonhall.words import say

IDLE = 60.0
MAX_IDLE_ROOMS = 2000

_ID = re.compile(r"[a-z0-9]{1,32}")


class Rooms:
    def __init__(self, database: Database, attendance: Attendance, tasks: Tasks, now: Callable[[], float]) -> None:
        self._database = database
        self._attendance = attendance
        self._tasks = tasks
        self._now = now
        self._rooms: dict[str, Room] = {}
        self._loading: dict[str, asyncio.Task[Room]] = {}
        database.notices.on("appended", self._hear_appended)
        database.notices.on_connect(self._doubt_all)

    def __iter__(self) -> Iterator[Room]:
        return iter(list(self._rooms.values()))

    def __len__(self) -> int:
        return len(self._rooms)

    def loaded(self, table_id: str) -> Room | None:
        return self._rooms.get(table_id)

    async def get(self, table_id: str) -> Room:
        room = self._rooms.get(table_id)
        if room is None:
            if table_id not in self._loading:
                self._loading[table_id] = asyncio.create_task(self._load(table_id))
            room = await asyncio.shield(self._loading[table_id])
        room.used = time.monotonic()
        return room

    async def catch_up(self, room: Room) -> bool:
        """Read what the log has beyond the room's head, and say whether there was any. The turnstile must be held."""
        room.in_doubt = False
        try:
            lines = await self._database.read(log.lines, room.id, room.head)
        except BaseException:
            room.in_doubt = True
            raise
        room.absorb(lines)
        return bool(lines)

    async def refresh(self, room: Room) -> None:
        async with room.turnstile:
            await self.catch_up(room)

    async def current(self, table_id: str) -> Room:
        """With everything that has been stored for the table so far, by any process."""
        room = await self.get(table_id)
        if room.in_doubt or self._database.shared:
            await self.refresh(room)
        return room

    async def reload(self, table_id: str) -> None:
        if room := self._rooms.get(table_id):
            async with room.turnstile:
                if lines := await self._database.read(log.lines, table_id):
                    room.reread(lines)

    async def keep_up(self) -> None:
        """Forget the rooms that nobody uses, and settle any doubts about the others."""
        idle = [room for room in self._rooms.values() if not room.watchers and not room.turnstile.locked()]
        idle.sort(key=lambda room: room.used, reverse=True)
        for rank, room in enumerate(idle):
            if time.monotonic() - room.used > (IDLE if rank < MAX_IDLE_ROOMS else 5.0):
                del self._rooms[room.id]
        # Without notices, looking is the only way to hear of other processes' plays.
        deaf = not self._database.notices.connected
        for room in self:
            if (room.in_doubt and not room.turnstile.locked()) or (deaf and room.watchers):
                await self.refresh(room)

    async def _load(self, table_id: str) -> Room:
        try:
            lines = await self._database.read(log.lines, table_id) if _ID.fullmatch(table_id) else []
            if not lines:
                raise NotFoundError(say("There is no table {text}.", text=quoted(table_id)))
            room = self._rooms[table_id] = Room(lines, self._attendance.presence(table_id), self._now)
            # Notices were not heard for it until now, so an entry stored since the read would be missed.
            room.in_doubt = self._database.shared
            return room
        finally:
            del self._loading[table_id]

    def _hear_appended(self, _: str, data: list[Any]) -> None:
        table_id, seq, entry, receipt = data
        room = self._rooms.get(table_id)
        if room is None or seq <= room.head:
            return
        if entry and seq == room.head + 1 and not room.turnstile.locked():
            room.absorb([log.Line(seq, entry, receipt)])
        else:
            self._tasks.spawn(self.refresh(room))

    def _doubt_all(self) -> None:
        for room in self._rooms.values():
            room.in_doubt = True
