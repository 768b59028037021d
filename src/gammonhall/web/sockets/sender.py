"""The sending half of a socket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect

from gammonhall.play.feeds import Feed
from gammonhall.table.view import Json
from gammonhall.web.http.payloads import encoded

MAX_REPLIES = 64
START_AFRESH = 4409
BEAT = 2.0
BEATS_TOGETHER = 0.1
"""Beats fall on multiples of this, since waking for each alone would cost more than sending it."""


class Sender:
    """Sends a feed's news, and replies, as fast as the client reads them."""

    def __init__(self, socket: WebSocket, feed: Feed, *, merges_acks: bool) -> None:
        self._socket = socket
        self._merges_acks = merges_acks
        self._feed = feed
        self._replies: list[Json] = []
        self._next_beat: asyncio.TimerHandle | None = None
        self._loop = asyncio.get_running_loop()
        self._woken: asyncio.Future[None] = self._loop.create_future()
        self._sending: asyncio.Future[None] = asyncio.create_task(self._send())
        feed.wake = self._wake

    @property
    def is_heeded(self) -> bool:
        """False if the client keeps sending and never reads, or has gone."""
        return len(self._replies) <= MAX_REPLIES and not self._sending.done()

    def reply(self, message: Json) -> None:
        """Send this after whatever has changed by now."""
        self._replies.append(message)
        self._wake()

    def keep_beating(self, sign_of_life: Callable[[], Json]) -> None:
        """Send one at every beat, unless the client has yet to read an earlier reply."""

        def beat() -> None:
            if not self._replies:
                self.reply(sign_of_life())
            self.keep_beating(sign_of_life)

        self._next_beat = self._loop.call_later(BEAT - self._loop.time() % BEATS_TOGETHER, beat)

    def stop(self) -> None:
        if self._next_beat:
            self._next_beat.cancel()
        # Without cycles, the table is freed now and not by a later collection.
        sending, self._sending, self._feed.wake = self._sending, self._woken, lambda: None
        if not sending.cancel() and not sending.cancelled():
            sending.result()

    def _wake(self) -> None:
        if not self._woken.done():
            self._woken.set_result(None)

    def _take(self) -> list[Json]:
        news, replies, self._replies = self._feed.news(), self._replies, []
        if not news:
            return replies
        if self._merges_acks and replies and (replies[0]["type"], news["type"]) == ("ack", "update"):
            news["ack"] = replies.pop(0)["command_id"]
        return [news, *replies]

    async def _send(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while not self._feed.dismissed:
                self._woken = self._loop.create_future()
                messages = self._take()
                while messages:
                    await self._socket.send({"type": "websocket.send", "text": encoded(messages.pop(0)).decode()})
                await self._woken
            await self._socket.close(START_AFRESH)
