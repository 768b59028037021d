"""Files that people upload. Each game is kept as a record of its own; those of a match share the start of their ids."""

import asyncio
import hashlib
import re
from dataclasses import asdict
from functools import lru_cache

from sqlalchemy import Connection, select

from gammonhall.errors import NotFoundError
from gammonhall.features.reviews import queries
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.rules.errors import quoted
from gammonhall.rules.records.file_format import MAX_GAMES
from gammonhall.rules.records.files import UNFINISHED, read_games
from gammonhall.rules.records.reader import read_record, stated_result
from gammonhall.rules.records.record import Record
from gammonhall.runtime.rate_limits import MINUTE, Rate
from gammonhall.store.schema.reviews import reviews
from gammonhall.table.view import Json

UPLOADS = Rate(300, 10 * MINUTE, say("uploaded records from one address"))
KEPT_DAYS = 30
MAX_UPLOADS = 5000

_ID = re.compile(r"(r-[0-9a-f]{20})(-[0-9]{1,3})?")
_read = lru_cache(maxsize=16)(read_record)


def is_upload(review_id: str) -> bool:
    return _ID.fullmatch(review_id) is not None


class Uploads:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._rates = core.rates
        self._now = core.now

    async def add(self, data: bytes, address: str) -> str:
        """Gives the first game's id. The same games get the same ids however they were saved, and one analysis."""
        await self._rates.spend(UPLOADS, address)
        variant, texts = await asyncio.to_thread(_standard_records, data)
        if len(texts) > 1:
            await self._rates.spend(UPLOADS, address, len(texts) - 1)
        stem = f"r-{hashlib.sha256(''.join(texts).encode()).hexdigest()[:20]}"
        ids = _match_ids(stem)[: len(texts)] if len(texts) > 1 else [stem]
        await self._database.write(_keep_all, dict(zip(ids, texts, strict=True)), variant, self._now())
        await self.forget_old()
        return ids[0]

    async def forget_old(self) -> None:
        await self._database.write(queries.forget_uploads, self._now() - KEPT_DAYS * 86400, MAX_UPLOADS)

    async def record(self, review_id: str) -> Record:
        text = await self._database.read(queries.record, review_id)
        if text is None:
            raise NotFoundError(
                say("There is no record {id}. Uploads are kept for {days} days.", id=quoted(review_id), days=KEPT_DAYS)
            )
        return await asyncio.to_thread(_read, text)

    async def match(self, review_id: str) -> tuple[Json, ...]:
        """The games that were uploaded together with this one, itself among them, with their results."""
        parts = _ID.fullmatch(review_id)
        if not (parts and parts[2]):
            return ()
        return await asyncio.to_thread(_results, await self._database.read(_records, _match_ids(parts[1])))


def _standard_records(data: bytes) -> tuple[str, list[str]]:
    games = read_games(data).games
    texts = list(map(str, games))
    # Written out in full, a record just within the limits may no longer be.
    for text in reversed(texts):
        _read(text)
    return games[0].rules.name, texts


def _match_ids(stem: str) -> list[str]:
    return [f"{stem}-{number}" for number in range(1, MAX_GAMES + 1)]


def _keep_all(connection: Connection, texts: dict[str, str], variant: str, now: float) -> None:
    for review_id, text in texts.items():
        queries.keep(connection, review_id, variant, text, now)


def _records(connection: Connection, ids: list[str]) -> dict[str, str]:
    rows = connection.execute(select(reviews.c.id, reviews.c.record).where(reviews.c.id.in_(ids)))
    found = {row.id: row.record for row in rows}
    return {review_id: found[review_id] for review_id in ids if review_id in found}


def _results(texts: dict[str, str]) -> tuple[Json, ...]:
    results = {review_id: stated_result(text) for review_id, text in texts.items()}
    return tuple({"id": id, **(asdict(result) if result else UNFINISHED)} for id, result in results.items())
