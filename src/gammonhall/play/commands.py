"""Runs a command against a table: decide, store, and only then show."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection

from gammonhall.errors import RefusedError
from gammonhall.play.arrivals import ON_THE_CLOCK, Arrivals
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
from gammonhall.table.state import NOTHING, Table
from gammonhall.table.timers import ending_time, next_due
from gammonhall.table.values import Player, Setup, Sitter


def receipt_of(player: Player | None, command: c.Command) -> str | None:
    """Receipts are per player, so that nobody can use up, or probe for, another's command ids."""
    return f"{player.id}:{command.command_id}" if player and command.command_id else None


class Request(NamedTuple):
    command: c.Command
    player: Player


Invited = Mapping[str, Player]
"""By id."""
_Decided = tuple[Decision, str | None]
"""With its receipt."""


class _Commit(Struct):
    """What is stored together."""

    appends: list[Append]
    works: list[Work]

    def do_works(self, connection: Connection) -> None:
        for work in self.works:
            work(connection)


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
        self.arrivals = Arrivals(now)
        self.bot_pause = bot_pause
        self._database = database
        self._cache = cache
        self._heartbeat = heartbeat
        self._hooks = hooks
        self._now = now
        self._chance = chance

    async def open(
        self, table_id: str, request: c.OpenTable, player: Player, seed: Seed, invited: Invited, on_condition: Work
    ) -> None:
        given = Circumstances(self._now(), player, seed, chance=self._chance, invited=invited)
        await self._open(decide_opening(table_id, request, given), on_condition)

    async def open_seated(self, setup: Setup, sitters: Mapping[str, Sitter | Player], on_condition: Work) -> None:
        """Open a table for the site, unless the work that goes with it raises."""
        await self._open(open_with(setup, sitters, Circumstances(self._now(), chance=self._chance)), on_condition)

    async def submit(
        self,
        cached: CachedTable,
        command: c.Command,
        player: Player | None = None,
        seed: Seed | None = None,
        still_wanted: Callable[[Table], bool] | None = None,
        on_condition: Work | None = None,
        invited: Invited = NOTHING,
        arrived: float | None = None,
    ) -> None:
        """Returns once the command's effects are durable and shown, or raises a refusal with nothing changed."""
        receipt = receipt_of(player, command)
        is_urgent = isinstance(command, ON_THE_CLOCK) and (player is None or player.id in cached.table.held)
        cached.plays_queued += is_urgent
        try:
            await cached.lock.acquire()
        finally:
            cached.plays_queued -= is_urgent
        try:
            if cached.in_doubt:
                await self._cache.catch_up(cached)
            while receipt not in cached.receipts and (still_wanted is None or still_wanted(cached.table)):
                if not self._heartbeat.is_fresh:
                    await self._heartbeat.assure()
                try:
                    if excuse := self.owed_time(cached.table):
                        await self._append(cached, [(decide(cached.table, excuse, self._given(cached)), None)])
                        continue
                    if isinstance(command, c.Tick) and self.awaits_a_play(cached.table):
                        return None
                    presence = cached.scene.presence
                    given = Circumstances(
                        self._now(), player, seed, presence, self._chance, invited=invited, arrived=arrived
                    )
                    decision = decide(cached.table, command, given)
                    if decision.events:
                        return await self._append(cached, [(decision, receipt)], on_condition)
                    if not await self._was_behind(cached):
                        return None
                except ConflictError:
                    if not await self._cache.catch_up(cached):
                        raise
                except (RefusedError, RulesError):
                    if not await self._was_behind(cached):
                        raise
        finally:
            cached.lock.release()

    async def submit_together(self, cached: CachedTable, requests: Sequence[Request]) -> list[RefusedError | None]:
        """In one commit, and after any plays that are waiting. Gives the refusal, if any, of each request."""
        while True:
            async with cached.lock:
                if not cached.plays_queued:
                    if not self._heartbeat.is_fresh:
                        await self._heartbeat.assure()
                    if cached.in_doubt or self._database.shared:
                        await self._cache.catch_up(cached)
                    try:
                        return await self._attempt_all(cached, requests)
                    except ConflictError:
                        if not await self._cache.catch_up(cached):
                            raise
            await asyncio.sleep(0)

    def owed_time(self, table: Table) -> c.Excuse | None:
        """The first outage that the running clock has not been given back."""
        clock = table.clock
        if clock is None or clock.running is None or clock.starts >= self._heartbeat.last_outage_end:
            return None
        outage = next(outage for outage in self._heartbeat.outages if outage.ended > clock.starts)
        return c.Excuse(start=outage.began, end=outage.ended)

    def awaits_a_play(self, table: Table) -> bool:
        """Whether the time is up, but a play that arrived before then has yet to be decided."""
        ends = ending_time(table)
        return ends is not None and ends <= self._now() and self.arrivals.any_before(table.setup.id, ends)

    async def _was_behind(self, cached: CachedTable) -> bool:
        """A command that looks wrong or idle may be right for a table that another process has moved on."""
        return self._database.shared and await self._cache.catch_up(cached)

    def _given(self, cached: CachedTable, player: Player | None = None) -> Circumstances:
        return Circumstances(self._now(), player, None, cached.scene.presence, self._chance)

    async def _attempt_all(self, cached: CachedTable, requests: Sequence[Request]) -> list[RefusedError | None]:
        table, receipts = cached.table, set(cached.receipts)
        decided: list[_Decided] = []
        refusals: list[RefusedError | None] = [None] * len(requests)
        for index, (command, player) in enumerate(requests):
            if (receipt := receipt_of(player, command)) in receipts:
                continue
            try:
                decision = decide(table, command, self._given(cached, player))
            except RefusedError as refusal:
                refusals[index] = refusal
                continue
            table = decision.table
            decided.append((decision, receipt))
            receipts.update(filter(None, [receipt]))
        if decided:
            await self._append(cached, decided)
        return refusals

    async def _open(self, decision: Decision, on_condition: Work) -> None:
        commit = _Commit([], [on_condition])
        self._add(commit, [(decision, None)])
        await self._database.append(commit.appends, commit.do_works)
        self._stored(commit, 1)

    async def _append(self, cached: CachedTable, decided: list[_Decided], on_condition: Work | None = None) -> None:
        last, commit = decided[-1][0], _Commit([], [on_condition] if on_condition else [])
        self._add(commit, decided, cached.table, cached.head)
        if last.sequel:
            self._add(commit, [(last.sequel, None)])
        try:
            await self._database.append(commit.appends, commit.do_works if commit.works else None)
        except BaseException:
            # A commit whose answer was lost may still have happened.
            cached.in_doubt = True
            raise
        self._stored(commit, len(decided))
        cached.advance(last.table, [receipt for _, receipt in decided])

    def _add(self, commit: _Commit, decided: list[_Decided], before: Table | None = None, head: int = 0) -> None:
        """One table's entries, and the work that features add for its change."""
        last, hooks = decided[-1][0], self._hooks
        table = last.table
        due, listing = next_due(table, self.bot_pause), changed_listing(before, table)
        for seq, (decision, receipt) in enumerate(decided, head + 1):
            entry, listed = events.encode(decision.entry), listing if decision is last else None
            commit.appends.append(Append(table.setup.id, seq, entry, receipt, due, listed))
        for hook in hooks.table_changed + hooks.listing_changed if listing else hooks.table_changed:
            if work := hook(before, table, last.now):
                commit.works.append(work)

    def _stored(self, commit: _Commit, commands: int) -> None:
        self.commands_stored += commands
        for append in commit.appends:
            self.on_stored(append.table_id, append.due)
