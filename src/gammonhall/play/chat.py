"""Chat, which any number of spectators can write at once. What arrives together is stored and shown together."""

import asyncio
from collections.abc import Callable

from gammonhall.errors import RefusedError, UnidentifiedError
from gammonhall.i18n.words import say
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.commands import CommandRunner, Request
from gammonhall.play.players import check_not_muted, player_of
from gammonhall.runtime.tasks import Tasks
from gammonhall.store import players
from gammonhall.store.database import Database
from gammonhall.table import commands as c

MOST_AT_ONCE = 1000
REST_PER_SOCKET = 0.0005
"""Between two broadcasts of one table's chat, so that a crowd's talk cannot keep the process busy."""

_Line = tuple[c.Chat, str, asyncio.Future[None]]


class Chat:
    def __init__(self, database: Database, runner: CommandRunner, tasks: Tasks, now: Callable[[], float]) -> None:
        self._database = database
        self._runner = runner
        self._tasks = tasks
        self._now = now
        self._waiting: dict[str, list[_Line]] = {}

    def say(self, cached: CachedTable, command: c.Chat, player_id: str) -> asyncio.Future[None]:
        """Done once the line is durable and shown, or refused."""
        if cached.id not in self._waiting:
            self._waiting[cached.id] = []
            self._tasks.spawn(self._keep_storing(cached))
        done = asyncio.get_running_loop().create_future()
        self._waiting[cached.id].append((command, player_id, done))
        return done

    async def _keep_storing(self, cached: CachedTable) -> None:
        waiting = self._waiting[cached.id]
        try:
            while burst := waiting[:MOST_AT_ONCE]:
                del waiting[:MOST_AT_ONCE]
                try:
                    await self._store(cached, burst)
                except Exception as error:
                    for _, _, done in burst:
                        _settle(done, error)
                await asyncio.sleep(REST_PER_SOCKET * len(cached.feeds))
        finally:
            del self._waiting[cached.id]

    async def _store(self, cached: CachedTable, burst: list[_Line]) -> None:
        # Read afresh, since a socket may have been open for days.
        authors = await self._database.read(players.by_ids, {author for _, author, _ in burst})
        allowed = {}
        for command, author, done in burst:
            try:
                if author not in authors:
                    raise UnidentifiedError(say("This player no longer exists."))
                check_not_muted(authors[author], self._now())
                allowed[done] = Request(command, player_of(authors[author]))
            except RefusedError as refusal:
                _settle(done, refusal)
        refusals = await self._runner.submit_together(cached, list(allowed.values()))
        for done, outcome in zip(allowed, refusals, strict=True):
            _settle(done, outcome)


def _settle(done: asyncio.Future[None], error: Exception | None) -> None:
    if done.done():
        return
    if error:
        done.set_exception(error)
    else:
        done.set_result(None)
