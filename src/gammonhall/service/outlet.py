"""What a socket has still to be sent."""

import asyncio
import time
from abc import ABC, abstractmethod

from gammonhall.table.view import Json

MAX_REPLIES = 64


class Outlet(ABC):
    """News is never queued: a slow reader's next message covers all that it has missed. Only replies queue."""

    def __init__(self, viewer: str | None) -> None:
        self.viewer = viewer
        self.opened = time.time()
        self.dismissed = False
        self._replies: list[Json] = []
        self._woken: asyncio.Future[None] | None = None

    @abstractmethod
    def news(self) -> Json | None:
        """What has changed for the viewer since the last call."""

    def wake(self) -> None:
        if self._woken is not None and not self._woken.done():
            self._woken.set_result(None)

    def dismiss(self) -> None:
        """Have the socket closed, so that its client connects again and starts afresh."""
        self.dismissed = True
        self.wake()

    async def reply(self, message: Json) -> bool:
        """Send this after whatever has changed by now. False if the client keeps sending and never reads."""
        self._replies.append(message)
        self.wake()
        if len(self._replies) > 1:
            # A burst of messages is read without waiting, and their replies must get out in between.
            await asyncio.sleep(0)
        return len(self._replies) <= MAX_REPLIES

    async def messages(self) -> list[Json]:
        """Wait for something to send. Nothing is returned once the outlet has been dismissed."""
        while not self.dismissed:
            replies, self._replies = self._replies, []
            if news := self.news():
                return [news, *replies]
            if replies:
                return replies
            self._woken = asyncio.get_running_loop().create_future()
            await self._woken
        return []
