"""Deleting a player. Their games stay, for the others who played them, without the name or the messages."""

from sqlalchemy import Connection

from gammonhall.features.moderation import queries as moderation
from gammonhall.play.core import Core
from gammonhall.store import players


class Deletion:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def delete(self, player_id: str) -> None:
        def remove(connection: Connection) -> None:
            players.lock_in_order(connection, [player_id])
            for hook in self._core.hooks.player_removed:
                hook(connection, player_id)
            moderation.outlast(connection, player_id, self._core.now())
            players.remove(connection, player_id)

        await self._core.players.change(player_id, remove)
