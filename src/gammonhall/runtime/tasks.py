"""Work that goes on in the background."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from gammonhall.store.errors import UnavailableError

TIME_TO_END = 1.0

logger = logging.getLogger(__name__)


class Tasks:
    """Keeps tasks alive, reports their faults, and ends them with the server.

    A task that finds the database down just ends: what it was to do is stored, and a later sweep finds it again.
    """

    def __init__(self) -> None:
        self._running: set[asyncio.Task[Any]] = set()
        self._closed = False

    def spawn(self, work: Coroutine[Any, Any, object]) -> None:
        if self._closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._finished)

    def every(self, seconds: float, work: Callable[[], Awaitable[object]]) -> None:
        async def repeat() -> None:
            while True:
                try:
                    await work()
                except Exception as error:
                    _report(error)
                await asyncio.sleep(seconds)

        self.spawn(repeat())

    async def close(self) -> None:
        self._closed = True
        # Again and again, since a cancellation that meets a failure, as of a connection, is lost in its favour.
        while self._running:
            for task in self._running:
                task.cancel()
            await asyncio.wait(self._running, timeout=TIME_TO_END)

    def _finished(self, task: asyncio.Task[Any]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            _report(error)


def _report(error: BaseException) -> None:
    if not isinstance(error, UnavailableError):
        logger.error("Background work failed.", exc_info=error)
