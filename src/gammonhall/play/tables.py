"""Tables as players reach them: opening, looking and commanding, within the limits."""

import secrets
from collections.abc import Callable, Collection

from sqlalchemy import Connection

from gammonhall.errors import InvalidError
from gammonhall.i18n.words import say
from gammonhall.play.arrivals import ON_THE_CLOCK
from gammonhall.play.cache import TableCache
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.chat import Chat
from gammonhall.play.commands import CommandRunner, Invited, receipt_of
from gammonhall.play.hooks import Hooks
from gammonhall.play.players import Players, existing, player_of
from gammonhall.rules.fair import Seed
from gammonhall.runtime import rate_limits
from gammonhall.store.database import Database
from gammonhall.store.players import lock_in_order
from gammonhall.store.writer import Work
from gammonhall.table import commands as c
from gammonhall.table.decide import decide, decide_opening
from gammonhall.table.decision import Circumstances
from gammonhall.table.ids import table_id
from gammonhall.table.presence import NOBODY, Presence
from gammonhall.table.state import NOTHING, Table
from gammonhall.table.values import Player
from gammonhall.table.view import Json, view

INVITATIONS = rate_limits.Rate(100, 10 * rate_limits.MINUTE, say("invitations by one player"))

_SEEDED = (c.Join, c.Rematch)
_RATES = {c.Chat: rate_limits.MESSAGES, c.Suggest: rate_limits.SUGGESTIONS}


class Tables:
    def __init__(
        self,
        database: Database,
        cache: TableCache,
        runner: CommandRunner,
        chat: Chat,
        players: Players,
        limits: rate_limits.RateLimits,
        hooks: Hooks,
        now: Callable[[], float],
    ) -> None:
        self._database = database
        self._cache = cache
        self._runner = runner
        self._chat = chat
        self._players = players
        self._rates = limits
        self._hooks = hooks
        self._now = now

    async def open(self, request: c.OpenTable, player: Player, address: str) -> CachedTable:
        await self._rates.spend(rate_limits.TABLES_BY_PLAYER, player.id)
        await self._rates.spend(rate_limits.TABLES_BY_ADDRESS, address)
        within_the_limit = await self._room_for_a_table(player.id)
        new_id = table_id(secrets.token_bytes(32))
        invited = await self._find_invited(request)
        rehearsed = decide_opening(new_id, request, self._rehearsal(player, NOBODY, invited))
        if rehearsed.table.hints:
            await self.allow_advice(rehearsed.table, player)
        await self._invite(rehearsed.table, player, invited)
        player, seed = await self._players.take_seed(player.id, request)
        await self._runner.open(new_id, request, player, seed, invited, within_the_limit)
        return await self._cache.get(new_id)

    async def current(self, table_id: str) -> CachedTable:
        """The table as it is stored now, with any outage given back to its clock."""
        cached = await self._cache.current(table_id)
        if self._runner.owed_time(cached.table):
            await self._runner.submit(cached, c.Tick())
        return cached

    def view(self, cached: CachedTable, viewer: str | None) -> Json:
        return view(cached.scene, viewer, self._now())

    async def command(
        self, table_id: str, command: c.Command, player: Player, arrived: float | None = None
    ) -> CachedTable:
        """A play is timed by when it `arrived`, which `CommandRunner.arrivals` gives."""
        cached, seed, condition, invited = await self._cache.get(table_id), None, None, NOTHING
        if receipt_of(player, command) in cached.receipts:
            return cached
        if isinstance(command, ON_THE_CLOCK):
            # No rate is counted: the game itself allows only one a turn.
            await self._runner.submit(cached, command, player, arrived=arrived)
            return cached
        await self._rates.spend(_RATES.get(type(command), rate_limits.OTHER_COMMANDS), player.id)
        if isinstance(command, c.Chat):
            await self._chat.say(cached, command, player.id)
            return cached
        if isinstance(command, c.Hint):
            await self.allow_advice((await self.current(table_id)).table, player)
        elif (
            isinstance(command, _SEEDED) and receipt_of(player, command) not in (await self.current(table_id)).receipts
        ):
            # Tried first, so that no seed is used up by a refusal, or by asking for what is already so.
            if not decide(cached.table, command, self._rehearsal(player, cached.scene.presence)).events:
                return cached
            condition = await self._admit(cached.table, command, player)
            player, seed = await self._players.take_seed(player.id, command)
        elif isinstance(command, c.Assign) and (invited := await self._find_invited(command)):
            if receipt_of(player, command) in (await self.current(table_id)).receipts:
                return cached
            rehearsed = decide(cached.table, command, self._rehearsal(player, cached.scene.presence, invited))
            await self._invite(rehearsed.table, player, invited)
        await self._runner.submit(cached, command, player, seed, on_condition=condition, invited=invited)
        return cached

    async def allow_advice(self, table: Table, player: Player) -> None:
        for hook in self._hooks.advising:
            await hook(table, player)

    async def _admit(self, table: Table, command: c.Join | c.Rematch, player: Player) -> Work | None:
        """Gives what must still hold when the command is stored."""
        is_new_here = player.id != table.setup.host.id and not table.seats_of(player.id)
        for hook in self._hooks.admitting:
            await hook(table, command, player)
        if isinstance(command, c.Rematch):
            # Those whom a bot replaces get no table.
            staying = table.rematch.seeds if table.rematch else ()
            people = (person for person in table.people.values() if not command.bot or person.id in staying)
            others = {person.id: person for person in people if person.id != player.id}
            return await self._room_for_a_table(player.id, others.values())
        return await self._room_for_a_table(player.id) if is_new_here else None

    async def _room_for_a_table(self, player_id: str, others: Collection[Player] = ()) -> Work:
        """Check now, and give the check to repeat in the commit, since requests that come together all pass this."""

        def within_the_limit(connection: Connection) -> None:
            if others:
                lock_in_order(connection, [player_id, *(other.id for other in others)])
            existing(connection, player_id)
            self._rates.check_tables(connection, player_id, others, to_come=0)

        await self._rates.check_room_for_a_table(player_id, others)
        return within_the_limit

    async def _find_invited(self, request: c.OpenTable | c.Assign) -> Invited:
        rows = [await self._players.find(player_id) for player_id in c.invited_ids(request)]
        for row in rows:
            if row.banned:
                raise InvalidError(say("{name} cannot be invited.", name=row.name))
        return {row.id: player_of(row) for row in rows}

    async def _invite(self, table: Table, inviter: Player, invited: Invited) -> None:
        for player in invited.values():
            for hook in self._hooks.inviting:
                await hook(table, inviter, player)
            await self._rates.spend(INVITATIONS, inviter.id)

    def _rehearsal(self, player: Player, presence: Presence, invited: Invited = NOTHING) -> Circumstances:
        return Circumstances(self._now(), player, Seed(""), presence, invited=invited)
