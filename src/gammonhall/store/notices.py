"""Messages between server processes, by LISTEN/NOTIFY. They can be missed, so nothing may depend on one alone."""

from __future__ import annotations

import asyncio
import logging
import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial
from itertools import count
from typing import TYPE_CHECKING, Any

import msgspec
from sqlalchemy import URL, Connection

from gammonhall.store.log import Append

if TYPE_CHECKING:
    from gammonhall.store.listener import Listener

EVERYBODY = ""
"""The topic that every process hears."""
MAX_PAYLOAD = 7900
"""PostgreSQL refuses 8000 bytes."""
MAX_UNSENT = 50_000
SILENCE = 5.0
"""A connection that has not answered in this time is dead."""

Handler = Callable[[str, Any], None]
"""Takes the sending process's id and the notice's data."""

# A channel, a tab and a payload on each line, since JSON has neither. The driver is slow to escape an array's quotes.
_NOTIFY = (
    "SELECT pg_notify(split_part(line, chr(9), 1), split_part(line, chr(9), 2)) "
    "FROM unnest(string_to_array(%s, chr(10))) AS line"
)
logger = logging.getLogger(__name__)


class Notices:
    """For a process that is alone, as on SQLite: there is nobody to tell."""

    def __init__(self) -> None:
        self.process = secrets.token_hex(6)
        self.heard = 0
        """How many notices have come from other processes."""
        self._handlers: dict[str, Handler] = {}
        self._on_connect: list[Callable[[], None]] = []

    @property
    def connected(self) -> bool:
        return True

    def on(self, kind: str, handler: Handler) -> None:
        """Hear the other processes' notices of a kind.

        `appended` comes from the log, with its table as the topic: [table, seq, entry or None, receipt].
        """
        self._handlers[kind] = handler

    def on_connect(self, catch_up: Callable[[], None]) -> None:
        """Be called whenever listening begins or resumes, since notices may have been missed until then."""
        self._on_connect.append(catch_up)

    async def listen(self, topic: str) -> None:
        """Hear what is sent on the topic from when this returns, until it has been forgotten as often."""

    def forget(self, topic: str) -> None:
        pass

    def send(self, kind: str, data: Any, topic: str = EVERYBODY) -> None:
        pass

    def send_with(self, connection: Connection, kind: str, data: Any, topic: str = EVERYBODY) -> None:
        """Send if, and when, the connection's transaction commits."""

    def announce(self, connection: Connection, appends: Sequence[Append]) -> None:
        """Tell of the appends if, and when, their transaction commits."""

    async def run(self) -> None:
        pass


class PostgresNotices(Notices):
    def __init__(self, url: URL) -> None:
        from gammonhall.store.listener import Listener

        super().__init__()
        self._new_listener = partial(Listener, url)
        self._listener: Listener | None = None
        self._numbers = count()
        self._unsent: list[str] = []
        self._wanted = Counter([_channel(EVERYBODY)])
        self._changed: set[str] = set()
        self._waiting: list[asyncio.Event] = []

    @property
    def connected(self) -> bool:
        return self._listener is not None

    async def listen(self, topic: str) -> None:
        self._wanted[_channel(topic)] += 1
        self._changed.add(_channel(topic))
        if self._listener:
            self._waiting.append(listening := asyncio.Event())
            self._listener.wake()
            try:
                await listening.wait()
            except BaseException:
                self.forget(topic)
                raise

    def forget(self, topic: str) -> None:
        channel = _channel(topic)
        self._wanted[channel] -= 1
        if not self._wanted[channel]:
            del self._wanted[channel]
            self._changed.add(channel)

    def send(self, kind: str, data: Any, topic: str = EVERYBODY) -> None:
        if self._listener and len(self._unsent) < MAX_UNSENT:
            self._unsent.append(self._line(kind, data, topic))
            self._listener.wake()

    def send_with(self, connection: Connection, kind: str, data: Any, topic: str = EVERYBODY) -> None:
        connection.exec_driver_sql(_NOTIFY, (self._line(kind, data, topic),))

    def announce(self, connection: Connection, appends: Sequence[Append]) -> None:
        lines = []
        for append in appends:
            table_id = append.table_id
            line = self._line("appended", [table_id, append.seq, append.entry, append.receipt], table_id)
            if len(line.encode()) > MAX_PAYLOAD:
                line = self._line("appended", [table_id, append.seq, None, None], table_id)
            lines.append(line)
        connection.exec_driver_sql(_NOTIFY, ("\n".join(lines),))

    async def run(self) -> None:
        import psycopg

        while True:
            listener = self._new_listener()
            try:
                self._changed = set(self._wanted)
                await listener.connect()
                while True:
                    await self._exchange(listener)
            except (psycopg.Error, OSError):
                if self._listener:
                    logger.warning("The notice connection was lost; connecting again.")
            finally:
                self._listener, self._unsent = None, []
                self._release(len(self._waiting))
                listener.close()
            await asyncio.sleep(0.5)

    async def _exchange(self, listener: Listener) -> None:
        changes = {channel: channel in self._wanted for channel in self._changed}
        notify = (_NOTIFY, ["\n".join(self._unsent)]) if self._unsent else None
        waiting, self._changed, self._unsent = len(self._waiting), set(), []
        async with asyncio.timeout(SILENCE):
            payloads = await listener.exchange(changes, notify, rest=SILENCE / 3)
        self._release(waiting)
        # Whoever began to listen while this was connecting did not wait, and relies on catching up.
        if not self._listener and not self._changed:
            self._listener = listener
            for catch_up in self._on_connect:
                catch_up()
        for payload in payloads:
            self._dispatch(payload)

    def _release(self, number: int) -> None:
        for listening in self._waiting[:number]:
            listening.set()
        del self._waiting[:number]

    def _line(self, kind: str, data: Any, topic: str) -> str:
        # PostgreSQL folds equal payloads of one transaction into one, and the number keeps them apart.
        return f"{_channel(topic)}\t{msgspec.json.encode([self.process, kind, data, next(self._numbers)]).decode()}"

    def _dispatch(self, payload: str) -> None:
        try:
            sender, kind, data, _ = msgspec.json.decode(payload)
            if sender != self.process and kind in self._handlers:
                self.heard += 1
                self._handlers[kind](sender, data)
        except Exception:
            logger.exception("A notice could not be handled.")


def _channel(topic: str) -> str:
    # The topic comes first because PostgreSQL compares a notice's channel with each that a connection listens to.
    return f"{topic} gammonhall" if topic else "gammonhall"
