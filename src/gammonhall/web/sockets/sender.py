"""The sending half of a socket."""

import asyncio
import logging
from collections.abc import Callable

from fastapi import WebSocket, WebSocketDisconnect

from gammonhall.play.feeds import Feed
from gammonhall.runtime.courier import Courier
from gammonhall.table.view import Json
from gammonhall.web.http.language import language
from gammonhall.web.http.payloads import encoded

MAX_REPLIES = 64
START_AFRESH = 4409
BEAT = 2.0
BEATS_TOGETHER = 0.1
"""Beats fall on multiples of this, since waking for each alone would cost more than sending it."""

logger = logging.getLogger(__name__)


class Sender:
    """Sends a feed's news, and replies, as fast as the client reads them."""

    def __init__(self, socket: WebSocket, feed: Feed, courier: Courier, *, merges_acks: bool) -> None:
        self._socket = socket
        self._merges_acks = merges_acks
        self._feed = feed
        self._courier = courier
        self._language = language.get()
        self._replies: list[Json] = []
        self._written: list[str] = []
        self._next_beat: asyncio.TimerHandle | None = None
        self._loop = asyncio.get_running_loop()
        self._is_woken = self._is_sending = self._has_ended = False
        feed.wake = self._wake
        self._wake()

    @property
    def is_heeded(self) -> bool:
        """False if the client keeps sending and never reads, or has gone."""
        return len(self._replies) <= MAX_REPLIES and not self._has_ended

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
        self._has_ended, self._feed.wake = True, lambda: None
        self._courier.give_up_on(self)

    def write(self) -> None:
        self._is_woken, self._is_sending = False, True
        if self._has_ended or self._feed.dismissed:
            return
        if language.get() != self._language:
            language.set(self._language)
        try:
            for message in self._take():
                self._written.append(encoded(message).decode())
        except Exception:
            logger.exception("A socket's message could not be written.")
            self._feed.dismiss()

    async def send(self) -> None:
        try:
            while self._written and not self._has_ended:
                await self._socket.send({"type": "websocket.send", "text": self._written.pop(0)})
            if self._feed.dismissed and not self._has_ended:
                self._has_ended = True
                await self._socket.close(START_AFRESH)
        except (WebSocketDisconnect, RuntimeError):
            self._has_ended = True
        self._is_sending = False
        if self._is_woken:
            self._courier.call(self)

    def _wake(self) -> None:
        if not self._is_woken:
            self._is_woken = True
            if not self._is_sending:
                self._courier.call(self)

    def _take(self) -> list[Json]:
        news, replies, self._replies = self._feed.news(), self._replies, []
        if not news:
            return replies
        if self._merges_acks and replies and (replies[0]["type"], news["type"]) == ("ack", "update"):
            news["ack"] = replies.pop(0)["command_id"]
        return [news, *replies]
