"""Brings a player's tables level with the player: renamed, banned, let back in or deleted."""

from contextlib import suppress
from functools import partial
from typing import Any

import msgspec

from gammonhall.errors import NotFoundError
from gammonhall.features.accounts import queries
from gammonhall.play.core import Core
from gammonhall.play.players import player_of
from gammonhall.store import bulletins, players
from gammonhall.store.errors import UnavailableError
from gammonhall.table import commands as c
from gammonhall.table.values import ANONYMOUS

SWEEP, LEASE = 5.0, 60.0
AT_ONCE = 60
"""The tables that are done before the change is answered: unfinished ones first, then the latest."""
ERASED_TEXT = "…"


class PlayerTables:
    """The change's own transaction notes the player, so the sweep finishes what a crash or a command line leaves."""

    def __init__(self, core: Core) -> None:
        self._core = core
        self._database = core.database
        core.players.on_change = self._begin
        core.every(SWEEP, self.sweep)

    async def sweep(self) -> None:
        now = self._core.now()
        if await self._database.read(queries.any_due, now):
            for player_id in await self._database.write(queries.claim_due, now, now + LEASE):
                self._core.tasks.spawn(self._finish(player_id, now + LEASE))

    async def _begin(self, player_id: str) -> None:
        with suppress(UnavailableError):
            await self._go_over(player_id, AT_ONCE)

    async def _finish(self, player_id: str, lease: float) -> None:
        # A game that goes on may write a deleted player's name again, so only a pass that finds none is the last.
        if not await self._go_over(player_id, None):
            await self._database.write(queries.finish, player_id, lease)

    async def _go_over(self, player_id: str, most: int | None) -> bool:
        """Whether anything had to be erased."""
        erased = False
        for table_id in await self._database.read(queries.tables_naming, player_id, most):
            # Read for each table, since a ban may be lifted while this runs.
            row = await self._database.read(players.by_id, player_id)
            await self._submit(table_id, c.Remove(player=player_id, gone=row is None or row.banned))
            if row:
                await self._submit(table_id, c.Rename(player=player_of(row)))
            else:
                without = partial(without_player, player_id=player_id)
                erased |= await self._database.write(queries.rewrite, table_id, player_id, without)
        return erased

    async def _submit(self, table_id: str, command: c.Command) -> None:
        announce = partial(bulletins.post, kind=bulletins.TABLE, subject=table_id)
        with suppress(NotFoundError):
            await self._core.runner.submit(await self._core.cache.current(table_id), command, on_condition=announce)


def without_player(text: str, player_id: str) -> str:
    """The JSON of a log entry or an outline, with the player's name and words taken out wherever they stand."""

    def cleaned(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(cleaned, value))
        if not isinstance(value, dict):
            return value
        value = {key: cleaned(inner) for key, inner in value.items()}
        if value.get("id") == player_id and "name" in value:
            value |= {"name": ANONYMOUS, "account": False, "deleted": True}
        if isinstance(owner := value.get("player"), dict) and owner.get("id") == player_id:
            value |= {key: blank for key, blank in (("name", ANONYMOUS), ("text", ERASED_TEXT)) if value.get(key)}
        return value

    return msgspec.json.encode(cleaned(msgspec.json.decode(text))).decode()
