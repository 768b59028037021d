"""HTTP and WebSocket as uvicorn speaks them, with two limits that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from gammonhall.web.http.problems import MEDIA_TYPE, problem

MAX_HEAD = 64 * 1024
MAX_UNSENT = 1024 * 1024

_CAUSE = problem(431, f"A request's address, headers and cookies may be at most {MAX_HEAD // 1024} kB together.").body
_TOO_LARGE = (
    "HTTP/1.1 431 Request Header Fields Too Large\r\n"
    f"content-type: {MEDIA_TYPE}\r\ncontent-length: {len(_CAUSE)}\r\nconnection: close\r\n\r\n"
).encode() + _CAUSE


class BoundedHead(HttpToolsProtocol):
    """The parser keeps header lines for as long as they come, so one client could fill the memory."""

    _unbroken = 0
    """Bytes since the parser last finished a head or passed on some body, so trailers count too."""

    def data_received(self, data: bytes) -> None:
        # In pieces, so that the parser never finishes a head that is too large, however its bytes arrive.
        while data and self.transport.get_protocol() is self and not self.transport.is_closing():
            room = MAX_HEAD - self._unbroken
            piece, data = data[:room], data[room:]
            self._unbroken += len(piece)
            super().data_received(piece)
            if self._unbroken == MAX_HEAD and not self.transport.is_closing():
                self.transport.write(_TOO_LARGE)
                self.transport.close()

    def on_headers_complete(self) -> None:
        self._unbroken = 0
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unbroken = 0
        super().on_body(body)


class BoundedPongs(WebSocketsSansIOProtocol):
    """Pings are answered whether or not the client reads, so one that never does could fill the memory."""

    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() < MAX_UNSENT:
            super().handle_ping()
        else:
            self.transport.abort()
