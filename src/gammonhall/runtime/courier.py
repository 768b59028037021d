"""One task that sends for many sockets.

A task for each would have to be woken for each message. And a round that first writes every message and then sends
them all keeps each of the two kinds of work in the processor's cache.
"""

import asyncio
from collections import deque
from typing import Any, Protocol

from gammonhall.runtime.tasks import Tasks


class Customer(Protocol):
    def write(self) -> None:
        """Get ready what there is to send. It must not raise."""

    async def send(self) -> None: ...


class Courier:
    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._calling: list[Customer] = []
        self._serving: dict[Customer, asyncio.Task[Any] | None] = {}

    def call(self, customer: Customer) -> None:
        """Have it written and sent soon. It must not call again until then."""
        if not self._calling:
            self._tasks.spawn(self._round())
        self._calling.append(customer)

    def give_up_on(self, customer: Customer) -> None:
        if task := self._serving.get(customer):
            task.cancel()

    async def _round(self) -> None:
        customers, self._calling = self._calling, []
        for customer in customers:
            customer.write()
        await self._serve(deque(customers))

    async def _serve(self, waiting: deque[Customer]) -> None:
        # This can only run if a slow reader holds the task up. Another task then serves the rest.
        relief = asyncio.get_running_loop().call_soon(self._relieve, waiting)
        task = asyncio.current_task()
        while waiting:
            customer = waiting.popleft()
            self._serving[customer] = task
            try:
                await customer.send()
            finally:
                del self._serving[customer]
        relief.cancel()

    def _relieve(self, waiting: deque[Customer]) -> None:
        if waiting:
            self._tasks.spawn(self._serve(waiting))
