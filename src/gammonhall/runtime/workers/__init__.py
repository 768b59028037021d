"""Processes that think, so that the event loop does not."""

import os
import time
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import psutil

from gammonhall.bots.thinking import think
from gammonhall.rules.stakes_question import Answer, Question
from gammonhall.runtime.workers.pool import Pool
from gammonhall.runtime.workers.process import Priority

T = TypeVar("T")

PATIENCE = 0.5
"""Seconds that a bot's play may be overdue. After that it is made without search, so that no queue builds up."""
MOST_CORES = 8
"""For one server process, which could not keep more workers busy. Each takes memory."""


class Workers:
    """Every game's bots share one pool, the analysis that was asked for another, and the rest a third.

    In one pool a review would delay a play: its step cannot be interrupted, and a process that has lowered its
    priority cannot raise it again.
    """

    def __init__(self, servers: int = 1) -> None:
        """`servers` processes share this machine. No worker starts before there is work for it."""
        cores = min(max(usable_cores() // servers, 1), MOST_CORES)
        self._bots = Pool(cores, Priority.LOW, time_limit=60, keep=1)
        # The first deep analysis on a machine waits for the compiler.
        self.analysis = Pool(max(cores // 2, 1), Priority.LOWEST, time_limit=180)
        self.backlog = Pool(1, Priority.IDLE, time_limit=3600)
        self.plays = 0
        self.hurried = 0
        """Of the `plays` chosen so far, those that went without the search that their level calls for."""

    async def answer(self, question: Question, due_in: float = 0.0) -> Answer:
        """A bot's play or cube decision, wanted in `due_in` seconds."""
        deadline = time.monotonic() + due_in + PATIENCE
        answer, hurried = await self._bots.run(deadline, partial(think, question, deadline))
        self.plays += 1
        self.hurried += hurried
        return answer

    async def advise(self, job: Callable[[float], T]) -> T:
        """For a player who waits to play. The bots' workers have the engines loaded. The job is given its deadline."""
        deadline = time.monotonic() + 2 * PATIENCE
        return await self._bots.run(deadline, partial(job, deadline))

    def close(self) -> None:
        self._bots.close()
        self.analysis.close()
        self.backlog.close()


def usable_cores() -> int:
    me = psutil.Process()
    return len(me.cpu_affinity()) if hasattr(me, "cpu_affinity") else os.cpu_count() or 1
