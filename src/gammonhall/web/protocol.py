"""HTTP and WebSocket as uvicorn speaks them, with two limits that it lacks and a quicker way to send."""

import struct
from collections.abc import Callable
from typing import Any

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.http11 import Request
from websockets.protocol import OPEN

MAX_HEAD = 64 * 1024
MAX_UNSENT = 1024 * 1024

SEND_AT_ONCE = "gammonhall.send_at_once"
"""The ASGI extension under which a socket's scope holds its `SendAtOnce`."""
SendAtOnce = Callable[[list[bytes]], bool]
"""Sends texts in one write, or nothing if the client is behind or gone, and says which."""

_WHOLE_TEXT = 0x81


def text_frame(text: bytes) -> bytes:
    """As a server sends it (RFC 6455, section 5.2)."""
    length = len(text)
    if length < 126:
        return struct.pack("!BB", _WHOLE_TEXT, length) + text
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, 126, length) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, 127, length) + text


class BoundedHead(HttpToolsProtocol):
    """The parser keeps header lines for as long as they come, so one client could fill the memory."""

    _unbroken = 0
    """Bytes since the parser last finished a head or passed on some body, so trailers count too."""

    def data_received(self, data: bytes) -> None:
        self._unbroken += len(data)
        super().data_received(data)
        if self._unbroken > MAX_HEAD and not self.transport.is_closing():
            self.send_400_response(f"A request's head may be at most {MAX_HEAD // 1024} kB.")

    def on_headers_complete(self) -> None:
        self._unbroken = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unbroken = 0
        super().on_body(body)


class Sockets(WebSocketsSansIOProtocol):
    def handle_connect(self, event: Request) -> None:
        super().handle_connect(event)
        if not self.close_sent:
            extensions: dict[str, Any] = self.scope["extensions"]
            extensions[SEND_AT_ONCE] = self._send_at_once

    def _send_at_once(self, texts: list[bytes]) -> bool:
        """ASGI's `send` must be awaited, by a task that is woken for it, and that costs more than the write itself."""
        transport = self.transport
        if self.conn.state is not OPEN or not self.writable.is_set() or transport.is_closing():
            return False
        transport.write(b"".join(map(text_frame, texts)))
        return True

    def handle_ping(self) -> None:
        """Pings are answered whether or not the client reads, so one that never does could fill the memory."""
        if self.transport.get_write_buffer_size() < MAX_UNSENT:
            super().handle_ping()
        else:
            self.transport.abort()
