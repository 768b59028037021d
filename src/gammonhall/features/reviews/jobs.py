"""Analysing games in the background. A job is a row held by a lease, so any server can finish what another began."""

import asyncio
import logging
import secrets
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import partial
from itertools import chain, islice, takewhile
from typing import NamedTuple, TypeVar

import msgspec
from sqlalchemy import Connection

from gammonhall.analysis.judge import judge_cube, judge_opening, judge_turn
from gammonhall.analysis.model import Review
from gammonhall.analysis.review import cube_questions, questions, summed_up
from gammonhall.features.reviews import queries
from gammonhall.features.reviews.games import Games
from gammonhall.features.reviews.uploads import is_upload
from gammonhall.play.core import Core
from gammonhall.rules.records.record import Record
from gammonhall.store.writer import Work
from gammonhall.table.state import Table

LEASE = 15.0
RENEWAL = 0.5
ATTEMPTS = 3
FORMAT = "with reasons"
"""Ends a review's version. A review with another ending lacks something, and is outdated."""
FIRST_LOOK_SHARE = 0.15
"""Of the progress bar."""
FIRST_LOOK_TURNS = 32
"""Asked at once, so that no deep question gets in between them."""

T = TypeVar("T")

logger = logging.getLogger(__name__)


class Urgency(IntEnum):
    """The order in which the analysis workers take their work."""

    BOARD = 0
    FIRST_LOOK = 1
    DEEP = 2


class Reviewed(NamedTuple):
    """A table's game, as deep as the engine goes."""

    table: Table
    record: Record
    review: Review
    losses: list[list[float]]
    """Each turn's `Judgement.losses`."""


@dataclass(slots=True)
class _Progress:
    share: float = 0.0


class Jobs:
    def __init__(self, core: Core, games: Games) -> None:
        self.on_reviewed: list[Callable[[Reviewed], Work]] = []
        """Called in a thread. The work is committed with the review, and again if a new engine renews that."""
        self._database = core.database
        self._tables = core.tables
        self._games = games
        self._workers = core.workers
        self._tasks = core.tasks
        self._now = core.now
        self._holder = secrets.token_hex(8)
        self._held: dict[str, str] = {}
        """Who asked for each job in hand, the oldest first."""

    async def sweep(self) -> None:
        """Take up new jobs, and those whose server has gone."""
        now = self._now()
        if await self._database.read(queries.any_due, now):
            for job in await self._database.write(queries.claim, self._holder, now, now + LEASE, tuple(self._held)):
                self._held[job.id] = job.asker
                self._tasks.spawn(self._hold_asked(job))

    async def _hold_asked(self, job: queries.Job) -> None:
        try:
            await self.hold(job)
        finally:
            del self._held[job.id]

    async def hold(self, job: queries.Job) -> None:
        """Whatever goes wrong, the lease runs out and the job is tried again, up to its limit."""
        progress = _Progress()
        work = asyncio.create_task(self._work(job, progress))
        try:
            share, renewed = progress.share, self._now()
            while not (await asyncio.wait([work], timeout=RENEWAL))[0]:
                if progress.share == share and self._now() < renewed + LEASE / 3:
                    continue
                share, renewed = progress.share, self._now()
                if not await self._database.write(queries.renew, job.id, job.holder, renewed + LEASE, share):
                    return
            work.result()
        finally:
            work.cancel()

    async def _work(self, job: queries.Job, progress: _Progress) -> None:
        if job.attempts > ATTEMPTS:
            logger.error("The review %s was given up after %d attempts.", job.id, ATTEMPTS)
            await self._database.write(queries.close, job.id, job.holder, "failed")
            return
        record = (await self._games.get(job.id, None)).record
        if not await self._look(job, record, progress, deep=False):
            await self._look(job, record, progress, deep=True)

    def _rank(self, job: queries.Job, urgency: Urgency) -> float:
        """Each asker's first game goes before anybody's second, so that a club does not hold up a stranger."""
        ahead = sum(self._held[other] == job.asker for other in takewhile(job.id.__ne__, self._held))
        return urgency + ahead / (ahead + 1)

    async def _look(self, job: queries.Job, record: Record, progress: _Progress, *, deep: bool) -> bool:
        """Go through the game once and keep what was found. True if there is no deeper to go."""
        urgency, share = (Urgency.DEEP, 1 - FIRST_LOOK_SHARE) if deep else (Urgency.FIRST_LOOK, FIRST_LOOK_SHARE)

        pool = self._workers.backlog if job.asker == queries.NOBODY else self._workers.analysis
        # At most: a side that does not own the cube has nothing to decide.
        steps = len(record.turns) + (len(record.turns) + 1) * bool(record.stakes[0].cube)

        async def ask(question: Callable[[], T]) -> T:
            answer = await pool.run(self._rank(job, urgency), question)
            progress.share += share / (steps + 1)
            return answer

        async def ask_all(waiting: Iterator[Callable[[], T]]) -> list[T]:
            answers: list[T] = []
            while batch := list(islice(waiting, 1 if deep else FIRST_LOOK_TURNS)):
                async with asyncio.TaskGroup() as group:
                    asked = [group.create_task(ask(question)) for question in batch]
                answers += [task.result() for task in asked]
            return answers

        opening = await ask(partial(judge_opening, record.rules.name, str(record.start), deep, record.stakes[0]))
        cube = await ask_all(partial(judge_cube, *question, deep) for question in cube_questions(record))
        judged = await ask_all(partial(judge_turn, *question, deep) for question in questions(record))
        review = summed_up(record, opening, [each.turn for each in judged], list(chain.from_iterable(cube)))
        error_rates = {seat: own.error_rate for seat, own in review.seats.items() if own.decisions}
        found = queries.Findings(
            engine=opening.engine,
            version=f"{opening.engine} {'final' if opening.final else 'first'} {FORMAT}",
            error_rates=msgspec.json.encode(error_rates).decode(),
            review=msgspec.json.encode(review).decode(),
            losses=msgspec.json.encode([each.losses for each in judged]).decode(),
        )
        works: list[Work] = []
        if opening.final and not is_upload(job.id):
            table = (await self._tables.current(job.id)).table
            reviewed = Reviewed(table, record, review, [each.losses for each in judged])
            works = [await asyncio.to_thread(hook, reviewed) for hook in self.on_reviewed]

        def save(connection: Connection) -> None:
            if queries.save(connection, job.id, job.holder, found, opening.final):
                for work in works:
                    work(connection)

        await self._database.write(save)
        return opening.final
