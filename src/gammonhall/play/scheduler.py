"""Does what is due at a table when nobody sends a command: flags fall, bots play, hints are answered."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from gammonhall.errors import RefusedError
from gammonhall.play.cache import TableCache
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.commands import CommandRunner
from gammonhall.runtime.tasks import Tasks
from gammonhall.runtime.workers.bots import BotWorkers
from gammonhall.store import log
from gammonhall.store.database import Database
from gammonhall.table import commands as c
from gammonhall.table.timers import Question, question

ALARM_HORIZON = 5.0
"""What is due sooner than this gets an alarm in the process that stored it. The sweep finds everything else."""
OTHERS_SLACK = 1.0
"""With several processes the sweep leaves a table alone for this long, since one of them probably has the alarm."""
LEASE = 4.0
SWEEP = 200


class Scheduler:
    def __init__(
        self,
        database: Database,
        cache: TableCache,
        runner: CommandRunner,
        workers: BotWorkers,
        tasks: Tasks,
        now: Callable[[], float],
    ) -> None:
        self._database = database
        self._cache = cache
        self._runner = runner
        self._workers = workers
        self._tasks = tasks
        self._now = now
        self._alarms: dict[str, asyncio.TimerHandle] = {}
        self._attending: dict[str, bool] = {}
        """For each table being attended to, whether it must be looked at once more."""
        runner.on_stored = self._set_alarm

    async def sweep(self) -> None:
        now = self._now()
        due_by = now - OTHERS_SLACK if self._database.shared else now
        for table_id in await self._database.write(log.claim_due, due_by, now + LEASE, SWEEP):
            self._call(table_id)

    def give_time_back(self) -> None:
        for cached in self._cache:
            if self._runner.owed_time(cached.table):
                self._tasks.spawn(self._runner.submit(cached, c.Tick()))

    def _set_alarm(self, table_id: str, due: float | None) -> None:
        if alarm := self._alarms.pop(table_id, None):
            alarm.cancel()
        if due is not None and (wait := due - self._now()) < ALARM_HORIZON:
            # Loops round a delay down to the millisecond, and an early alarm would find nothing due.
            delay = wait + 0.002 if wait > 0 else 0
            self._alarms[table_id] = asyncio.get_running_loop().call_later(delay, self._ring, table_id)

    def _ring(self, table_id: str) -> None:
        del self._alarms[table_id]
        self._call(table_id)

    def _call(self, table_id: str) -> None:
        if table_id not in self._attending:
            self._tasks.spawn(self._attend(table_id))
        self._attending[table_id] = True

    async def _attend(self, table_id: str) -> None:
        try:
            while self._attending[table_id]:
                self._attending[table_id] = False
                await self._do_what_is_due(await self._cache.current(table_id))
        finally:
            del self._attending[table_id]

    async def _do_what_is_due(self, cached: CachedTable) -> None:
        due = self._runner.due(cached.table)
        if due is None or due > self._now():
            self._set_alarm(cached.id, due)
        elif asked := question(cached.table):
            await self._answer(cached, asked)
        else:
            await self._runner.submit(cached, c.Tick())

    async def _answer(self, cached: CachedTable, asked: Question) -> None:
        play = await self._workers.choose(
            asked.variant, asked.level, asked.position, asked.dice, score=asked.score, among=asked.among
        )
        try:
            await self._runner.submit(cached, asked.answer(play), still_wanted=lambda table: question(table) == asked)
        except RefusedError:
            # The time of the player who wanted a hint has run out.
            with suppress(RefusedError):
                await self._runner.submit(cached, c.Tick())
