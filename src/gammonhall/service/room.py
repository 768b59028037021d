"""One table in this process's memory: a cache of its log, and the sockets that watch it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence

from gammonhall.store.log import Line
from gammonhall.table import events
from gammonhall.table.commands import Sketch
from gammonhall.table.evolve import replay
from gammonhall.table.presence import Presence
from gammonhall.table.state import Table
from gammonhall.table.view import Follower, Json, Scene, public

SHARED_FOR = 0.05
"""How long one computation of an update serves further sockets. It holds clock readings, which age."""


class Room:
    def __init__(self, lines: Sequence[Line], presence: Presence, now: Callable[[], float]) -> None:
        self.scene = Scene(replay(events.decode(line.entry) for line in lines), presence)
        self.id = self.table.setup.id
        self.head = lines[-1].seq
        self.receipts = {line.receipt for line in lines if line.receipt}
        self.watchers: set[Watcher] = set()
        self.turnstile = asyncio.Lock()
        """Held while the log is appended to or read, so that this process decides one command at a time."""
        self.in_doubt = False
        """Whether the log may hold more than this cache does."""
        self.used = time.monotonic()
        self._now = now
        self._shared: tuple[Scene, float, Json] | None = None

    @property
    def table(self) -> Table:
        return self.scene.table

    def advance(self, table: Table, receipt: str | None) -> None:
        """Take in an entry that this process has stored."""
        self.head += 1
        if receipt:
            self.receipts.add(receipt)
        self._show(Scene(table, self.scene.presence, self.scene.sketches))

    def absorb(self, lines: Sequence[Line]) -> None:
        """Take in the entries that follow the head."""
        if lines:
            table = replay((events.decode(line.entry) for line in lines), self.table)
            self.head = lines[-1].seq
            self.receipts.update(line.receipt for line in lines if line.receipt)
            self._show(Scene(table, self.scene.presence, self.scene.sketches))

    def pass_on(self, presence: Presence, sketches: Mapping[str, Sketch]) -> None:
        """A sketch lasts only while its author is connected."""
        kept = {player: sketch for player, sketch in sketches.items() if player in presence.connected}
        self._show(Scene(self.table, presence, kept))

    def changes_for(self, follower: Follower) -> Json:
        now, seen = self._now(), follower.seen
        if seen is None:
            return follower.changes(self.scene, now)
        if self._shared is None or self._shared[0] is not seen or now - self._shared[1] > SHARED_FOR:
            self._shared = seen, now, public.changes(seen, self.scene, now)
        return follower.changes(self.scene, now, self._shared[2])

    def _show(self, scene: Scene) -> None:
        self.scene, self._shared = scene, None
        for watcher in self.watchers:
            watcher.wake()


class Watcher:
    """One socket's side of a room. It queues no updates: a slow reader's next one covers all that it has missed."""

    __slots__ = ("_follower", "_replies", "_woken", "room")

    MAX_REPLIES = 64

    def __init__(self, room: Room, follower: Follower) -> None:
        self.room = room
        self._follower = follower
        self._replies: list[Json] = []
        self._woken: asyncio.Future[None] | None = None

    @property
    def viewer(self) -> str | None:
        return self._follower.viewer

    def wake(self) -> None:
        if self._woken is not None and not self._woken.done():
            self._woken.set_result(None)

    def reply(self, message: Json) -> bool:
        """Send this after whatever has changed by now. False if the client keeps sending and never reads."""
        self._replies.append(message)
        self.wake()
        return len(self._replies) <= self.MAX_REPLIES

    async def messages(self) -> list[Json]:
        """Wait for something to send: the snapshot first, then updates and replies."""
        follower = self._follower
        while True:
            ready, self._replies = self._replies, []
            if follower.seen is not self.room.scene:
                kind = "snapshot" if follower.seen is None else "update"
                if changes := self.room.changes_for(follower):
                    changes["type"] = kind
                    return [changes, *ready]
            if ready:
                return ready
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken
