"""What all sockets have in common: JSON both ways, limits, pings, and refusals."""

import asyncio
import secrets
from collections import deque
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from typing import Any

import msgspec
from fastapi import WebSocket, WebSocketDisconnect

from gammonhall.errors import InvalidError
from gammonhall.play.core import Core
from gammonhall.play.feeds import Feed
from gammonhall.rules.errors import quoted
from gammonhall.runtime.rate_limits import SOCKET_MESSAGES
from gammonhall.table.view import Json
from gammonhall.web.http.payloads import check_nesting
from gammonhall.web.http.problems import REFUSALS, explain
from gammonhall.web.sockets.bell import Bell
from gammonhall.web.sockets.sender import Sender

READ_AHEAD = 16
"""The most messages that one socket can have waiting to be answered."""

Handler = Callable[[Json], Awaitable[Json | None]]
"""Called as a message arrives. What it returns is awaited in the messages' order, and gives the reply if any."""
_Begun = tuple[str | None, Awaitable[Json | None]]
"""A message's command id, and what the handler has returned for it."""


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
        self._key = secrets.token_hex(8)
        self._unanswered: deque[_Begun | None] = deque()
        self._arrival, self._room = Bell(), Bell()

    async def run(self) -> None:
        self._core.feeds.add(self._feed)
        merges_acks = asks_for(self._socket, "merge_acks")
        sender = Sender(self._socket, self._feed, self._core.courier, merges_acks=merges_acks)
        try:
            if asks_for(self._socket, "beat"):
                sender.keep_beating(self._pong)
            # In tasks of their own, so that a message does not have to wake every layer of the framework above this.
            async with asyncio.TaskGroup() as group:
                group.create_task(self._listen(sender))
                group.create_task(self._answer(sender))
        finally:
            self._core.feeds.discard(self._feed)
            sender.stop()

    async def _listen(self, sender: Sender) -> None:
        """Reads on while earlier messages are being answered, so that each is known to have arrived when it did."""
        while (event := await self._socket.receive())["type"] == "websocket.receive" and sender.is_heeded:
            if not self._feed.dismissed:
                self._unanswered.append(self._begin(event.get("text")))
                self._arrival.ring()
                while len(self._unanswered) > READ_AHEAD:
                    await self._room.next_ring()
        self._unanswered.append(None)
        self._arrival.ring()

    def _begin(self, text: str | None) -> _Begun:
        command_id = None
        try:
            message = _parsed(text)
            command_id = message.get("command_id") if isinstance(message.get("command_id"), str) else None
            self._core.rates.count(SOCKET_MESSAGES, self._key)
            return command_id, self._answer_ping() if message["type"] == "ping" else self._handler(message)
        except REFUSALS as error:
            return command_id, _refuse(error)

    async def _answer(self, sender: Sender) -> None:
        while True:
            if not self._unanswered:
                await self._arrival.next_ring()
            if (begun := self._unanswered.popleft()) is None:
                return
            self._room.ring()
            command_id, acting = begun
            try:
                reply = await acting
            except REFUSALS as error:
                status, detail = explain(error)
                reply = {"type": "problem", "command_id": command_id, "status": status, "detail": detail}
            if reply:
                sender.reply(reply)

    async def _answer_ping(self) -> Json:
        return self._pong()

    def _pong(self) -> Json:
        return {"type": "pong", "database": self._core.heartbeat.is_up}


async def _refuse(error: Exception) -> None:
    raise error


def _parsed(text: str | None) -> Json:
    if text is None:
        raise InvalidError("Messages are JSON text, not binary.")
    check_nesting(text)
    try:
        message: Any = msgspec.json.decode(text)
    except msgspec.MsgspecError as error:
        raise InvalidError(f"The message is not valid JSON: {error}.") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise InvalidError("A message is a JSON object with a `type`.")
    return message
