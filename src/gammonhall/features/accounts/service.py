"""Accounts: a name that is kept, a password, and recovery codes in place of a mail server."""

import secrets
from typing import NamedTuple

from sqlalchemy import Connection

from gammonhall.errors import NotFoundError, NotNowError, NotYoursError
from gammonhall.features.accounts.guests import name_taken
from gammonhall.features.accounts.names import check_account_name, name_key, shape_key
from gammonhall.features.accounts.passwords import Passwords
from gammonhall.features.notifications import queries as reminders
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import Identity, add_player, existing, hashed, issue_token, player_of
from gammonhall.runtime import rate_limits
from gammonhall.store import bulletins, players
from gammonhall.store.players import LINK, PERSONAL, RECOVERY, SESSION, PlayerRow
from gammonhall.table.values import Player

RECOVERY_CODES = 8
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"


class Session(NamedTuple):
    player: Player
    token: str


class Accounts:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._rates = core.rates
        self._now = core.now
        self._passwords = Passwords()

    async def sign_up(
        self, guest: PlayerRow | None, name: str, password: str, address: str
    ) -> tuple[Session, list[str]]:
        """A guest keeps their id, and so their games. Also gives the recovery codes."""
        if guest and guest.password:
            raise NotNowError(say("You already have an account. Sign out first."))
        check_account_name(name)
        await self._rates.spend(rate_limits.SIGN_UPS, address)
        stored = await self._passwords.hash(password)

        def add(connection: Connection) -> tuple[Session, list[str]]:
            row = existing(connection, guest.id) if guest else add_player(connection, name, self._now())
            if not players.add_account(connection, row.id, name_key(name), shape_key(name), stored):
                raise name_taken(name)
            players.change(connection, row.id, name=name)
            bulletins.post(connection, bulletins.PLAYER, row.id)
            return _session(connection, row.id), _new_codes(connection, row.id)

        return await self._database.write(add)

    async def sign_in(self, name: str, password: str, address: str) -> Session:
        row = await self._attempt(name, address)
        if not (row and row.password and await self._passwords.matches(row.password, password)):
            raise NotYoursError(say("That name and password do not match."))

        def admit(connection: Connection) -> Session:
            # The password may have been changed, to shut somebody out, while this one was being checked.
            if existing(connection, row.id).password != row.password:
                raise NotYoursError(say("That name and password do not match."))
            return _session(connection, row.id)

        return await self._database.write(admit)

    async def recover(self, name: str, code: str, password: str, address: str) -> Session:
        row = await self._attempt(name, address)
        stored = await self._passwords.hash(password)

        def use(connection: Connection) -> Session:
            if row is None or players.use_token(connection, _code_hash(row.id, code), RECOVERY, self._now()) is None:
                raise NotYoursError(say("That is not an unused recovery code of this account."))
            return _set_password(connection, row.id, stored)

        return await self._database.write(use)

    async def confirm(self, row: PlayerRow, password: str) -> None:
        """For what a borrowed browser must not be able to do."""
        if row.password is None:
            raise NotYoursError(say("That needs an account. Sign up first."))
        await self._rates.spend(rate_limits.GUESSES, name_key(row.name))
        if not await self._passwords.matches(row.password, password):
            raise NotYoursError(say("That is not your password."))

    async def change_password(self, row: PlayerRow, password: str, new_password: str) -> Session:
        await self.confirm(row, password)
        return await self._database.write(_set_password, row.id, await self._passwords.hash(new_password))

    async def new_recovery_codes(self, row: PlayerRow, password: str) -> list[str]:
        await self.confirm(row, password)
        return await self._database.write(_new_codes, row.id)

    async def new_personal_token(self, row: PlayerRow, password: str) -> str:
        def replace(connection: Connection) -> str:
            players.drop_tokens(connection, existing(connection, row.id).id, PERSONAL)
            bulletins.post(connection, bulletins.PLAYER, row.id)
            return issue_token(connection, row.id, PERSONAL)

        await self.confirm(row, password)
        return await self._database.write(replace)

    async def mark_as_bot(self, row: PlayerRow, password: str) -> None:
        await self.confirm(row, password)
        await self._database.write(_change_rights, row.id, bot=True)

    async def sign_out(self, identity: Identity, *, everywhere: bool) -> None:
        def end(connection: Connection) -> None:
            players.use_token(connection, identity.token_hash, identity.token_kind, self._now())
            bulletins.post(connection, bulletins.PLAYER, identity.row.id)

        await (self._database.write(_end_sessions, identity.row.id) if everywhere else self._database.write(end))

    async def named(self, name: str) -> PlayerRow:
        row = await self._database.read(players.by_name_key, name_key(name))
        if row is None:
            raise NotFoundError(say("No account has that name."))
        return row

    async def reset(self, row: PlayerRow) -> str:
        """For the operator: shut everybody out of the account, and give the one code that opens it again."""

        def lock_out(connection: Connection) -> str:
            players.change_account(connection, row.id, password=unknown)
            _end_sessions(connection, row.id)
            return _new_codes(connection, row.id, 1)[0]

        unknown = await self._passwords.hash(secrets.token_urlsafe())
        return await self._database.write(lock_out)

    async def set_operator(self, row: PlayerRow, operator: bool) -> None:
        await self._database.write(_change_rights, row.id, operator=operator)

    async def _attempt(self, name: str, address: str) -> PlayerRow | None:
        await self._rates.spend(rate_limits.GUESSES_BY_ADDRESS, address)
        await self._rates.spend(rate_limits.GUESSES, name_key(name))
        return await self._database.read(players.by_name_key, name_key(name))


def _session(connection: Connection, player_id: str) -> Session:
    return Session(player_of(existing(connection, player_id)), issue_token(connection, player_id))


def _change_rights(connection: Connection, player_id: str, /, **rights: bool) -> None:
    players.change_account(connection, player_id, **rights)
    bulletins.post(connection, bulletins.PLAYER, player_id)


def _end_sessions(connection: Connection, player_id: str) -> None:
    players.drop_tokens(connection, player_id, SESSION, PERSONAL, LINK)
    reminders.unsubscribe(connection, player_id)
    bulletins.post(connection, bulletins.PLAYER, player_id)


def _set_password(connection: Connection, player_id: str, stored: str) -> Session:
    existing(connection, player_id)
    players.change_account(connection, player_id, password=stored)
    _end_sessions(connection, player_id)
    return _session(connection, player_id)


def _new_codes(connection: Connection, player_id: str, count: int = RECOVERY_CODES) -> list[str]:
    def group() -> str:
        return "".join(secrets.choice(_CODE_LETTERS) for _ in range(4))

    players.drop_tokens(connection, existing(connection, player_id).id, RECOVERY)
    codes = ["-".join(group() for _ in range(4)) for _ in range(count)]
    for code in codes:
        players.add_token(connection, player_id, _code_hash(player_id, code), RECOVERY)
    return codes


def _code_hash(player_id: str, code: str) -> str:
    return hashed(f"{player_id}:{''.join(filter(str.isalnum, code.lower()))}")
