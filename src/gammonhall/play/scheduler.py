"""Does what is due at a table when nobody sends a command: flags fall, bots play, hints are answered."""

import asyncio
from collections.abc import Callable

from gammonhall.errors import RefusedError
from gammonhall.play.cache import TableCache
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.commands import CommandRunner
from gammonhall.rules.stakes_question import Answer, Question
from gammonhall.runtime.tasks import Tasks
from gammonhall.runtime.workers import Workers
from gammonhall.store import log
from gammonhall.store.database import Database
from gammonhall.table import commands as c
from gammonhall.table.questions import question, reply
from gammonhall.table.timers import next_due, tick_is_due

ALARM_HORIZON = 5.0
"""What is due sooner than this gets an alarm in the process that stored it. The sweep finds everything else."""
OTHERS_SLACK = 1.0
"""With several processes the sweep leaves a table alone for this long, since one of them probably has the alarm."""
LEASE = 4.0
LOOK_AGAIN = 0.05
SWEEP = 200


class Scheduler:
    def __init__(
        self,
        database: Database,
        cache: TableCache,
        runner: CommandRunner,
        workers: Workers,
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
        runner.on_stored = self._stored

    async def sweep(self) -> None:
        now = self._now()
        due_by = now - OTHERS_SLACK if self._database.shared else now
        for table_id in await self._database.write(log.claim_due, due_by, now + LEASE, SWEEP):
            self.look_at(table_id)

    def give_time_back(self) -> None:
        for cached in self._cache:
            if self._runner.owed_time(cached.table):
                self._tasks.spawn(self._runner.submit(cached, c.Tick()))

    def _stored(self, table_id: str, due: float | None) -> None:
        if due is not None and due - self._now() < ALARM_HORIZON:
            # At once, so that a bot can think during its pause.
            self.look_at(table_id)
        else:
            self._set_alarm(table_id, None)

    def _set_alarm(self, table_id: str, due: float | None) -> None:
        if alarm := self._alarms.pop(table_id, None):
            alarm.cancel()
        if due is not None and (wait := due - self._now()) < ALARM_HORIZON:
            # Loops round a delay down to the millisecond, and an early alarm would find nothing due.
            delay = wait + 0.002 if wait > 0 else 0
            self._alarms[table_id] = asyncio.get_running_loop().call_later(delay, self._ring, table_id)

    def _ring(self, table_id: str) -> None:
        del self._alarms[table_id]
        self.look_at(table_id)

    def look_at(self, table_id: str) -> None:
        """Do what is due at the table, or set its alarm."""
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
        table, presence, now = cached.table, cached.scene.presence, self._now()
        due = next_due(table, self._runner.bot_pause, presence)
        asked = None if tick_is_due(table, presence, now) else question(table)
        if due is None or due - now >= ALARM_HORIZON:
            self._set_alarm(cached.id, None)
        elif asked and (cached.thought is None or cached.thought[0] != asked):
            cached.thought = asked, await self._workers.answer(asked, max(due - now, 0.0))
            self.look_at(cached.id)
        elif due > now:
            self._set_alarm(cached.id, due)
        elif asked and cached.thought:
            await self._answer(cached, *cached.thought)
        else:
            await self._tick(cached)

    async def _answer(self, cached: CachedTable, asked: Question, answer: Answer) -> None:
        cached.thought = None
        try:
            await self._runner.submit(cached, reply(asked, answer), still_wanted=lambda table: question(table) == asked)
        except RefusedError:
            # The time of the player who wanted a hint has run out.
            await self._tick(cached)

    async def _tick(self, cached: CachedTable) -> None:
        await self._runner.submit(cached, c.Tick())
        if self._runner.awaits_a_play(cached.table):
            self._set_alarm(cached.id, self._now() + LOOK_AGAIN)
