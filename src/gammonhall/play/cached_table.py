"""One table in this process's memory: a cache of its log, and the sockets that watch it."""

from __future__ import annotations

import asyncio
import time
from collections.abc import Callable, Mapping, Sequence

from gammonhall.play.feeds import Feed
from gammonhall.play.steps import Steps
from gammonhall.rules.stakes_question import Answer, Question
from gammonhall.store.log import Line
from gammonhall.table import events
from gammonhall.table.commands import Sketch
from gammonhall.table.evolve import replay
from gammonhall.table.presence import Presence
from gammonhall.table.state import Game, Table
from gammonhall.table.view import Difference, Follower, Json, Scene

SHARED_FOR = 0.05
"""How long one computation of an update serves further sockets. It holds clock readings, which age."""


class CachedTable:
    def __init__(self, lines: Sequence[Line], now: Callable[[], float]) -> None:
        self.scene = Scene(replay(events.decode(line.entry) for line in lines))
        self.id = self.table.setup.id
        self.head = lines[-1].seq
        self.receipts = {line.receipt for line in lines if line.receipt}
        self.feeds: set[TableFeed] = set()
        self.lock = asyncio.Lock()
        """Held while the log is appended to or read, so that this process decides one command at a time."""
        self.plays_queued = 0
        """How many plays are waiting for the lock. Chat lets them pass."""
        self.thought: tuple[Question, Answer] | None = None
        """The play that a bot has found before it is due."""
        self.in_doubt = False
        """Whether the log may hold more than this cache does."""
        self.used = time.monotonic()
        self._now = now
        self._shared: Difference | None = None
        self._unserved = 0

    @property
    def table(self) -> Table:
        return self.scene.table

    def advance(self, table: Table, receipts: Sequence[str | None]) -> None:
        """Take in entries that this process has stored, given the receipt of each."""
        self.head += len(receipts)
        self.receipts.update(filter(None, receipts))
        self._show(Scene(table, self.scene.presence, self.scene.sketches))

    def absorb(self, lines: Sequence[Line]) -> None:
        """Take in the entries that follow the head."""
        if lines:
            table = replay((events.decode(line.entry) for line in lines), self.table)
            self.head = lines[-1].seq
            self.receipts.update(line.receipt for line in lines if line.receipt)
            self._show(Scene(table, self.scene.presence, self.scene.sketches))

    def reread(self, lines: Sequence[Line]) -> None:
        """Take the whole log in again. If what was known has been rewritten, the sockets must start afresh."""
        known = replay(events.decode(line.entry) for line in lines[: self.head])
        if known != self.table:
            self.scene, self._shared = Scene(known, self.scene.presence), None
            for feed in self.feeds:
                feed.dismiss()
        self.absorb(lines[self.head :])

    def pass_on(self, presence: Presence, sketches: Mapping[str, Sketch]) -> None:
        """A sketch lasts only while its author is connected."""
        kept = {player: sketch for player, sketch in sketches.items() if player in presence.connected}
        self._show(Scene(self.table, presence, kept))

    def draw(self, player: str, sketch: Sketch) -> None:
        """Only partners are woken. To the others the new scene looks like the old one."""
        before, table = self.scene, self.scene.table
        if player not in before.presence.connected:
            return
        partners = {table.owner(other) for seat in table.seats_of(player) for other in table.partners(seat)} - {None}
        self.scene = Scene(table, before.presence, {**before.sketches, player: sketch})
        self._shared, self._unserved = None, 0
        for feed in self.feeds:
            if feed.viewer in partners:
                feed.wake()
            elif feed.follower.seen is before:
                feed.follower.seen = self.scene

    def since(self, seen: Scene | None) -> Difference:
        now, shared = self._now(), self._shared
        if seen is None:
            return Difference(None, self.scene, now)
        if shared is None or shared.before is not seen or now - shared.now > SHARED_FOR:
            shared = Difference(seen, self.scene, now)
        self._unserved -= 1
        # Not kept longer, since it holds the earlier scene in memory.
        self._shared = shared if self._unserved > 0 else None
        return shared

    def _show(self, scene: Scene) -> None:
        self.scene, self._shared, self._unserved = scene, None, len(self.feeds)
        for feed in self.feeds:
            feed.wake()


class TableFeed(Feed):
    """One socket's side of a table: the snapshot first, then updates."""

    def __init__(self, cached: CachedTable, viewer: str | None, steps: Steps | None) -> None:
        super().__init__(viewer)
        self.cached = cached
        self.follower = Follower(viewer)
        self.steps = steps
        self._may_step = False
        self._stepping: Game | None = None

    def news(self) -> Json | None:
        seen, scene = self.follower.seen, self.cached.scene
        if seen is scene:
            return None
        changes = self.follower.follow(self.cached.since(seen))
        if self.steps:
            if you := changes.get("you"):
                self._may_step = you["moving"] or you["suggesting"]
            game = scene.table.game if self._may_step else None
            if seen is None or game is not self._stepping:
                self._stepping = game
                changes["steps"] = game and game.dice and self.steps(scene.table.rules, game.position, game.dice)
        if changes:
            changes["type"] = "update" if seen else "snapshot"
        return changes
