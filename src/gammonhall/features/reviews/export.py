"""All public games as JSON lines, each with its review if it has one. docs/export.md describes the file."""

import asyncio
import zlib
from collections.abc import AsyncIterator

import msgspec
from sqlalchemy import Connection, or_, select

from gammonhall.analysis.words import told
from gammonhall.features.reviews import queries
from gammonhall.play.cache import stored_entries
from gammonhall.store.database import Database
from gammonhall.store.schema.core import tables
from gammonhall.table.events import Entry
from gammonhall.table.evolve import replay
from gammonhall.table.record import record_of

BATCH = 200
GZIP = 16 + zlib.MAX_WBITS


async def public_games(database: Database) -> AsyncIterator[bytes]:
    """One game is in memory at a time, and no transaction stays open for a slow reader."""
    after = ""
    while ids := await database.read(_finished_in_public, after):
        for table_id in ids:
            entries, found = await stored_entries(database, table_id), await database.read(queries.findings, table_id)
            if entries and (line := await asyncio.to_thread(_line, entries, found and found.review)):
                yield line
        after = ids[-1]


async def gzipped(lines: AsyncIterator[bytes]) -> AsyncIterator[bytes]:
    packer = zlib.compressobj(wbits=GZIP)
    async for line in lines:
        if packed := await asyncio.to_thread(packer.compress, line):
            yield packed
    yield packer.flush()


def _finished_in_public(connection: Connection, after: str) -> list[str]:
    """Listed or rated, as on a profile. By id, which unlike the time of the last change cannot move meanwhile."""
    query = select(tables.c.id).where(tables.c.status == "finished", or_(tables.c.public, tables.c.rated))
    return list(connection.scalars(query.where(tables.c.id > after).order_by(tables.c.id).limit(BATCH)))


def _line(entries: list[Entry], review: str | None) -> bytes | None:
    """Made from the record, which holds only what a spectator sees."""
    table = replay(entries)
    if table.result is None or table.result.reason == "aborted":
        return None
    record = record_of(table)
    turns = [
        {
            "seat": record.lineup.mover(position, number),
            "cube": turn.cube,
            "dice": turn.dice,
            "play": str(turn.play),
            "position": str(turn.play.result),
        }
        for number, (position, turn) in enumerate(zip(record.positions, record.turns, strict=False), 1)
    ]
    game = {
        "id": table.setup.id,
        "variant": record.rules.name,
        "tags": record.tags,
        "start": str(record.start),
        "turns": turns,
        "last_cube": record.last_cube,
        "result": record.result,
        "review": review and told(review),
    }
    return msgspec.json.encode(game, enc_hook=str) + b"\n"
