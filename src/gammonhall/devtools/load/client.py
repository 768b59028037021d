"""Talking to a site, by requests and over sockets."""

import asyncio
import json
import time
from collections.abc import Callable
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import Any
from urllib.parse import urlsplit

import msgspec
from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, InvalidHandshake

PATIENCE = 60.0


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
    return json.loads(await asyncio.to_thread(fetch, url, body, _authorization(token)))


class Socket:
    """Passes on what it hears. Like a page, it can ping after hearing nothing for a while."""

    def __init__(
        self, connection: ClientConnection, on_message: Callable[[bytes], None], on_failure: Callable[[str], None]
    ) -> None:
        self._connection = connection
        self._heard = time.monotonic()
        self._tasks = [asyncio.create_task(self._listen(on_message, on_failure))]

    async def send(self, message: object) -> None:
        # The listener reports it.
        with suppress(ConnectionClosed):
            await self._connection.send(msgspec.json.encode(message), text=True)

    def ping_when_quiet(self, seconds: float) -> None:
        async def keep_pinging() -> None:
            while True:
                await asyncio.sleep(self._heard + seconds - time.monotonic())
                if time.monotonic() - self._heard > seconds - 0.01:
                    self._heard = time.monotonic()
                    await self.send({"type": "ping"})

        self._tasks.append(asyncio.create_task(keep_pinging()))

    def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        self._connection.transport.close()

    async def _listen(self, on_message: Callable[[bytes], None], on_failure: Callable[[str], None]) -> None:
        try:
            while True:
                message = await self._connection.recv(decode=False)
                self._heard = time.monotonic()
                on_message(message)
        except ConnectionClosed as closed:
            on_failure(f"The server closed a socket: {closed}")


async def dial(url: str, token: str | None) -> ClientConnection:
    try:
        return await connect(
            url.replace("http", "ws", 1),
            additional_headers=_authorization(token),
            compression=None,
            proxy=None,
            open_timeout=PATIENCE,
            ping_interval=None,
        )
    except (OSError, InvalidHandshake) as error:
        raise LoadError(f"The server refused a socket: {error}.") from None


def _authorization(token: str | None) -> dict[str, str]:
    return {"Authorization": f"Bearer {token}"} if token else {}
