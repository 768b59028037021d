"""Acting on what a command line, or another process, has changed behind this one's back."""

import time
from collections.abc import Collection

from gammonhall.play.cache import TableCache
from gammonhall.play.feeds import Feed
from gammonhall.play.news import NewsFeed
from gammonhall.store import bulletins
from gammonhall.store.database import Database

OVERLAP = 15.0
"""Bulletins are looked for this far back, since one may be committed after a later one, or by a slower clock."""
COMMIT_TIME = 0.1
"""A socket that opens this soon after a change to its player may not have seen it, and is dismissed too."""


class BulletinReader:
    def __init__(self, database: Database, cache: TableCache, feeds: Collection[Feed]) -> None:
        self._database = database
        self._cache = cache
        self._feeds = feeds
        self._started = self._read_until = time.time()
        self._known: dict[str, float] = {}

    async def read(self) -> None:
        asked, since = time.time(), max(self._started, self._read_until - OVERLAP)
        known = {key: at for key, at in self._known.items() if at > since}
        new = await self._database.read(bulletins.unknown, since, known)
        if changed := {bulletin.subject: bulletin.at for bulletin in new if bulletin.kind == bulletins.PLAYER}:
            for feed in list(self._feeds):
                if feed.viewer in changed and feed.opened < changed[feed.viewer] + COMMIT_TIME:
                    feed.dismiss()
        for bulletin in new:
            if bulletin.kind == bulletins.TABLE:
                await self._cache.reload(bulletin.subject)
        await self._pass_on_news([bulletin for bulletin in new if bulletin.kind in (bulletins.NEWS, bulletins.NUDGE)])
        self._read_until, self._known = asked, known | {bulletin.id: bulletin.at for bulletin in new}

    async def _pass_on_news(self, new: list[bulletins.Bulletin]) -> None:
        kinds: dict[str | None, set[str]] = {}
        for bulletin in new:
            player_id, _, kind = bulletin.subject.partition(" ")
            kinds.setdefault(player_id, set()).add(kind)
        for feed in list(self._feeds) if kinds else ():
            if feed.viewer in kinds and isinstance(feed, NewsFeed):
                for kind in kinds[feed.viewer]:
                    if kind:
                        feed.post({"type": kind})
                    else:
                        await feed.refresh()
