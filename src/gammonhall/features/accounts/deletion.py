"""Deleting a player. Their games stay, for the others who played them, without the name or the messages."""

import asyncio
from functools import partial
from typing import Any

import msgspec
from sqlalchemy import Connection

from gammonhall.features.accounts import queries
from gammonhall.play.core import Core
from gammonhall.play.players import ANONYMOUS
from gammonhall.runtime.rate_limits import MINUTE

ERASED_TEXT = "…"


def without_player(text: str, player_id: str) -> str:
    """The JSON of a log entry or an outline, with the player's name and words taken out wherever they stand."""

    def cleaned(value: Any) -> Any:
        if isinstance(value, list):
            return list(map(cleaned, value))
        if not isinstance(value, dict):
            return value
        value = {key: cleaned(inner) for key, inner in value.items()}
        if value.get("id") == player_id and "name" in value:
            value |= {"name": ANONYMOUS, "account": False}
        if "text" in value and value["player"]["id"] == player_id:
            value["text"] = ERASED_TEXT
        return value

    return msgspec.json.encode(cleaned(msgspec.json.decode(text))).decode()


class Deletion:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._working = asyncio.Lock()
        self._hooks = core.hooks
        core.every(MINUTE, self.finish_pending)

    async def delete(self, player_id: str) -> None:
        def remove(connection: Connection) -> None:
            for hook in self._hooks.player_removed:
                hook(connection, player_id)
            queries.begin(connection, player_id)

        await self._database.write(remove)
        await self._rewrite(player_id)

    async def finish_pending(self) -> None:
        """Go over the deleted players' tables once more, after a crash or a game that went on meanwhile."""
        for player_id in await self._database.read(queries.pending):
            if not await self._rewrite(player_id):
                await self._database.write(queries.finish, player_id)

    async def _rewrite(self, player_id: str) -> bool:
        changed = False
        async with self._working:
            for table_id in await self._database.read(queries.tables_naming, player_id):
                without = partial(without_player, player_id=player_id)
                changed |= await self._database.write(queries.rewrite, table_id, player_id, without)
        return changed
