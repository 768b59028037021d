"""The one thread that writes. It holds its connection, and commits together whatever appends are queued."""

from __future__ import annotations

import asyncio
import queue
import sqlite3
import threading
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple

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
from gammonhall.store.errors import ConflictError, UnavailableError

MAX_BATCH = 500
DATABASE_FAILURES = (OperationalError, InterfaceError, InternalError, TimeoutError, sqlite3.OperationalError)

Work = Callable[[Connection], Any]


class _Job(NamedTuple):
    done: asyncio.Future[Any]
    appends: Sequence[log.Append]
    work: Work | None


def unavailable(error: Exception) -> UnavailableError:
    cause = str(getattr(error, "orig", None) or error).strip().splitlines()
    return UnavailableError(cause[0] if cause else type(error).__name__)


class Writer:
    def __init__(self, engine: Engine, announce: Callable[[Connection, Sequence[log.Append]], None]) -> None:
        self._engine = engine
        self._announce = announce
        self._loop = asyncio.get_running_loop()
        self._jobs: queue.SimpleQueue[_Job | None] = queue.SimpleQueue()
        self._connection: Connection | None = None
        self._thread = threading.Thread(target=self._run, name="writer", daemon=True)
        self._thread.start()

    def submit(self, appends: Sequence[log.Append] = (), work: Work | None = None) -> asyncio.Future[Any]:
        """Store the appends and do the work in one transaction. The future has the work's result."""
        done = self._loop.create_future()
        self._jobs.put(_Job(done, appends, work))
        return done

    async def close(self) -> None:
        self._jobs.put(None)
        await asyncio.to_thread(self._thread.join)

    def _run(self) -> None:
        while True:
            queued = [self._jobs.get()]
            while len(queued) < MAX_BATCH and not self._jobs.empty():
                queued.append(self._jobs.get())
            jobs = [job for job in queued if job]
            together = [job for job in jobs if job.work is None]
            for batch in [together] * bool(together) + [[job] for job in jobs if job.work]:
                self._finish(batch)
            if len(jobs) < len(queued):
                self._disconnect()
                return

    def _finish(self, batch: list[_Job]) -> None:
        result, failure = None, None
        try:
            result = self._commit(batch)
        except DATABASE_FAILURES as error:
            self._disconnect()
            failure = unavailable(error)
        except Exception as error:
            if len(batch) > 1:
                # One job's fault must not fail the others.
                for job in batch:
                    self._finish([job])
                return
            conflict = isinstance(error, IntegrityError) and batch[0].appends
            self._loop.call_soon_threadsafe(_settle, batch, None, ConflictError() if conflict else error)
            return
        self._loop.call_soon_threadsafe(_settle, batch, result, failure)

    def _commit(self, batch: list[_Job]) -> Any:
        if self._connection is None:
            self._connection = writing(self._engine.connect())
        appends = [append for job in batch for append in job.appends]
        with self._connection.begin():
            if appends:
                log.write(self._connection, appends)
                self._announce(self._connection, appends)
            return batch[0].work(self._connection) if batch[0].work else None

    def _disconnect(self) -> None:
        if self._connection is not None:
            with suppress(SQLAlchemyError):
                self._connection.invalidate()
                self._connection.close()
            self._connection = None


def _settle(batch: list[_Job], result: Any, failure: Exception | None) -> None:
    for job in batch:
        if job.done.cancelled():
            continue
        if failure:
            job.done.set_exception(failure)
        else:
            job.done.set_result(result)
