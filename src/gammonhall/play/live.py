"""Sockets at tables: who is present, and the marks and unsent steps that partners pass to each other."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.i18n.words import say
from gammonhall.play.cache import TableCache
from gammonhall.play.cached_table import CachedTable, TableFeed
from gammonhall.play.commands import CommandRunner
from gammonhall.play.presence import NOWHERE, PresenceTracker, Visit
from gammonhall.play.scheduler import Scheduler
from gammonhall.play.steps import Steps
from gammonhall.runtime.tasks import Tasks
from gammonhall.store.notices import Notices
from gammonhall.store.players import PlayerRow
from gammonhall.table import commands as c
from gammonhall.table.presence import awaited


class Live:
    def __init__(
        self,
        cache: TableCache,
        runner: CommandRunner,
        scheduler: Scheduler,
        presence: PresenceTracker,
        notices: Notices,
        tasks: Tasks,
    ) -> None:
        self._cache = cache
        self._runner = runner
        self._scheduler = scheduler
        self._presence = presence
        self._notices = notices
        self._tasks = tasks
        presence.on_change = self._presence_changed
        notices.on("sketch", self._hear_sketch)
        notices.on("sketches?", self._hear_request)

    @contextmanager
    def watch(
        self, cached: CachedTable, viewer: PlayerRow | None, address: str, steps: Steps | None
    ) -> Iterator[TableFeed]:
        """The table must come from `Tables.current` with no waiting in between, or it could have been forgotten."""
        # A banned player can only watch, so nobody must be kept waiting for them.
        place, viewer_id = NOWHERE if viewer and viewer.banned else cached.id, viewer.id if viewer else None
        visit = self._presence.arrive(Visit(place, viewer_id, address))
        feed = TableFeed(cached, viewer_id, steps)
        cached.feeds.add(feed)
        if cached.table.seats_of(viewer_id):
            self._notices.send("sketches?", cached.id, cached.id)
        try:
            yield feed
        finally:
            cached.feeds.discard(feed)
            cached.used = time.monotonic()
            self._presence.depart(visit)

    def sketch(self, cached: CachedTable, player_id: str, sketch: c.Sketch) -> None:
        if not cached.table.seats_of(player_id):
            raise NotYoursError(say("You have no seat at this table."))
        if cached.table.game is None:
            # Seats can still change, and a sketch would follow its author to the other team.
            raise NotNowError(say("The game has not started."))
        cached.draw(player_id, sketch)
        self._notices.send("sketch", [cached.id, player_id, vars(sketch)], cached.id)

    def _hear_sketch(self, _: str, data: list[Any]) -> None:
        table_id, player_id, sketch = data
        if cached := self._cache.loaded(table_id):
            cached.draw(player_id, c.Sketch.model_validate(sketch))

    def _hear_request(self, _: str, table_id: str) -> None:
        """Somebody has come to the table through another process, which may not have heard its sketches."""
        if cached := self._cache.loaded(table_id):
            for player_id, sketch in cached.scene.sketches.items():
                if any(feed.viewer == player_id for feed in cached.feeds):
                    self._notices.send("sketch", [table_id, player_id, vars(sketch)], table_id)

    def _presence_changed(self, table_id: str) -> None:
        cached = self._cache.loaded(table_id)
        if cached is None:
            return
        presence = self._presence.at(table_id)
        cached.pass_on(presence, cached.scene.sketches)
        for player in awaited(cached.table, presence):
            self._tasks.spawn(self._runner.submit(cached, c.Return(), player))
        if cached.table.awaiting_partners or cached.table.status == "waiting":
            self._scheduler.look_at(table_id)
