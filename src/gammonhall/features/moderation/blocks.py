"""Keeping a blocked player from the blocker's tables: by a seat, an invitation or a rematch."""

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.features.moderation import queries
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.store import players
from gammonhall.table import commands as c
from gammonhall.table.state import Table
from gammonhall.table.values import Player


def enforce_blocks(core: Core) -> None:
    guard = _Guard(core)
    core.hooks.admitting.append(guard.admit)
    core.hooks.inviting.append(guard.admit_invitation)


class _Guard:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._presence = core.presence

    async def admit(self, table: Table, command: c.Command, player: Player) -> None:
        if isinstance(command, c.Rematch):
            await self._admit_rematch(table, command, player)
        elif player.id != table.setup.host.id and not table.seats_of(player.id):
            _check_not_blocked(player, await self._blocks_at(table, player))

    async def _admit_rematch(self, table: Table, command: c.Rematch, player: Player) -> None:
        """Any block among its players rules it out, or an offer that one of them cannot accept would wait for ever."""
        if table.interval and not command.bot:
            # The match goes on anyway, and nobody must lose their share in its dice.
            return
        ids = set(table.held)
        if command.bot:
            agreed = table.rematch.seeds if table.rematch else ()
            ids = {other for other in ids if other in agreed or self._presence.is_at(table.setup.id, other)}
        rows = await self._database.read(players.by_ids, ids)
        if len(rows) < len(ids) or any(row.banned for row in rows.values()):
            raise NotNowError(
                say("One of the players can no longer play on this site, so there can be no rematch with them.")
            )
        if blocks := await self._database.read(queries.blocks_among, {*ids, player.id}):
            _check_not_blocked(player, blocks)
            raise NotYoursError(say("One player here has blocked another, so there can be no rematch."))

    async def admit_invitation(self, table: Table, inviter: Player, invited: Player) -> None:
        for blocker, blocked in await self._blocks_at(table, inviter, invited):
            if (blocker, blocked) == (inviter.id, invited.id):
                raise NotYoursError(say("You have blocked {name}. Unblock them to invite them.", name=invited.name))
            if invited.id in (blocker, blocked):
                raise NotYoursError(say("A block keeps {name} from this table.", name=invited.name))

    async def _blocks_at(self, table: Table, *more: Player) -> set[tuple[str, str]]:
        there = (table.setup.host, *table.people.values(), *table.reserved.values(), *more)
        return await self._database.read(queries.blocks_among, {player.id for player in there})


def _check_not_blocked(player: Player, blocks: set[tuple[str, str]]) -> None:
    if any(blocked == player.id for _, blocked in blocks):
        raise NotYoursError(say("Somebody at this table has blocked you."))
