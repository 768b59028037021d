"""Who a caller is: guests, their tokens, and the seed that each has ready for their next game."""

import hashlib
import secrets
from collections.abc import Callable
from dataclasses import dataclass

from sqlalchemy import Connection

from gammonhall.rules.fair import Seed, commitment
from gammonhall.service import rates
from gammonhall.service.errors import NotFoundError, UnidentifiedError
from gammonhall.store import players
from gammonhall.store.database import Database
from gammonhall.store.players import PlayerRow
from gammonhall.table.commands import Seeded
from gammonhall.table.errors import NotNowError
from gammonhall.table.limits import DAY
from gammonhall.table.values import Player

LINK_LIFE = 600


@dataclass(frozen=True, slots=True)
class Identity:
    player: Player
    next_seed_hash: str


def hashed(token: str) -> str:
    """Tokens are long and random, so a fast hash keeps a copy of the database from being a set of keys."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def new_token() -> str:
    return secrets.token_urlsafe(32)


class Players:
    def __init__(self, database: Database, limits: rates.Rates, now: Callable[[], float]) -> None:
        self._database = database
        self._rates = limits
        self._now = now

    async def new_guest(self, name: str, address: str) -> tuple[Player, str]:
        await self._rates.spend(rates.GUESTS, address)
        row, token = PlayerRow(secrets.token_hex(8), name, _new_secret(), self._now()), new_token()
        await self._database.write(players.add, row, hashed(token))
        return Player(row.id, row.name), token

    async def identify(self, token: str) -> Identity | None:
        row = await self._database.read(players.by_token, hashed(token))
        if row is None:
            return None
        if self._now() - row.active > DAY:
            await self._database.write(players.change, row.id, active=self._now())
        return Identity(Player(row.id, row.name), commitment(row.seed))

    async def rename(self, identity: Identity, name: str) -> Identity:
        await self._rates.spend(rates.OTHER_COMMANDS, identity.player.id)
        await self._database.write(players.change, identity.player.id, name=name)
        return Identity(Player(identity.player.id, name), identity.next_seed_hash)

    async def take_seed(self, player_id: str, request: Seeded) -> tuple[Player, Seed]:
        """Use the player's next secret up, so that no two games ever share one. Also gives their current name."""

        def take(connection: Connection) -> PlayerRow:
            row = players.by_id(connection, player_id, lock=True)
            if row is None:
                raise UnidentifiedError("This player no longer exists.")
            if request.seed_hash not in (None, commitment(row.seed)):
                raise NotNowError("That seed has been used meanwhile. Ask for the next seed's hash again.")
            players.change(connection, player_id, seed=_new_secret())
            return row

        row = await self._database.write(take)
        return Player(row.id, row.name), Seed(row.seed, request.contribution or "")

    async def new_link(self, player_id: str, address: str) -> str:
        """A code that makes another device this player, once."""
        await self._rates.spend(rates.CLAIMS, address)
        code = new_token()
        await self._database.write(players.set_link, player_id, hashed(code), self._now() + LINK_LIFE)
        return code

    async def claim(self, code: str, address: str) -> tuple[Player, str]:
        await self._rates.spend(rates.CLAIMS, address)
        token = new_token()
        row = await self._database.write(players.use_link, hashed(code), hashed(token), self._now())
        if row is None:
            raise NotFoundError("This link has been used, replaced or has expired. Make a new one on the first device.")
        return Player(row.id, row.name), token


def _new_secret() -> str:
    return secrets.token_hex(32)
