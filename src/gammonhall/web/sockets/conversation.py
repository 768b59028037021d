"""What the table's and the lobby's sockets have in common: JSON both ways, limits, pings, and refusals."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import Any

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from gammonhall.errors import InvalidError, TooManyError
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.feeds import Feed
from gammonhall.rules.errors import quoted
from gammonhall.table.view import Json
from gammonhall.web.http.payloads import check_nesting
from gammonhall.web.http.problems import REFUSALS, explain
from gammonhall.web.sockets.line import line_of
from gammonhall.web.sockets.sender import Sender

MESSAGES, MESSAGES_SECONDS = 300, 10
IN_A_ROW = 16
"""Messages that arrive together are read without waiting, so the other sockets get a turn after this many."""

Handler = Callable[[Json], Awaitable[Json | None]]
"""Acts on a message, and gives the reply if it has one."""


@asynccontextmanager
async def accepted(socket: WebSocket) -> AsyncIterator[None]:
    """A refusal closes the socket with 4000 plus its status, because a browser cannot see why a handshake failed."""
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            yield
        except REFUSALS as error:
            status, detail = explain(error)
            await socket.close(4000 + status, detail.encode("ascii", "replace")[:120].decode())


def asks_for(socket: WebSocket, option: str) -> bool:
    return socket.query_params.get(option) in ("true", "1")


async def unknown(message: Json) -> None:
    raise InvalidError(f"There is no message of type {quoted(message['type'])}.")


class Conversation:
    def __init__(self, socket: WebSocket, core: Core, feed: Feed, handler: Handler = unknown) -> None:
        self._socket = socket
        self._core = core
        self._feed = feed
        self._handler = handler
        self._window_ends = 0.0
        self._heard = 0

    async def run(self) -> None:
        self._core.feeds.add(self._feed)
        try:
            # In a task of its own, so that a message does not have to wake every layer of the framework above this.
            await asyncio.create_task(self._converse())
        finally:
            self._core.feeds.discard(self._feed)

    async def _converse(self) -> None:
        line = line_of(self._socket)
        sender = Sender(self._socket, line, self._feed)
        if asks_for(self._socket, "beat"):
            sender.keep_beating(self._pong)
        try:
            for number in count(1):
                text = await line.next_message()
                if text is None or sender.has_stopped:
                    return
                reply = await self._handle(text)
                if reply and not sender.reply(reply):
                    return
                if number % IN_A_ROW == 0:
                    await asyncio.sleep(0)
        finally:
            sender.stop()

    async def _handle(self, text: str | bytes) -> Json | None:
        command_id = None
        try:
            message = _parsed(text)
            command_id = message.get("command_id") if isinstance(message.get("command_id"), str) else None
            if self._core.rates.enforced:
                self._count()
            if message["type"] == "ping":
                return self._pong()
            return await self._handler(message)
        except REFUSALS as error:
            status, detail = explain(error)
            return {"type": "problem", "command_id": command_id, "status": status, "detail": detail}

    def _pong(self) -> Json:
        return {"type": "pong", "database": self._core.heartbeat.is_up}

    def _count(self) -> None:
        now = time.monotonic()
        if now >= self._window_ends:
            self._window_ends, self._heard = now + MESSAGES_SECONDS, 0
        self._heard += 1
        if self._heard > MESSAGES:
            limit = say(
                "The limit is {most} messages on one socket in {seconds} s.", most=MESSAGES, seconds=MESSAGES_SECONDS
            )
            raise TooManyError(limit)


def _parsed(text: str | bytes) -> Json:
    if isinstance(text, bytes):
        raise InvalidError("Messages are JSON text, not binary.")
    check_nesting(text)
    try:
        message: Any = msgspec.json.decode(text)
    except msgspec.MsgspecError as error:
        raise InvalidError(f"The message is not valid JSON: {error}.") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise InvalidError("A message is a JSON object with a `type`.")
    return message
