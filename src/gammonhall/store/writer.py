"""The one thread that writes. It holds its connection, and commits together whatever has arrived."""

from __future__ import annotations

import asyncio
import queue
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Engine
from sqlalchemy.exc import (
    IntegrityError,
    InterfaceError,
    InternalError,
    OperationalError,
    SQLAlchemyError,
    TimeoutError,
)

from gammonhall.store import log
from gammonhall.store.engine import writing
from gammonhall.store.errors import ConflictError, UnavailableError, cause_of

DATABASE_FAILURES = (OperationalError, InterfaceError, InternalError, TimeoutError, sqlite3.OperationalError)

LONGEST_GATHERING = 0.02
"""Reached only while plays arrive without a break. A commit costs as much as forty plays in it."""
QUIET_TURNS = 4
"""The turns of the event loop that a message takes from its socket to the queue, and one more."""

Work = Callable[[Connection], Any]
_Outcome = tuple[Any, Exception | None]


class _Job(Struct):
    done: asyncio.Future[Any]
    appends: Sequence[log.Append]
    work: Work | None


def unavailable(error: Exception) -> UnavailableError:
    return UnavailableError(cause_of(error))


class Writer:
    def __init__(self, engine: Engine, announce: Callable[[Connection, Sequence[log.Append]], None]) -> None:
        self._engine = engine
        self._announce = announce
        # Works lock rows in orders of their own, so on PostgreSQL two processes' batches of them could deadlock.
        self._works_together = engine.dialect.name == "sqlite"
        self._loop = asyncio.get_running_loop()
        self._batches: queue.SimpleQueue[list[_Job] | None] = queue.SimpleQueue()
        self._waiting: list[_Job] = []
        self._busy = False
        self._connection: Connection | None = None
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, appends: Sequence[log.Append] = (), work: Work | None = None) -> asyncio.Future[Any]:
        """Store the appends and do the work in one transaction. The future has the work's result.

        The work may be rolled back and done again, so it must change nothing but the database.
        """
        done = self._loop.create_future()
        self._waiting.append(_Job(done, appends, work))
        if not self._busy:
            self._busy = True
            self._loop.call_soon(self._gather)
        return done

    async def close(self) -> None:
        self._hand_over()
        self._batches.put(None)
        await asyncio.to_thread(self._thread.join)

    def _gather(self, known: int = 0, quiet_turns: int = 0, until: float | None = None) -> None:
        """Let what has already arrived share the commit. The loop does not sleep, so an idle one loses no time."""
        waiting, now = len(self._waiting), self._loop.time()
        quiet_turns, until = quiet_turns + 1 if waiting == known else 0, until or now + LONGEST_GATHERING
        if waiting and quiet_turns < QUIET_TURNS and now < until:
            self._loop.call_soon(self._gather, waiting, quiet_turns, until)
        else:
            self._hand_over()

    def _hand_over(self) -> None:
        batch, self._waiting = self._waiting, []
        self._busy = bool(batch)
        if batch:
            self._batches.put(batch)

    def _settle(self, batch: list[_Job], outcomes: list[_Outcome]) -> None:
        for job, (result, failure) in zip(batch, outcomes, strict=True):
            if job.done.cancelled():
                continue
            if failure:
                job.done.set_exception(failure)
            else:
                job.done.set_result(result)
        # After those who waited have run: the thread would only fight them for the interpreter.
        self._loop.call_soon(self._gather)

    def _run(self) -> None:
        while batch := self._batches.get():
            self._loop.call_soon_threadsafe(self._settle, batch, self._outcomes(batch))
        self._disconnect()

    def _outcomes(self, batch: list[_Job]) -> list[_Outcome]:
        if not self._works_together and len(batch) > 1 and any(job.work for job in batch):
            plain = [job for job in batch if not job.work]
            shared = iter(self._outcomes(plain) if plain else ())
            return [self._outcomes([job])[0] if job.work else next(shared) for job in batch]
        try:
            return [(result, None) for result in self._commit(batch)]
        except DATABASE_FAILURES as error:
            self._disconnect()
            return [(None, unavailable(error)) for _ in batch]
        except Exception as error:
            if len(batch) > 1:
                # One job's fault must not fail the others.
                return [self._outcomes([job])[0] for job in batch]
            is_conflict = batch[0].appends and isinstance(error, IntegrityError | sqlite3.IntegrityError)
            return [(None, ConflictError() if is_conflict else error)]

    def _commit(self, batch: list[_Job]) -> list[Any]:
        if self._connection is None:
            self._connection = writing(self._engine.connect())
        appends = [append for job in batch for append in job.appends]
        with self._connection.begin():
            if appends:
                log.write(self._connection, appends)
                self._announce(self._connection, appends)
            return [job.work(self._connection) if job.work else None for job in batch]

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(SQLAlchemyError):
                self._connection.invalidate()
                self._connection.close()
            self._connection = None
