"""One worker process, which Pebble starts, watches and ends."""

import asyncio
import multiprocessing
import os
import sys
import threading
from collections.abc import Callable
from enum import IntEnum
from typing import Any, TypeVar

import psutil
from pebble import ProcessPool

T = TypeVar("T")


class Priority(IntEnum):
    """How far behind the server a worker stands, in Unix's steps of niceness."""

    LOW = 5
    LOWEST = 12
    IDLE = 19


class WorkerProcess:
    """A Pebble pool of one. A larger one starts all its processes at once, and breaks when an idle one is killed."""

    def __init__(self, priority: Priority) -> None:
        # Not a fork: the server has threads, sockets and a database open.
        spawn: Any = multiprocessing.get_context("spawn")
        self._pool = ProcessPool(1, initializer=_settle_in, initargs=[priority], context=spawn)

    async def call(self, function: Callable[[], T]) -> T:
        """Raises what the function does, or `OSError` or `RuntimeError` if the process has died."""
        return await asyncio.wrap_future(self._pool.schedule(function))

    def stop(self) -> None:
        """Blocks until the process has gone."""
        self._pool.stop()  # type: ignore[no-untyped-call]
        self._pool.join()


def _settle_in(priority: Priority) -> None:
    # The pool is what uses the other cores.
    os.environ["OPENBLAS_NUM_THREADS"] = "1"
    me = psutil.Process()
    if sys.platform == "win32":
        me.nice(psutil.BELOW_NORMAL_PRIORITY_CLASS if priority is Priority.LOW else psutil.IDLE_PRIORITY_CLASS)
    else:
        me.nice(min(me.nice() + priority, 19))
    threading.Thread(target=_end_with_the_server, daemon=True).start()


def _end_with_the_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    # An orderly exit would wait for the work in hand.
    os._exit(0)
