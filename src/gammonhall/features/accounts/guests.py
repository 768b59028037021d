"""Guests, who have a name and no password, and the private links that carry any player to another device."""

from sqlalchemy import Connection

from gammonhall.errors import NotFoundError, NotNowError, NotYoursError
from gammonhall.features.accounts import sessions
from gammonhall.features.accounts.names import name_keys, shape_keys
from gammonhall.features.accounts.sessions import Session
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import Identity, add_player, existing, hashed, issue_token
from gammonhall.runtime import rate_limits
from gammonhall.store import players
from gammonhall.store.players import LINK, SESSION, PlayerRow
from gammonhall.table.values import ANONYMOUS

LINK_LIFE = 600


def name_taken(name: str) -> NotNowError:
    return NotNowError(say("The name {name} belongs to an account, or looks like one that does.", name=name))


def check_free(connection: Connection, name: str) -> None:
    if name_keys(name) == name_keys(ANONYMOUS):
        raise NotNowError(say("The name {name} is kept for deleted players. Choose another.", name=name))
    if players.is_taken(connection, name_keys(name), shape_keys(name)):
        raise name_taken(name)


class Guests:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._players = core.players
        self._rates = core.rates
        self._now = core.now

    async def new_guest(self, name: str, address: str) -> Session:
        def add(connection: Connection) -> Session:
            check_free(connection, name)
            row = add_player(connection, name, self._now())
            return Session(row, issue_token(connection, row.id))

        await self._rates.spend(rate_limits.GUESTS, address)
        return await self._database.write(add)

    async def rename(self, row: PlayerRow, name: str) -> PlayerRow:
        def change(connection: Connection) -> None:
            if existing(connection, row.id).password:
                raise NotYoursError(say("An account keeps its name."))
            check_free(connection, name)
            players.change(connection, row.id, name=name)

        await self._rates.spend(rate_limits.RENAMES, row.id)
        await self._players.change(row.id, change)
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

    async def claim(self, code: str, address: str) -> Session:
        def use(connection: Connection) -> Session:
            player_id = players.use_token(connection, hashed(code), LINK, self._now())
            if player_id is None:
                raise NotFoundError(say("This link has been used or has expired. Make a new one on the first device."))
            return sessions.start(connection, player_id)

        async with self._rates.counting_failure(rate_limits.CLAIMS, address):
            return await self._database.write(use)
