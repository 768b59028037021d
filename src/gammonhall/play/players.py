"""Who a caller is: their tokens, and the seed that each player has ready for their next game."""

import hashlib
import secrets
from collections.abc import Awaitable, Callable, Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TypeVar

from sqlalchemy import Connection

from gammonhall.errors import NotFoundError, NotNowError, NotYoursError, UnidentifiedError
from gammonhall.i18n.durations import duration
from gammonhall.i18n.words import say
from gammonhall.rules.fair import Seed, commitment
from gammonhall.store import bulletins, players
from gammonhall.store.database import Database
from gammonhall.store.players import SESSION, PlayerRow
from gammonhall.table.commands import Seeded
from gammonhall.table.limits import DAY
from gammonhall.table.values import ANONYMOUS, Player
from gammonhall.table.view.public import player_view
from gammonhall.table.view.shapes import PlayerView

BANNED = say("The operator has banned you from this site. You can still watch.")

T = TypeVar("T")


@dataclass(frozen=True)
class Identity:
    row: PlayerRow
    token_hash: str
    token_kind: str

    @cached_property
    def player(self) -> Player:
        return player_of(self.row)

    def check_not_banned(self) -> None:
        check_not_banned(self.row)


def check_not_banned(row: PlayerRow) -> None:
    if row.banned:
        raise NotYoursError(BANNED)


def check_not_muted(row: PlayerRow, now: float) -> None:
    if row.muted_until > now:
        wait = duration(row.muted_until - now)
        raise NotYoursError(say("The operator has muted you. You can write again in {wait}.", wait=wait))


def player_of(row: PlayerRow) -> Player:
    return Player(row.id, row.name, row.password is not None, row.bot)


def player_views(connection: Connection, ids: Iterable[str]) -> dict[str, PlayerView]:
    wanted = set(ids)
    found = players.by_ids(connection, wanted)
    return {id_: player_view(player_of(found[id_]) if id_ in found else Player(id_, ANONYMOUS)) for id_ in wanted}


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


class Players:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database = database
        self._now = now
        self.on_change: Callable[[str], Awaitable[None]] | None = None

    async def change(self, player_id: str, work: Callable[[Connection], T]) -> T:
        """Rename, ban or delete a player by this work, so that their sockets and their tables follow."""

        def change(connection: Connection) -> T:
            result = work(connection)
            players.note_change(connection, player_id)
            bulletins.post(connection, bulletins.PLAYER, player_id)
            return result

        result = await self._database.write(change)
        if self.on_change:
            await self.on_change(player_id)
        return result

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

    async def take_seed(self, player_id: str, request: Seeded) -> tuple[Player, Seed]:
        """Use the player's next secret up, so that no two games ever share one. Also gives their current name."""

        def take(connection: Connection) -> PlayerRow:
            row = existing(connection, player_id)
            check_not_banned(row)
            if request.seed_hash not in (None, commitment(row.seed)):
                raise NotNowError(say("That seed has been used meanwhile. Ask for the next seed's hash again."))
            players.change(connection, player_id, seed=_new_secret())
            return row

        row = await self._database.write(take)
        return player_of(row), Seed(row.seed, request.contribution or "")


def _new_secret() -> str:
    return secrets.token_hex(32)
