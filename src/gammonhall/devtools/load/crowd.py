"""Many tables playing at once, and what that costs."""

import asyncio
import gc
import math
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable, Iterator, Sequence
from contextlib import asynccontextmanager, contextmanager
from dataclasses import dataclass, field
from typing import TypeVar

from gammonhall.devtools.load.client import PATIENCE, LoadError
from gammonhall.devtools.load.servers import Server
from gammonhall.devtools.load.tables import Table

T = TypeVar("T", bound=Table)

OPENING_AT_ONCE = 8
SETTLED = 0.1
"""The share of a core under which a server is taken to have finished what it was doing."""


@dataclass(slots=True)
class Tally:
    """Sums over any number of spells. CPU is in seconds, and is 0 where it could not be read."""

    seconds: float = 0.0
    cpu: float = 0.0
    database_cpu: float = 0.0
    own_cpu: float = 0.0
    delays: list[float] = field(default_factory=list)

    @property
    def plays(self) -> int:
        return len(self.delays)

    @property
    def cpu_per_play(self) -> float:
        return self.cpu / self.plays

    def delay(self, percentile: float) -> float:
        return sorted(self.delays)[math.ceil(self.plays * percentile / 100) - 1]

    @contextmanager
    def counting(self, server: Server) -> Iterator[None]:
        # A collection in the generator would be counted as the server's delay.
        gc.disable()
        cpu, database_cpu = server.meter().cpu, server.database_meter().cpu
        began, own_cpu = time.perf_counter(), time.process_time()
        try:
            yield
        finally:
            gc.enable()
        self.seconds += time.perf_counter() - began
        self.own_cpu += time.process_time() - own_cpu
        self.cpu += server.meter().cpu - cpu
        self.database_cpu += server.database_meter().cpu - database_cpu


@asynccontextmanager
async def seated(server: Server, tables: Sequence[Table], cost: Tally | None = None) -> AsyncIterator[None]:
    try:
        await _settle(server)
        with (cost or Tally()).counting(server):
            await few_at_a_time(tables, lambda table: table.open(server.url), OPENING_AT_ONCE)
        yield
    finally:
        for table in tables:
            table.close()


async def spell(
    server: Server, tables: Sequence[Table], tally: Tally, *, seconds: float, pace: float = 0.0, most: float = math.inf
) -> None:
    """Play until the time is up, or every table has ended or made `most` plays. With no pace, flat out."""

    async def keep_playing(table: Table, due: float) -> None:
        last = table.plays + most
        while not table.is_over and table.plays < last and max(due, time.monotonic()) < end:
            if pace:
                await asyncio.sleep(due - time.monotonic())
                due += pace
            tally.delays.append(await table.play())

    with tally.counting(server):
        began = time.monotonic()
        end = began + seconds
        # The golden ratio spreads the tables over the pace without putting them in step with the server's timers.
        work = (keep_playing(table, began + pace * (number * 0.6180339887 % 1)) for number, table in enumerate(tables))
        await _together(work, seconds + PATIENCE)


async def few_at_a_time(tables: Sequence[T], work: Callable[[T], Awaitable[object]], at_once: int) -> None:
    waiting = iter(tables)

    async def take_next() -> None:
        for table in waiting:
            await _together([work(table)], 5 * PATIENCE)

    await _together((take_next() for _ in range(at_once)), None)


async def _together(work: Iterable[Awaitable[object]], patience: float | None) -> None:
    tasks = [asyncio.ensure_future(one) for one in work]
    try:
        async with asyncio.timeout(patience):
            await asyncio.gather(*tasks)
    except TimeoutError:
        raise LoadError("The server has stopped answering.") from None
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _settle(server: Server) -> None:
    """Wait out what is not the next spell's cost: workers that are starting, or the last spell's sockets closing."""
    for _ in range(100):
        before = server.meter().cpu
        await asyncio.sleep(0.2)
        if server.meter().cpu - before <= SETTLED * 0.2:
            return
