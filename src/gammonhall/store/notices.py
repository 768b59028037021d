"""Messages between server processes, by LISTEN/NOTIFY. They can be missed, so nothing may depend on one alone."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any

import msgspec
from sqlalchemy import URL, Connection

from gammonhall.store.engine import POSTGRESQL_TIMEOUTS
from gammonhall.store.log import Append

CHANNEL = "gammonhall"
MAX_PAYLOAD = 7900
"""PostgreSQL refuses 8000 bytes."""
MAX_UNSENT = 50_000
SILENCE = 5.0
"""A process hears its own signs of life, so a connection that is quiet for this long is dead."""

Handler = Callable[[str, Any], None]
"""Takes the sending process's id and the notice's data."""

# One payload a line, since JSON has no line breaks of its own. The driver is slow to escape an array's quotes.
_NOTIFY = f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest(string_to_array(%s, chr(10))) AS payload"
logger = logging.getLogger(__name__)


class Notices:
    """For a process that is alone, as on SQLite: there is nobody to tell."""

    def __init__(self) -> None:
        self.process = secrets.token_hex(6)
        self._handlers: dict[str, Handler] = {}
        self._on_connect: list[Callable[[], None]] = []

    @property
    def connected(self) -> bool:
        return True

    def on(self, kind: str, handler: Handler) -> None:
        """Hear the other processes' notices of a kind. `appended` comes from the log: [table, seq, entry?, receipt]."""
        self._handlers[kind] = handler

    def on_connect(self, catch_up: Callable[[], None]) -> None:
        """Be called whenever listening begins or resumes, since notices may have been missed until then."""
        self._on_connect.append(catch_up)

    def send(self, kind: str, data: Any) -> None:
        pass

    def announce(self, connection: Connection, appends: Sequence[Append]) -> None:
        """Tell of the appends if, and when, their transaction commits."""

    async def run(self) -> None:
        pass


class PostgresNotices(Notices):
    def __init__(self, url: URL) -> None:
        super().__init__()
        self._address = url.set(drivername="postgresql").render_as_string(hide_password=False)
        self._unsent: list[str] = []
        self._waiting = asyncio.Event()
        self._connected = False

    @property
    def connected(self) -> bool:
        return self._connected

    def send(self, kind: str, data: Any) -> None:
        if self._connected and len(self._unsent) < MAX_UNSENT:
            self._unsent.append(self._payload(kind, data))
            self._waiting.set()

    def announce(self, connection: Connection, appends: Sequence[Append]) -> None:
        payloads = []
        for append in appends:
            payload = self._payload("appended", [append.table_id, append.seq, append.entry, append.receipt])
            if len(payload.encode()) > MAX_PAYLOAD:
                payload = self._payload("appended", [append.table_id, append.seq, None, None])
            payloads.append(payload)
        connection.exec_driver_sql(_NOTIFY, ("\n".join(payloads),))

    async def run(self) -> None:
        import psycopg

        options: dict[str, Any] = {"autocommit": True, "application_name": "gammonhall notices", **POSTGRESQL_TIMEOUTS}
        while True:
            try:
                async with (
                    await psycopg.AsyncConnection.connect(self._address, **options) as listener,
                    await psycopg.AsyncConnection.connect(self._address, **options) as sender,
                    asyncio.TaskGroup() as group,
                ):
                    await listener.execute(f"LISTEN {CHANNEL}")
                    self._connected, self._unsent = True, []
                    for catch_up in self._on_connect:
                        catch_up()
                    group.create_task(self._listen(listener))
                    group.create_task(self._flush(sender))
            except* (psycopg.Error, OSError):
                if self._connected:
                    logger.warning("The notice connection was lost; connecting again.")
            self._connected = False
            await asyncio.sleep(0.5)

    async def _listen(self, listener: Any) -> None:
        heard = True
        while heard:
            heard = False
            async for notice in listener.notifies(timeout=SILENCE):
                heard = True
                self._dispatch(notice.payload)
        raise ConnectionError

    async def _flush(self, sender: Any) -> None:
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(SILENCE / 3):
                    await self._waiting.wait()
            self._waiting.clear()
            payloads, self._unsent = self._unsent or [self._payload("", None)], []
            await sender.execute(_NOTIFY, ["\n".join(payloads)])

    def _payload(self, kind: str, data: Any) -> str:
        # PostgreSQL folds equal payloads of one transaction into one, and the position keeps them apart.
        return msgspec.json.encode([self.process, kind, data, len(self._unsent)]).decode()

    def _dispatch(self, payload: str) -> None:
        try:
            sender, kind, data, _ = msgspec.json.decode(payload)
            if sender != self.process and kind in self._handlers:
                self._handlers[kind](sender, data)
        except Exception:
            logger.exception("A notice could not be handled.")
