"""HTTP and WebSocket as uvicorn speaks them, with two limits that it lacks."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

MAX_HEAD = 64 * 1024
MAX_UNSENT = 1024 * 1024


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


class BoundedPongs(WebSocketsSansIOProtocol):
    """Pings are answered whether or not the client reads, so one that never does could fill the memory."""

    def handle_ping(self) -> None:
        if self.transport.get_write_buffer_size() < MAX_UNSENT:
            super().handle_ping()
        else:
            self.transport.abort()
