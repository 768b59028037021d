"""The running service: its parts, wired together, and its background work."""

import asyncio
import time
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager

from gammonhall.rules import fair
from gammonhall.service.accounts import Accounts
from gammonhall.service.attendance import Attendance
from gammonhall.service.conduct import Conduct
from gammonhall.service.dice_stats import DiceStats
from gammonhall.service.erasure import Erasure
from gammonhall.service.flood import Flood
from gammonhall.service.live import Live
from gammonhall.service.lobby import REST, Lobby
from gammonhall.service.pairing import Pairing
from gammonhall.service.players import Players
from gammonhall.service.pulse import BEAT, Pulse
from gammonhall.service.push import Push
from gammonhall.service.rates import HOUR, MINUTE, Rates
from gammonhall.service.referee import Referee
from gammonhall.service.reviews import Reviews
from gammonhall.service.rooms import Rooms
from gammonhall.service.settings import Settings
from gammonhall.service.steward import Steward
from gammonhall.service.tables import Tables
from gammonhall.service.tasks import Tasks
from gammonhall.service.thinkers import Thinkers
from gammonhall.service.upkeep import Upkeep
from gammonhall.store.database import Database
from gammonhall.table.decision import Chance

SPARE_THREADS = 4
"""For reading records and the like. Each reserves a stack, and more could not run at once anyway."""


class Hall:
    def __init__(self, settings: Settings, now: Callable[[], float] = time.time, chance: Chance = fair) -> None:
        """Needs a running event loop, and a database that `store.database.prepared` has made ready."""
        self.settings = settings
        self.now = now
        self.tasks = Tasks()
        self.database = database = Database(settings.url)
        self.pulse = Pulse(database, now)
        self.rates = Rates(database, now, enforced=not settings.no_rate_limits)
        self.flood = Flood(self.rates, self.tasks, shared=database.shared)
        self.players = Players(database, self.rates, now)
        self.attendance = Attendance(database.notices, now, limited=self.rates.enforced)
        self.rooms = Rooms(database, self.attendance, self.tasks, now)
        self.referee = Referee(database, self.rooms, self.pulse, now, chance, settings.bot_pause)
        self.tables = Tables(database, self.rooms, self.referee, self.players, self.rates, now)
        self.live = Live(self.rooms, self.referee, self.attendance, database.notices, self.tasks)
        self.reviews = Reviews(database, self.tables, self.rates, self.tasks, now)
        self.dice_stats = DiceStats(database, self.rates, self.tasks, chance)
        self.accounts = Accounts(database, self.rates, now)
        self.erasure = Erasure(database)
        self.conduct = Conduct(database, self.players, self.tables, self.referee, self.rates, now)
        self.pairing = Pairing(database, self.referee, self.attendance, self.players, self.rates, now)
        self.lobby = Lobby(database, self.attendance, self.pairing, now)
        self.push = Push(database, self.attendance, self.rates, settings, now)
        self.upkeep = Upkeep(database, self.rooms, self.lobby, now)
        self._thinkers = Thinkers()
        self._steward = Steward(database, self.rooms, self.referee, self._thinkers, self.tasks, now)
        self.pulse.on_outage = self._steward.give_time_back

    @asynccontextmanager
    async def running(self) -> AsyncIterator["Hall"]:
        asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(SPARE_THREADS, "spare"))
        try:
            self._thinkers.start()
            await self.pulse.beat()
            self.tasks.spawn(self.database.notices.run())
            self.tasks.every(BEAT, self._beat)
            self.tasks.every(1.0, self._say_alive)
            self.tasks.every(1.0, self.rooms.keep_up)
            self.tasks.every(REST, self.lobby.refresh)
            self.tasks.every(0.5, self.upkeep.read_bulletins)
            self.tasks.every(1.0, self.push.send_due)
            self.tasks.every(MINUTE, self.erasure.finish_pending)
            self.tasks.every(HOUR, self.upkeep.clean)
            self.reviews.start()
            yield self
        finally:
            await self.close()

    async def close(self) -> None:
        await self.tasks.close()
        self._thinkers.close()
        await self.database.close()

    async def _beat(self) -> None:
        await self.pulse.beat()
        await self._steward.sweep()

    async def _say_alive(self) -> None:
        self.attendance.keep_up()
