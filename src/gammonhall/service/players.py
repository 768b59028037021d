"""Who a caller is: guests, tokens, and the seed that each player has ready for their next game."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from sqlalchemy import Connection

from gammonhall.rules.fair import Seed, commitment
from gammonhall.service import rates
from gammonhall.service.errors import NotFoundError, UnidentifiedError
from gammonhall.service.names import name_key, shape_key
from gammonhall.store import players
from gammonhall.store.database import Database
from gammonhall.store.players import LINK, SESSION, PlayerRow
from gammonhall.table.commands import Seeded
from gammonhall.table.errors import NotNowError, NotYoursError
from gammonhall.table.limits import DAY
from gammonhall.table.values import Player
from gammonhall.words import say

LINK_LIFE = 600


@dataclass(frozen=True)
class Identity:
    row: PlayerRow
    token_hash: str
    token_kind: str

    @cached_property
    def player(self) -> Player:
        return player_of(self.row)

    def check_not_banned(self) -> None:
        if self.row.banned:
            raise NotYoursError(say("The operator has banned you from this site. You can still watch."))


def player_of(row: PlayerRow) -> Player:
    return Player(row.id, row.name, row.password is not None, row.bot)


def hashed(token: str) -> str:
    """Tokens are long and random, so a fast hash keeps a copy of the database from being a set of keys."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def issue_token(connection: Connection, player_id: str, kind: str = SESSION, expires: float | None = None) -> str:
    token = secrets.token_urlsafe(32)
    players.add_token(connection, player_id, hashed(token), kind, expires)
    return token


def add_player(connection: Connection, name: str, now: float) -> PlayerRow:
    row = PlayerRow(secrets.token_hex(8), name, _new_secret(), now, now)
    players.add(connection, row)
    return row


def existing(connection: Connection, player_id: str) -> PlayerRow:
    """For a caller who was identified a moment ago. On PostgreSQL the player is held until the transaction ends."""
    row = players.by_id(connection, player_id, lock=True)
    if row is None:
        raise UnidentifiedError(say("This player no longer exists."))
    return row


def name_taken(name: str) -> NotNowError:
    return NotNowError(say("The name {name} belongs to an account, or looks like one that does.", name=name))


class Players:
    def __init__(self, database: Database, limits: rates.Rates, now: Callable[[], float]) -> None:
        self._database = database
        self._rates = limits
        self._now = now

    async def new_guest(self, name: str, address: str) -> tuple[Player, str]:
        def add(connection: Connection) -> tuple[Player, str]:
            _check_free(connection, name)
            row = add_player(connection, name, self._now())
            return player_of(row), issue_token(connection, row.id)

        await self._rates.spend(rates.GUESTS, address)
        return await self._database.write(add)

    async def identify(self, token: str) -> Identity | None:
        found = await self._database.read(players.by_token, hashed(token))
        if found is None:
            return None
        row, kind = found
        if self._now() - row.active > DAY:
            await self._database.write(players.change, row.id, active=self._now())
        return Identity(row, hashed(token), kind)

    async def find(self, player_id: str) -> PlayerRow:
        row = await self._database.read(players.by_id, player_id) if player_id.isalnum() else None
        if row is None:
            raise NotFoundError(say("There is no such player."))
        return row

    async def rename(self, row: PlayerRow, name: str) -> PlayerRow:
        def change(connection: Connection) -> None:
            if existing(connection, row.id).password:
                raise NotYoursError(say("An account keeps its name."))
            _check_free(connection, name)
            players.change(connection, row.id, name=name)

        await self._rates.spend(rates.OTHER_COMMANDS, row.id)
        await self._database.write(change)
        return row._replace(name=name)

    async def take_seed(self, player_id: str, request: Seeded) -> tuple[Player, Seed]:
        """Use the player's next secret up, so that no two games ever share one. Also gives their current name."""

        def take(connection: Connection) -> PlayerRow:
            row = existing(connection, player_id)
            if request.seed_hash not in (None, commitment(row.seed)):
                raise NotNowError(say("That seed has been used meanwhile. Ask for the next seed's hash again."))
            players.change(connection, player_id, seed=_new_secret())
            return row

        row = await self._database.write(take)
        return player_of(row), Seed(row.seed, request.contribution or "")

    async def new_link(self, identity: Identity, address: str) -> str:
        """A code that makes another device this player, once. It takes back any earlier one."""

        def add(connection: Connection) -> str:
            players.drop_tokens(connection, existing(connection, identity.row.id).id, LINK)
            return issue_token(connection, identity.row.id, LINK, self._now() + LINK_LIFE)

        if identity.token_kind != SESSION:
            raise NotYoursError(say("A personal token cannot sign another device in."))
        await self._rates.spend(rates.CLAIMS, address)
        return await self._database.write(add)

    async def claim(self, code: str, address: str) -> tuple[Player, str]:
        def use(connection: Connection) -> tuple[Player, str]:
            player_id = players.use_token(connection, hashed(code), LINK, self._now())
            if player_id is None:
                raise NotFoundError(say("This link has been used or has expired. Make a new one on the first device."))
            return player_of(existing(connection, player_id)), issue_token(connection, player_id)

        await self._rates.spend(rates.CLAIMS, address)
        return await self._database.write(use)


def _check_free(connection: Connection, name: str) -> None:
    if players.is_taken(connection, name_key(name), shape_key(name)):
        raise name_taken(name)


def _new_secret() -> str:
    return secrets.token_hex(32)
