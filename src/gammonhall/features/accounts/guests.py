"""Guests, who have a name and no password, and the private links that carry any player to another device."""

from sqlalchemy import Connection

from gammonhall.errors import NotFoundError, NotNowError, NotYoursError
from gammonhall.features.accounts.names import name_key, shape_key
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import Identity, add_player, existing, hashed, issue_token, player_of
from gammonhall.runtime import rate_limits
from gammonhall.store import players
from gammonhall.store.players import LINK, SESSION, PlayerRow
from gammonhall.table.values import Player

LINK_LIFE = 600


def name_taken(name: str) -> NotNowError:
    return NotNowError(say("The name {name} belongs to an account, or looks like one that does.", name=name))


class Guests:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._rates = core.rates
        self._now = core.now

    async def new_guest(self, name: str, address: str) -> tuple[Player, str]:
        def add(connection: Connection) -> tuple[Player, str]:
            _check_free(connection, name)
            row = add_player(connection, name, self._now())
            return player_of(row), issue_token(connection, row.id)

        await self._rates.spend(rate_limits.GUESTS, address)
        return await self._database.write(add)

    async def rename(self, row: PlayerRow, name: str) -> PlayerRow:
        def change(connection: Connection) -> None:
            if existing(connection, row.id).password:
                raise NotYoursError(say("An account keeps its name."))
            _check_free(connection, name)
            players.change(connection, row.id, name=name)

        await self._rates.spend(rate_limits.OTHER_COMMANDS, row.id)
        await self._database.write(change)
        return row._replace(name=name)

    async def new_link(self, identity: Identity) -> str:
        """A code that makes another device this player, once. It takes back any earlier one."""

        def add(connection: Connection) -> str:
            players.drop_tokens(connection, existing(connection, identity.row.id).id, LINK)
            return issue_token(connection, identity.row.id, LINK, self._now() + LINK_LIFE)

        if identity.token_kind != SESSION:
            raise NotYoursError(say("A personal token cannot sign another device in."))
        await self._rates.spend(rate_limits.LINKS, identity.row.id)
        return await self._database.write(add)

    async def claim(self, code: str, address: str) -> tuple[Player, str]:
        def use(connection: Connection) -> tuple[Player, str]:
            player_id = players.use_token(connection, hashed(code), LINK, self._now())
            if player_id is None:
                raise NotFoundError(say("This link has been used or has expired. Make a new one on the first device."))
            return player_of(existing(connection, player_id)), issue_token(connection, player_id)

        async with self._rates.counting_failure(rate_limits.CLAIMS, address):
            return await self._database.write(use)


def _check_free(connection: Connection, name: str) -> None:
    if players.is_taken(connection, name_key(name), shape_key(name)):
        raise name_taken(name)
