"""Worker processes that come and go with the work, and take the most urgent next."""

import asyncio
import heapq
import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from typing import Any, NamedTuple, TypeVar

from gammonhall.runtime.workers.process import Priority, WorkerProcess

T = TypeVar("T")

ATTEMPTS = 3
BACKLOG = 0.2
"""Seconds for which there must have been a queue before another worker is started."""
SETTLING = 2.0
"""Seconds that a new worker is given to shorten the queue before the next is started."""
IDLE = 600.0
"""Seconds without work after which a worker is ended, to give its memory back."""

logger = logging.getLogger(__name__)


class WorkerError(Exception):
    """No worker would answer."""


class _Job(NamedTuple):
    rank: float
    number: int
    function: Callable[[], Any]
    answer: asyncio.Future[Any]


@dataclass(eq=False)
class _Worker:
    process: WorkerProcess
    retirement: asyncio.TimerHandle | None = None


class Pool:
    def __init__(self, size: int, priority: Priority, time_limit: float, *, keep: int = 0) -> None:
        """Up to `size` workers, of which `keep` stay when idle. One that takes `time_limit` seconds is replaced."""
        self.size = size
        self.time_limit = time_limit
        self._priority = priority
        self._keep = keep
        self._workers: set[_Worker] = set()
        self._idle: list[_Worker] = []
        self._queue: list[_Job] = []
        self._numbers = count()
        self._grow_at = 0.0
        self._tasks: set[asyncio.Task[None]] = set()
        self._closed = False

    def __len__(self) -> int:
        return len(self._workers)

    async def run(self, rank: float, function: Callable[[], T]) -> T:
        """Call a function that can be pickled in a worker. The lowest rank goes first, and equals in turn."""
        if self._closed:
            raise WorkerError("The workers have been stopped.")
        if not self._queue:
            self._grow_at = max(self._grow_at, time.monotonic() + BACKLOG)
        answer: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        heapq.heappush(self._queue, _Job(rank, next(self._numbers), function, answer))
        self._hand_out()
        return await answer

    def close(self) -> None:
        self._closed = True
        for pending in (*self._tasks, *(job.answer for job in self._queue)):
            pending.cancel()
        self._queue.clear()
        self._idle.clear()
        while self._workers:
            self._workers.pop().process.stop()

    def _hand_out(self) -> None:
        while self._queue:
            if self._queue[0].answer.cancelled():
                heapq.heappop(self._queue)
            elif worker := self._free_worker():
                self._tasks.add(task := asyncio.create_task(self._work(worker, heapq.heappop(self._queue))))
                task.add_done_callback(self._tasks.discard)
            else:
                return

    def _free_worker(self) -> _Worker | None:
        if self._idle:
            # The one that worked last, so that those who are not needed stay idle and retire.
            worker = self._idle.pop()
            assert worker.retirement
            worker.retirement.cancel()
            return worker
        if self._workers and (len(self._workers) >= self.size or time.monotonic() < self._grow_at):
            return None
        self._grow_at = time.monotonic() + SETTLING
        self._workers.add(worker := _Worker(WorkerProcess(self._priority)))
        return worker

    async def _work(self, worker: _Worker, job: _Job) -> None:
        """A task of its own, since Pebble would end a worker whose caller has lost interest."""
        try:
            result = await self._call(worker, job.function)
            if not job.answer.done():
                job.answer.set_result(result)
        except Exception as error:
            if not job.answer.done():
                job.answer.set_exception(error)
        finally:
            job.answer.cancel()
        worker.retirement = asyncio.get_running_loop().call_later(IDLE, self._retire, worker)
        self._idle.append(worker)
        self._hand_out()

    async def _call(self, worker: _Worker, function: Callable[[], T]) -> T:
        for _ in range(ATTEMPTS):
            try:
                # Pebble's own limit would not count the time before the worker takes the job.
                async with asyncio.timeout(self.time_limit):
                    return await worker.process.call(function)
            except (OSError, RuntimeError) as error:
                logger.warning("A worker did not answer, and is being replaced: %r", cause := error)
                failed, worker.process = worker.process, WorkerProcess(self._priority)
                _dismiss(failed)
        raise WorkerError(f"A worker failed {ATTEMPTS} times running.") from cause

    def _retire(self, worker: _Worker) -> None:
        if len(self._workers) > self._keep:
            self._workers.remove(worker)
            self._idle.remove(worker)
            _dismiss(worker.process)


def _dismiss(process: WorkerProcess) -> None:
    asyncio.get_running_loop().run_in_executor(None, process.stop)
