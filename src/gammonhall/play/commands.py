"""Runs a command against a table: decide, store, and only then show."""

from collections.abc import Callable, Mapping
from functools import partial

from msgspec import Struct
from sqlalchemy import Connection

from gammonhall.errors import RefusedError
from gammonhall.play.cache import TableCache
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.hooks import Hooks
from gammonhall.play.listings import changed_listing
from gammonhall.rules import RulesError
from gammonhall.rules.fair import Seed
from gammonhall.runtime.heartbeat import Heartbeat
from gammonhall.store.database import Database
from gammonhall.store.errors import ConflictError
from gammonhall.store.log import Append
from gammonhall.store.writer import Work
from gammonhall.table import commands as c
from gammonhall.table import events
from gammonhall.table.actions.seating import open_with
from gammonhall.table.decide import decide, decide_opening
from gammonhall.table.decision import Chance, Circumstances, Decision
from gammonhall.table.state import Table
from gammonhall.table.timers import next_due
from gammonhall.table.values import Player, Setup, Sitter


def receipt_of(player: Player | None, command: c.Command) -> str | None:
    """Receipts are per player, so that nobody can use up, or probe for, another's command ids."""
    return f"{player.id}:{command.command_id}" if player and command.command_id else None


class _Change(Struct):
    decision: Decision
    before: Table | None = None
    seq: int = 1
    receipt: str | None = None


class CommandRunner:
    def __init__(
        self,
        database: Database,
        cache: TableCache,
        heartbeat: Heartbeat,
        hooks: Hooks,
        now: Callable[[], float],
        chance: Chance,
        bot_pause: float,
    ) -> None:
        self.on_stored: Callable[[str, float | None], None] = lambda table_id, due: None
        self.commands_stored = 0
        self._database = database
        self._cache = cache
        self._heartbeat = heartbeat
        self._hooks = hooks
        self._now = now
        self._chance = chance
        self._bot_pause = bot_pause

    def due(self, table: Table) -> float | None:
        return next_due(table, self._bot_pause)

    async def open(self, table_id: str, request: c.OpenTable, player: Player, seed: Seed, on_condition: Work) -> None:
        decision = decide_opening(table_id, request, Circumstances(self._now(), player, seed, chance=self._chance))
        await self._store([_Change(decision)], on_condition)

    async def open_seated(self, setup: Setup, sitters: Mapping[str, Sitter], on_condition: Work) -> None:
        """Open a table for the site, unless the work that goes with it raises."""
        decision = open_with(setup, sitters, Circumstances(self._now(), chance=self._chance))
        await self._store([_Change(decision)], on_condition)

    async def submit(
        self,
        cached: CachedTable,
        command: c.Command,
        player: Player | None = None,
        seed: Seed | None = None,
        still_wanted: Callable[[Table], bool] | None = None,
        on_condition: Work | None = None,
    ) -> None:
        """Returns once the command's effects are durable and shown, or raises a refusal with nothing changed."""
        receipt = receipt_of(player, command)
        async with cached.lock:
            if cached.in_doubt:
                await self._cache.catch_up(cached)
            while receipt not in cached.receipts and (still_wanted is None or still_wanted(cached.table)):
                if not self._heartbeat.is_fresh:
                    await self._heartbeat.assure()
                try:
                    if excuse := self.owed_time(cached.table):
                        await self._attempt(cached, excuse)
                        continue
                    stored = await self._attempt(cached, command, player, seed, receipt, on_condition)
                    if stored or not await self._was_behind(cached):
                        return
                except ConflictError:
                    if not await self._cache.catch_up(cached):
                        raise
                except (RefusedError, RulesError):
                    if not await self._was_behind(cached):
                        raise

    def owed_time(self, table: Table) -> c.Excuse | None:
        """The first outage that the running clock has not been given back."""
        clock = table.clock
        if clock is None or clock.running is None or clock.starts >= self._heartbeat.last_outage_end:
            return None
        outage = next(outage for outage in self._heartbeat.outages if outage.ended > clock.starts)
        return c.Excuse(start=outage.began, end=outage.ended)

    async def _was_behind(self, cached: CachedTable) -> bool:
        """A command that looks wrong or idle may be right for a table that another process has moved on."""
        return self._database.shared and await self._cache.catch_up(cached)

    async def _attempt(
        self,
        cached: CachedTable,
        command: c.Command,
        player: Player | None = None,
        seed: Seed | None = None,
        receipt: str | None = None,
        on_condition: Work | None = None,
    ) -> bool:
        given = Circumstances(self._now(), player, seed, cached.scene.presence, self._chance)
        decision = decide(cached.table, command, given)
        if not decision.events:
            return False
        changes = [_Change(decision, cached.table, cached.head + 1, receipt)]
        if decision.sequel:
            changes.append(_Change(decision.sequel))
        try:
            await self._store(changes, on_condition)
        except BaseException:
            # A commit whose answer was lost may still have happened.
            cached.in_doubt = True
            raise
        cached.advance(decision.table, receipt)
        return True

    async def _store(self, changes: list[_Change], on_condition: Work | None) -> None:
        appends, works = [], [on_condition] if on_condition else []
        for change in changes:
            decision, before, table = change.decision, change.before, change.decision.table
            entry, due, listing = events.encode(decision.entry), self.due(table), changed_listing(before, table)
            appends.append(Append(table.setup.id, change.seq, entry, change.receipt, due, listing))
            works += filter(None, (hook(before, table, decision.now) for hook in self._hooks.table_changed))
        await self._database.append(appends, partial(_do_all, works) if works else None)
        self.commands_stored += 1
        for append in appends:
            self.on_stored(append.table_id, append.due)


def _do_all(works: list[Work], connection: Connection) -> None:
    for work in works:
        work(connection)
