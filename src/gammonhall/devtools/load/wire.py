"""Talking to a site with as little CPU as can be, since the generator often shares a machine with the server."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import closing
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any, cast
from urllib.parse import urlsplit

import msgspec
from websockets.frames import Frame, Opcode
from websockets.utils import generate_key

PATIENCE = 60.0
QUIET_BEFORE_PING = 2.25
"""As the table page does it."""


class LoadError(ValueError):
    """The run cannot go on, so it has no figures."""


def fetch(url: str, body: Any = None, headers: dict[str, str] | None = None) -> bytes:
    """The answer's body as it was sent. With a body of its own the request is a POST."""
    parts = urlsplit(url)
    kind = HTTPSConnection if parts.scheme == "https" else HTTPConnection
    try:
        with closing(kind(parts.netloc, timeout=PATIENCE)) as connection:
            method, content = ("GET", None) if body is None else ("POST", json.dumps(body).encode())
            connection.request(method, parts._replace(scheme="", netloc="").geturl(), content, headers or {})
            response = connection.getresponse()
            answer = response.read()
    except (OSError, HTTPException) as error:
        raise LoadError(f"{url} cannot be reached: {error}.") from None
    if response.status >= 300:
        advice = " Start that server with --no-rate-limits." if response.status == 429 else ""
        raise LoadError(f"{url} answered {response.status} {response.reason}.{advice}")
    return answer


async def post(url: str, body: Any, token: str | None = None) -> Any:
    return json.loads(await asyncio.to_thread(fetch, url, body, {"Authorization": f"Bearer {token}"} if token else {}))


class Socket(asyncio.Protocol):
    """A WebSocket for a server that neither compresses nor splits its messages, which makes reading one a slice."""

    _transport: asyncio.Transport

    def __init__(self, on_message: Callable[[bytes], None], on_failure: Callable[[str], None]) -> None:
        self._on_message = on_message
        self._on_failure = on_failure
        self._unread = b""
        self._upgraded = False
        self._heard = 0.0

    async def open(self, url: str, token: str | None = None) -> None:
        parts = urlsplit(url)
        secure = parts.scheme == "https"
        await asyncio.get_running_loop().create_connection(
            lambda: self, parts.hostname or "", parts.port or (443 if secure else 80), ssl=secure or None
        )
        lines = [
            f"GET {parts._replace(scheme='', netloc='').geturl()} HTTP/1.1",
            f"Host: {parts.netloc}",
            "Upgrade: websocket",
            "Connection: Upgrade",
            f"Sec-WebSocket-Key: {generate_key()}",
            "Sec-WebSocket-Version: 13",
            *([f"Authorization: Bearer {token}"] if token else []),
        ]
        self._transport.write("\r\n".join([*lines, "", ""]).encode())

    def send(self, message: object) -> None:
        self._write(Opcode.TEXT, msgspec.json.encode(message))

    def ping_when_quiet(self) -> None:
        if self._transport.is_closing():
            return
        wait = self._heard + QUIET_BEFORE_PING - time.monotonic()
        if wait < 0.01:
            self.send({"type": "ping"})
            wait = QUIET_BEFORE_PING
        asyncio.get_running_loop().call_later(wait, self.ping_when_quiet)

    def close(self) -> None:
        self._on_failure = lambda reason: None
        self._transport.close()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)

    def connection_lost(self, exc: Exception | None) -> None:
        self._on_failure("The server closed a socket.")

    def data_received(self, data: bytes) -> None:
        self._heard = time.monotonic()
        data = self._unread + data
        self._unread = self._read_frames(data) if self._upgraded else self._read_handshake(data)

    def _read_handshake(self, data: bytes) -> bytes:
        head, complete, rest = data.partition(b"\r\n\r\n")
        if not complete:
            return data
        if not head.startswith(b"HTTP/1.1 101"):
            self._on_failure(f"The server refused a socket: {head.splitlines()[0].decode(errors='replace')}.")
            return b""
        self._upgraded = True
        return self._read_frames(rest)

    def _read_frames(self, data: bytes) -> bytes:
        """Gives what is left over: the beginning of a frame that has not arrived whole."""
        while len(data) >= 2:
            length, start = data[1], 2
            if length >= 126:
                start = 4 if length == 126 else 10
                length = int.from_bytes(data[2:start])
            if len(data) < start + length:
                break
            opcode, payload, data = data[0] & 15, data[start : start + length], data[start + length :]
            if opcode == Opcode.TEXT:
                self._on_message(payload)
            elif opcode == Opcode.PING:
                self._write(Opcode.PONG, payload)
            elif opcode == Opcode.CLOSE:
                self._on_failure(f"The server closed a socket: {payload[2:].decode(errors='replace') or 'no reason'}")
        return data

    def _write(self, opcode: Opcode, payload: bytes) -> None:
        if not self._transport.is_closing():
            self._transport.write(Frame(opcode, payload).serialize(mask=True))
