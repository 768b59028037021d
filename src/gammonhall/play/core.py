"""The parts that every play needs, wired together. Features are built on this."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from gammonhall.play.bulletins import BulletinReader
from gammonhall.play.cache import TableCache
from gammonhall.play.chat import Chat
from gammonhall.play.commands import CommandRunner
from gammonhall.play.feeds import Feed
from gammonhall.play.hooks import Hooks
from gammonhall.play.live import Live
from gammonhall.play.players import Players
from gammonhall.play.presence import PresenceTracker
from gammonhall.play.scheduler import Scheduler
from gammonhall.play.tables import Tables
from gammonhall.play.timers import Timers
from gammonhall.runtime.courier import Courier
from gammonhall.runtime.heartbeat import BEAT, Heartbeat
from gammonhall.runtime.rate_limits import RateLimits
from gammonhall.runtime.settings import Settings
from gammonhall.runtime.tasks import Tasks
from gammonhall.runtime.workers import Workers
from gammonhall.store.database import Database
from gammonhall.table.decision import Chance

SPARE_THREADS = 4
"""For reading records and the like. Each reserves a stack, and more could not run at once anyway."""


class Core:
    def __init__(self, settings: Settings, now: Callable[[], float], chance: Chance) -> None:
        """Needs a running event loop, and a database that `store.database.prepared` has made ready."""
        self.settings = settings
        self.now = now
        self.chance = chance
        self.hooks = Hooks()
        self.tasks = Tasks()
        self.courier = Courier(self.tasks)
        self.feeds: set[Feed] = set()
        """Those of all this process's sockets."""
        self.database = database = Database(settings.url)
        self.heartbeat = Heartbeat(database, now)
        self.rates = RateLimits(database, now, enforced=not settings.no_rate_limits, trusted=settings.trusted_networks)
        self.workers = Workers(settings.workers)
        self.players = Players(database, now)
        self.presence = PresenceTracker(database.notices, now, self.rates)
        self.cache = TableCache(database, self.presence, self.tasks, now)
        self.runner = CommandRunner(database, self.cache, self.heartbeat, self.hooks, now, chance, settings.bot_pause)
        chat = Chat(database, self.runner, self.tasks, now)
        self.tables = Tables(database, self.cache, self.runner, chat, self.players, self.rates, self.hooks, now)
        self.scheduler = Scheduler(database, self.cache, self.runner, self.workers, self.tasks, now)
        self.live = Live(self.cache, self.runner, self.scheduler, self.presence, database.notices, self.tasks)
        self.timers = Timers(database, self.tasks, now)
        self.heartbeat.on_outage = self.scheduler.give_time_back
        self._jobs: list[tuple[float, Callable[[], Awaitable[object]]]] = []
        self.every(BEAT, self._beat)
        self.every(BEAT, self.timers.sweep)
        self.every(1.0, self._say_alive)
        self.every(1.0, self.rates.keep_up)
        self.every(1.0, self.cache.keep_up)
        self.every(0.5, BulletinReader(database, self.cache, self.feeds).read)

    def every(self, seconds: float, job: Callable[[], Awaitable[object]]) -> None:
        """Repeat a job, with this rest in between, while the site runs. A command line starts none."""
        self._jobs.append((seconds, job))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SPARE_THREADS, "spare"))
        try:
            await self.heartbeat.beat()
            self.tasks.spawn(self.database.notices.run())
            for seconds, job in self._jobs:
                self.tasks.every(seconds, job)
            yield
        finally:
            await self.close()

    async def close(self) -> None:
        await self.tasks.close()
        self.workers.close()
        await self.database.close()

    async def _beat(self) -> None:
        await self.heartbeat.beat()
        await self.scheduler.sweep()

    async def _say_alive(self) -> None:
        self.presence.keep_up()
