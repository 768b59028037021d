"""The PostgreSQL connection that carries notices. It has a thread, as the driver cannot use Windows's event loop."""

import asyncio
import selectors
import socket
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress
from typing import Any

import psycopg
from psycopg import sql
from sqlalchemy import URL

from gammonhall.store.engine import POSTGRESQL_TIMEOUTS

Query = tuple[str, list[str]]


class Listener:
    def __init__(self, url: URL) -> None:
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._thread = ThreadPoolExecutor(1, "notices")
        self._opened = ExitStack()
        self._selector = self._opened.enter_context(selectors.DefaultSelector())
        self._bell, self._ringer = map(self._opened.enter_context, socket.socketpair())
        self._selector.register(self._bell, selectors.EVENT_READ)
        self._socket: socket.socket | None = None
        self._woken = False

    async def connect(self) -> None:
        await asyncio.wrap_future(self._thread.submit(self._connect))

    async def exchange(self, channels: Mapping[str, bool], query: Query | None, *, rest: float) -> list[str]:
        """Start or stop listening to the channels, run the query, and give the payloads that have come.

        With nothing to do it waits for a payload, for `wake`, or for the rest to end.
        """
        if self._woken:
            self._woken = False
            self._bell.recv(1)
        return await asyncio.wrap_future(self._thread.submit(self._exchange, channels, query, rest))

    def wake(self) -> None:
        if not self._woken:
            self._woken = True
            self._ringer.send(b"!")

    def close(self) -> None:
        if self._socket:
            # This also frees the thread if it waits for a server that will never answer.
            with suppress(OSError):
                self._socket.shutdown(socket.SHUT_RDWR)
        self._thread.submit(self._opened.close)
        self._thread.shutdown(wait=False)

    def _connect(self) -> None:
        options: dict[str, Any] = {"autocommit": True, "application_name": "gammonhall notices", **POSTGRESQL_TIMEOUTS}
        self._connection = psycopg.connect(self._address, **options)
        self._opened.callback(self._connection.close)
        self._socket = self._opened.enter_context(socket.socket(fileno=socket.dup(self._connection.fileno())))
        self._selector.register(self._socket, selectors.EVENT_READ)

    def _exchange(self, channels: Mapping[str, bool], query: Query | None, rest: float) -> list[str]:
        if channels:
            statements = (
                sql.SQL("LISTEN {}" if wanted else "UNLISTEN {}").format(sql.Identifier(channel))
                for channel, wanted in channels.items()
            )
            self._connection.execute(sql.SQL(";").join(statements), prepare=False)
        if query:
            self._connection.execute(*query)
        if not (channels or query or self._selector.select(rest)):
            self._connection.execute("SELECT 1")
        # The first round gives those that came with an answer, and may leave others that the driver has read.
        return [notice.payload for _ in range(2) for notice in self._connection.notifies(timeout=0)]
