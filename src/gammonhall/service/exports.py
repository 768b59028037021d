"""Downloads: a player's records, or all that the site holds about them, as a zip file made while it is sent."""

import asyncio
import io
import json
import zipfile
from collections.abc import AsyncIterator

from sqlalchemy import Connection

from gammonhall.service import profiles
from gammonhall.service.conduct import blocked_players
from gammonhall.store import conduct, erasure, log, reminders, standings
from gammonhall.store.database import Database
from gammonhall.store.players import PlayerRow
from gammonhall.table import events
from gammonhall.table.evolve import replay
from gammonhall.table.record import record_of

Files = AsyncIterator[tuple[str, str]]


async def records(database: Database, player_id: str, *, listed_only: bool) -> Files:
    after = None
    while True:
        page = await database.read(standings.games, player_id, after, listed_only=listed_only)
        for row in page.rows:
            yield f"{row.table_id}.gmn", str(record_of(replay(await _entries(database, row.table_id))))
        if not (after := page.next):
            return


async def everything(database: Database, row: PlayerRow) -> Files:
    yield "player.json", _json(await database.read(_about, row))
    for table_id in await database.read(erasure.tables_naming, row.id):
        entries = await _entries(database, table_id)
        if (table := replay(entries)).game and table.seats_of(row.id):
            yield f"games/{table_id}.gmn", str(record_of(table))
        said = [event.message for entry in entries for event in entry.events if isinstance(event, events.Said)]
        own = [
            {"at": message.at, "channel": "team" if message.readers else "table", "text": message.text}
            for message in said
            if message.player.id == row.id
        ]
        if own:
            yield f"messages/{table_id}.json", _json(own)


async def zipped(files: Files) -> AsyncIterator[bytes]:
    sink = _Sink()
    with zipfile.ZipFile(sink, "w", zipfile.ZIP_DEFLATED) as archive:
        async for name, text in files:
            archive.writestr(name, text)
            yield sink.taken()
            # Writing a record takes some milliseconds, and plays at other tables must get their turn.
            await asyncio.sleep(0.005)
    yield sink.taken()


class _Sink(io.RawIOBase):
    """A file that cannot seek, so that what has been written can be sent and forgotten."""

    def __init__(self) -> None:
        self._written = bytearray()

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._written += data
        return len(data)

    def taken(self) -> bytes:
        data, self._written = bytes(self._written), bytearray()
        return data


async def _entries(database: Database, table_id: str) -> list[events.Entry]:
    return [events.decode(line.entry) for line in await database.read(log.lines, table_id)]


def _about(connection: Connection, row: PlayerRow) -> dict[str, object]:
    keys = ("id", "name", "created", "active", "bot", "operator", "banned", "muted_until")
    return {
        **{key: getattr(row, key) for key in keys},
        "standings": profiles.standings_of(connection, row.id),
        "blocks": blocked_players(connection, row.id)["items"],
        "reports": [report._asdict() for report in conduct.reports_by(connection, row.id)],
        "push_endpoints": [subscription.endpoint for subscription in reminders.subscriptions_of(connection, row.id)],
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)
