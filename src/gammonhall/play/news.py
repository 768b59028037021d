"""A player's own line: what they have yet to read, whichever page they have open."""

import asyncio

from gammonhall.i18n.words import Text, say
from gammonhall.play.feeds import Feed
from gammonhall.rules import variant
from gammonhall.rules.lineup import lineup_of
from gammonhall.store import news
from gammonhall.store.database import Database
from gammonhall.table.values import Setup
from gammonhall.table.view import Json

ANYWHERE = "site"
"""The place, among the tables' ids, where these sockets are counted."""


class NewsFeed(Feed):
    def __init__(self, database: Database, player_id: str) -> None:
        super().__init__(player_id)
        self.player_id = player_id
        self._database = database
        self._unread: dict[str, Json] = {}
        self._unsent: dict[str, Json] = {}
        self._reading = asyncio.Lock()

    async def refresh(self) -> None:
        # One at a time, or an older reading could land on top of a newer one.
        async with self._reading:
            known, self._unread = self._unread, await self._database.read(news.unread, self.player_id)
            for gone in known.keys() - self._unread.keys():
                self.post({"type": "withdrawn", "id": gone}, gone)
            for key, message in self._unread.items():
                if known.get(key) != message:
                    self.post(message, key)

    def post(self, message: Json, about: str | None = None) -> None:
        """It replaces an unsent message about the same thing, which is its type unless given."""
        self._unsent[about or message["type"]] = message
        self.wake()

    def news(self) -> Json | None:
        if len(self._unsent) > 1:
            self.wake()
        return self._unsent.pop(next(iter(self._unsent))) if self._unsent else None


def has_begun(setup: Setup) -> Text:
    game = lineup_of(variant(setup.variant), setup.doubles).title
    if not setup.match_to:
        return say("Your game of {game} has begun.", game=game)
    if setup.game > 1:
        return say("Your match of {game} goes on.", game=game)
    return say("Your match of {game} has begun.", game=game)
