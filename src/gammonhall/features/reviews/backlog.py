"""Finished games that nobody has asked about. Each server analyses one at a time, with what it has to spare."""

import secrets
import time
from functools import partial

from gammonhall.features.reviews import queries
from gammonhall.features.reviews.jobs import LEASE, Jobs
from gammonhall.play.core import Core
from gammonhall.store.writer import Work
from gammonhall.table.state import Table

REST = 2.0
BUSY = 100
"""Commands a second, from which a server starts nothing here. Its own share of an analysis is small, but not none."""


class Backlog:
    def __init__(self, core: Core, jobs: Jobs) -> None:
        self._database = core.database
        self._runner = core.runner
        self._now = core.now
        self._most = core.settings.analysis_backlog
        self._jobs = jobs
        self._holder = secrets.token_hex(8)
        self._last_look = time.monotonic(), 0
        core.every(REST, self.trim)
        if self._most:
            core.hooks.listing_changed.append(_on_finish)
            core.every(REST, self.work_off)

    async def trim(self) -> None:
        """The oldest give way. They are analysed when somebody asks."""
        while ids := await self._database.read(queries.beyond_backlog, self._most):
            await self._database.write(queries.drop_from_backlog, ids)

    async def work_off(self) -> None:
        """The latest game first, since its players are the likeliest to look."""
        while self._is_quiet() and (review_id := await self._database.read(queries.latest_in_backlog, self._now())):
            now = self._now()
            for job in await self._database.write(
                queries.claim_from_backlog, review_id, self._holder, now, now + LEASE
            ):
                await self._jobs.hold(job)

    def _is_quiet(self) -> bool:
        (since, before), now, stored = self._last_look, time.monotonic(), self._runner.commands_stored
        self._last_look = now, stored
        return stored - before <= BUSY * (now - since)


def _on_finish(before: Table | None, table: Table, now: float) -> Work | None:
    if table.result is None or table.result.reason == "aborted" or (before and before.result):
        return None
    if table.rules.has_engine and any(not person.bot for person in table.people.values()):
        return partial(queries.add_to_backlog, table_id=table.setup.id, variant=table.rules.name, now=now)
    return None
