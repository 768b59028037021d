"""The server's line to its analysis process, which starts with the first question and takes the most urgent next."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable
from contextlib import suppress
from enum import IntEnum
from itertools import count
from typing import Any, ParamSpec, TypeVar, get_type_hints

import msgspec

P = ParamSpec("P")
T = TypeVar("T")

TIME_LIMIT = 180.0
"""Seconds for one answer. The first on a machine waits for the compiler."""
IDLE = 600.0
"""Seconds without a question after which the process is ended, to give its memory back."""
LONGEST_ANSWER = 2**22


class Urgency(IntEnum):
    BOARD = 0
    FIRST_LOOK = 1
    DEEP = 2


class AnalystError(Exception):
    """The process ended or fell silent. The next question starts another."""


class Analyst:
    def __init__(self) -> None:
        self._questions: asyncio.PriorityQueue[tuple[Urgency, int, bytes, asyncio.Future[Any]]] = (
            asyncio.PriorityQueue()
        )
        self._numbers = count()
        self.process: Process | None = None

    async def ask(self, urgency: Urgency, question: Callable[P, T], *args: P.args, **_: P.kwargs) -> T:
        """Call one of `analysis.judge`'s functions in the other process, with arguments that the rules accept."""
        answered = asyncio.get_running_loop().create_future()
        line = msgspec.json.encode((question.__name__, args)) + b"\n"
        self._questions.put_nowait((urgency, next(self._numbers), line, answered))
        reply = await answered
        if reply is None:
            raise AnalystError("The analysis process did not answer.")
        answer: T = msgspec.convert(reply, get_type_hints(question)["return"])
        return answer

    async def run(self) -> None:
        try:
            while True:
                try:
                    async with asyncio.timeout(IDLE):
                        _, _, line, answered = await self._questions.get()
                except TimeoutError:
                    await self._stop()
                    continue
                if not answered.done():
                    # A process that was killed while idle shows it only now, and deserves one replacement.
                    reply = await self._exchange(line) or await self._exchange(line)
                    if not answered.done():
                        answered.set_result(reply)
        finally:
            await self._stop()

    async def _exchange(self, line: bytes) -> Any:
        try:
            self.process = process = self.process or await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", "gammonhall.analysis.worker"),
                stdin=PIPE,
                stdout=PIPE,
                limit=LONGEST_ANSWER,
                env={**os.environ, "OPENBLAS_NUM_THREADS": "1"},
            )
            assert process.stdin
            assert process.stdout
            process.stdin.write(line)
            async with asyncio.timeout(TIME_LIMIT):
                return msgspec.json.decode(await process.stdout.readline())
        except (OSError, RuntimeError, ValueError):
            await self._stop()
            return None

    async def _stop(self) -> None:
        process, self.process = self.process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
