"""The sending half of a socket."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context

from fastapi import WebSocket, WebSocketDisconnect

from gammonhall.play.feeds import Feed
from gammonhall.table.view import Json
from gammonhall.web.http.payloads import encoded
from gammonhall.web.sockets.line import Line

MAX_REPLIES = 64
START_AFRESH = 4409
BEAT = 2.0
BEATS_TOGETHER = 0.1
"""Beats fall on multiples of this, since waking for each alone would cost more than sending it."""


class Sender:
    """Sends a feed's news, and replies. Only a client that has fallen behind gets a task, which waits for it."""

    def __init__(self, socket: WebSocket, line: Line, feed: Feed) -> None:
        self.has_stopped = False
        self._socket = socket
        self._feed = feed
        self._line = line
        self._replies: list[Json] = []
        self._waiting: asyncio.Task[None] | None = None
        self._next_beat: asyncio.TimerHandle | None = None
        self._woken = False
        self._loop = asyncio.get_running_loop()
        # News is caused by other players' requests, and must still be in this one's language.
        self._context = copy_context()
        feed.wake = self._wake
        self._speak()

    def reply(self, message: Json) -> bool:
        """Send this after whatever has changed by now. False if the client keeps sending and never reads."""
        self._replies.append(message)
        self._wake()
        return len(self._replies) <= MAX_REPLIES

    def keep_beating(self, sign_of_life: Callable[[], Json]) -> None:
        """Send one at every beat, unless the client has yet to read an earlier reply."""

        def beat() -> None:
            if not self._replies:
                self.reply(sign_of_life())
            self.keep_beating(sign_of_life)

        self._next_beat = self._loop.call_later(BEAT - self._loop.time() % BEATS_TOGETHER, beat)

    def stop(self) -> None:
        self.has_stopped = True
        if self._next_beat:
            self._next_beat.cancel()
        # Without a cycle, the table is freed now and not by a later collection.
        self._feed.wake = lambda: None
        if self._waiting and not self._waiting.cancel():
            self._waiting.result()

    def _wake(self) -> None:
        if not self._woken:
            self._woken = True
            self._loop.call_soon(self._speak, context=self._context)

    def _speak(self) -> None:
        self._woken = False
        if self._waiting or self.has_stopped:
            return
        texts = self._take()
        if self._feed.dismissed or (texts and not self._line.send_at_once(texts)):
            self._waiting = asyncio.create_task(self._send_patiently(texts))

    def _take(self) -> list[bytes]:
        if self._feed.dismissed:
            return []
        news = self._feed.news()
        texts = [encoded(news)] if news else []
        if self._replies:
            texts += map(encoded, self._replies)
            self._replies.clear()
        return texts

    async def _send_patiently(self, texts: list[bytes]) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while texts:
                for text in texts:
                    await self._socket.send_text(text.decode())
                texts = self._take()
            if not self._feed.dismissed:
                self._waiting = None
                return
            await self._socket.close(START_AFRESH)
        self.has_stopped = True
