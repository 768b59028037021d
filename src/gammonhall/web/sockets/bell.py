"""Waking one task, for a fraction of the time and memory that asyncio's queues and events take."""

import asyncio


class Bell:
    """A ring that nobody waits for is lost, so look for work before waiting."""

    __slots__ = ("_awaited", "_loop")

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._awaited: asyncio.Future[None] | None = None

    def next_ring(self) -> asyncio.Future[None]:
        self._awaited = awaited = self._loop.create_future()
        return awaited

    def ring(self) -> None:
        if self._awaited is not None and not self._awaited.done():
            self._awaited.set_result(None)
