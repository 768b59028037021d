"""Timers for features: set in the transaction that causes them, and rung on one process, also after a restart."""

from collections.abc import Awaitable, Callable

from sqlalchemy import Connection

from gammonhall.runtime.tasks import Tasks
from gammonhall.store import log, timers
from gammonhall.store.database import Database

AT_ONCE = 50

Ring = Callable[[str], Awaitable[float | None]]
"""Takes the subject, and gives its next due time if it has one."""


class Timers:
    def __init__(self, database: Database, tasks: Tasks, now: Callable[[], float]) -> None:
        self._database = database
        self._tasks = tasks
        self._now = now
        self._kinds: dict[str, tuple[Ring, float]] = {}
        self._ringing: dict[str, set[str]] = {}

    def on(self, kind: str, ring: Ring, *, lease: float) -> None:
        """Be called for each timer of the kind (`store.timers.set_due`) whose time has come.

        It rings again after `lease` seconds if the call has raised, or its process has died.
        """
        self._kinds[kind], self._ringing[kind] = (ring, lease), set()

    async def sweep(self) -> None:
        def claim(connection: Connection) -> list[list[str]]:
            return [log.claim_due(connection, now, now + lease, room, kind) for kind, _, lease, room in kinds]

        now = self._now()
        kinds = [(kind, ring, lease, AT_ONCE - len(self._ringing[kind])) for kind, (ring, lease) in self._kinds.items()]
        for (kind, ring, lease, _), keys in zip(kinds, await self._database.write(claim), strict=True):
            for key in set(keys) - self._ringing[kind]:
                self._ringing[kind].add(key)
                self._tasks.spawn(self._ring(ring, key, now + lease))

    async def _ring(self, ring: Ring, key: str, leased_until: float) -> None:
        kind, _, subject = key.partition(":")
        try:
            await self._database.write(timers.settle, key, leased_until, await ring(subject))
        finally:
            self._ringing[kind].remove(key)
