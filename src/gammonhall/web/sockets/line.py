"""Short cuts past ASGI for a socket's ordinary messages.

ASGI passes each message through a queue, a task and several layers, which costs more than reading or writing it. All
that is out of the ordinary still goes that way, and so does everything on a server that does not offer the short cuts.
"""

import asyncio
from typing import Any, Protocol

from fastapi import WebSocket
from websockets.http11 import Request

from gammonhall.web.http.payloads import MAX_SOCKET_MESSAGE
from gammonhall.web.http.protocol import BoundedPongs
from gammonhall.web.sockets.frames import ascii_text, is_whole, text_frame

_EXTENSION = "gammonhall.line"


class Line(Protocol):
    async def next_message(self) -> str | bytes | None:
        """None once the socket has closed."""

    def send_at_once(self, texts: list[bytes]) -> bool:
        """Send them in one write, or else nothing, as when the client is behind; and say which."""


def line_of(socket: WebSocket) -> Line:
    line: Line | None = socket.scope.get("extensions", {}).get(_EXTENSION)
    return line or _PlainLine(socket)


def _content(event: Any) -> str | bytes | None:
    if event["type"] != "websocket.receive":
        return None
    text: str | None = event.get("text")
    return bytes(event["bytes"]) if text is None else text


class _PlainLine:
    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket

    async def next_message(self) -> str | bytes | None:
        return _content(await self._socket.receive())

    def send_at_once(self, texts: list[bytes]) -> bool:
        return False


class QuickLine(BoundedPongs):
    """The server's protocol for sockets, which offers itself to the application as their `Line`."""

    _listener: asyncio.Future[str | None] | None = None
    _between_frames = False
    """Once the library has been given part of a frame or message, it must be given all that follows."""

    async def next_message(self) -> str | bytes | None:
        if self.queue.empty():
            self._listener = self.loop.create_future()
            if (text := await self._listener) is not None:
                return text
        return _content(await self.receive())

    def send_at_once(self, texts: list[bytes]) -> bool:
        if not self.writable.is_set() or self.close_sent or self.transport.is_closing():
            return False
        self.transport.write(b"".join(map(text_frame, texts)))
        return True

    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions[_EXTENSION] = self
            self._between_frames = True

    def data_received(self, data: bytes) -> None:
        if self._between_frames:
            text = ascii_text(data) if len(data) <= MAX_SOCKET_MESSAGE and self.queue.empty() else None
            if text is not None and self._tell(text):
                return
            self._between_frames = is_whole(data)
        super().data_received(data)
        if self._listener and not self.queue.empty():
            self._tell(None)

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self._tell(None)

    def _tell(self, text: str | None) -> bool:
        """Wake whoever waits for a message: with its text, or with None if it is in the queue."""
        listener, self._listener = self._listener, None
        if listener is None or listener.cancelled():
            return False
        listener.set_result(text)
        return True
