"""Whether the database is there, and the times when no server could take a play."""

import asyncio
import logging
import time
from collections.abc import Callable

from sqlalchemy import Connection

from gammonhall.store import heartbeat
from gammonhall.store.database import Database
from gammonhall.store.errors import UnavailableError

BEAT = 0.5
OUTAGE = 2.5
"""A longer gap between two signs of life is given back to the clocks."""
FRESH = OUTAGE - heartbeat.RESOLUTION - 0.1

logger = logging.getLogger(__name__)


class Heartbeat:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self.outages: list[heartbeat.Outage] = []
        self.last_outage_end = 0.0
        self.on_outage: Callable[[], None] = lambda: None
        self._database = database
        self._now = now
        self._beaten: float | None = None
        self._failing_since: float | None = None
        self._beating = asyncio.Lock()

    @property
    def is_fresh(self) -> bool:
        """Whether it is certain that there has been no outage that this process has yet to learn of."""
        return self._beaten is not None and not self._failing_since and time.time() - self._beaten < FRESH

    @property
    def is_up(self) -> bool:
        return self._beaten is not None and not self._failing_since and time.time() - self._beaten < 2 * OUTAGE

    async def assure(self) -> None:
        """Learn of any outage before a clock is read. Fails at once while the database is known to be down."""
        if self._failing_since:
            raise UnavailableError("the last attempt failed")
        async with self._beating:
            if not self.is_fresh:
                await self._beat()

    async def beat(self) -> None:
        async with self._beating:
            await self._beat()

    async def _beat(self) -> None:
        try:
            self._beaten, outages = await self._database.write(self._write)
        except UnavailableError as error:
            if not self._failing_since:
                logger.error("The database is unavailable: %s", error)
                self._failing_since = time.time()
            raise
        if self._failing_since:
            logger.info("The database is back.")
        self._failing_since = None
        if outages:
            self.outages += outages
            self.last_outage_end = outages[-1].ended
            self.on_outage()

    def _write(self, connection: Connection) -> tuple[float, list[heartbeat.Outage]]:
        wall_time, longest_gap = time.time(), OUTAGE
        # A process that has the database to itself knows that nobody served while it did not.
        if not self._database.shared and (self._beaten is None or self._failing_since):
            longest_gap = 0.0
        elif self._failing_since:
            # However short: no process has left a sign since this one lost the database.
            longest_gap = min(wall_time - self._failing_since, heartbeat.RESOLUTION + BEAT + 0.2)
        heartbeat.beat(connection, wall_time, self._now(), longest_gap)
        return wall_time, heartbeat.outages_after(connection, self.last_outage_end)
