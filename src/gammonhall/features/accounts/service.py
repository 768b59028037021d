"""Accounts: a name that is kept, a password, and recovery codes in place of a mail server."""

import asyncio
import secrets
from collections.abc import Collection
from contextlib import AsyncExitStack
from typing import NamedTuple

from sqlalchemy import Connection

from gammonhall.errors import NotFoundError, NotNowError, NotYoursError
from gammonhall.features.accounts import first_operator, sessions
from gammonhall.features.accounts.guests import check_free, name_taken
from gammonhall.features.accounts.names import check_account_name, name_keys, shape_keys
from gammonhall.features.accounts.passwords import Passwords
from gammonhall.features.accounts.player_tables import PlayerTables
from gammonhall.features.accounts.sessions import Session
from gammonhall.i18n.words import Text, say
from gammonhall.play.core import Core
from gammonhall.play.players import Identity, add_player, existing, hashed, issue_token
from gammonhall.runtime import rate_limits
from gammonhall.runtime.rate_limits import Rate
from gammonhall.store import bulletins, players
from gammonhall.store.players import PERSONAL, RECOVERY, PlayerRow

RECOVERY_CODES = 8
_CODE_LETTERS = "abcdefghjkmnpqrstuvwxyz23456789"
_NO_MATCH = say("That name and password do not match.")
_NO_CODE = say("That is not an unused recovery code of this account.")


class Visitor(NamedTuple):
    address: str
    marks: Collection[str]
    """Of the accounts that their browser has been signed in to."""


def mark_of(row: PlayerRow) -> str | None:
    """Proof of having been signed in under the present password. The salt keeps it from telling anything of that."""
    return row.password and hashed(f"mark:{row.password}")[:32]


class Accounts:
    def __init__(self, core: Core) -> None:
        self.tables = PlayerTables(core)
        self.backing_up = asyncio.Lock()
        self._database = core.database
        self._players = core.players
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
        await self._database.read(check_free, name)
        await self._rates.spend(rate_limits.SIGN_UPS, address)
        stored = await self._passwords.hash(password)

        def add(connection: Connection) -> tuple[Session, list[str]]:
            row = existing(connection, guest.id) if guest else add_player(connection, name, self._now())
            check_free(connection, name)
            if not players.add_account(connection, row.id, name_keys(name)[0], shape_keys(name)[0], stored):
                raise name_taken(name)
            players.change(connection, row.id, name=name)
            return sessions.start(connection, row.id), _new_codes(connection, row.id)

        return await (self._players.change(guest.id, add) if guest else self._database.write(add))

    async def sign_in(self, name: str, password: str, visitor: Visitor) -> Session:
        row = await self._database.read(players.by_name, name_keys(name))
        if row and (mark := mark_of(row)) in visitor.marks:
            # Strangers' guesses do not count against a browser that has been here, or they could lock the owner out.
            limits = [(rate_limits.GUESSES, f"marked {mark}")]
        else:
            # No key is a bare address, so that no trusted network lifts these.
            account = row.id if row else name_keys(name)[0]
            limits = [
                (rate_limits.GUESSES, f"{account} from {visitor.address}"),
                (rate_limits.GUESSES_BY_ADDRESS, f"from {visitor.address}"),
                (rate_limits.GUESSES_BY_NAME, f"of {account}"),
            ]
        known = await self._checked(row, password, limits, _NO_MATCH)

        def admit(connection: Connection) -> Session:
            # The password may have been changed, to shut somebody out, while this one was being checked.
            if existing(connection, known.id).password != known.password:
                raise NotYoursError(_NO_MATCH)
            return sessions.start(connection, known.id)

        return await self._database.write(admit)

    async def recover(self, name: str, code: str, password: str, address: str) -> Session:
        """A code is too long to guess, so no limit on wrong passwords closes this way in."""

        def use(connection: Connection, player_id: str) -> Session:
            if players.use_token(connection, _code_hash(player_id, code), RECOVERY, self._now()) is None:
                raise NotYoursError(_NO_CODE)
            return self._set_password(connection, player_id, stored, "recovered")

        row = await self._database.read(players.by_name, name_keys(name))
        if row is None or await self._database.read(players.token_kind, _code_hash(row.id, code)) != RECOVERY:
            await self._rates.spend(rate_limits.CLAIMS, address)
            raise NotYoursError(_NO_CODE)
        stored = await self._passwords.hash(password)
        return await self._database.write(use, row.id)

    async def confirm(self, identity: Identity, password: str) -> None:
        """For what a borrowed browser must not be able to do."""
        limits = [
            (rate_limits.GUESSES, f"token {identity.token_hash}"),
            (rate_limits.GUESSES_BY_NAME, f"within {identity.row.id}"),
        ]
        await self._checked(_account(identity.row), password, limits, say("That is not your password."))

    async def change_password(self, identity: Identity, password: str, new_password: str) -> Session:
        await self.confirm(identity, password)
        stored = await self._passwords.hash(new_password)
        return await self._database.write(self._set_password, identity.row.id, stored, "password")

    async def new_recovery_codes(self, identity: Identity, password: str) -> list[str]:
        await self.confirm(identity, password)
        return await self._database.write(_new_codes, identity.row.id)

    async def new_personal_token(self, identity: Identity, password: str) -> str:
        def replace(connection: Connection, player_id: str) -> str:
            players.drop_tokens(connection, existing(connection, player_id).id, PERSONAL)
            bulletins.post(connection, bulletins.PLAYER, player_id)
            return issue_token(connection, player_id, PERSONAL)

        await self.confirm(identity, password)
        return await self._database.write(replace, identity.row.id)

    async def mark_as_bot(self, identity: Identity, password: str) -> None:
        await self.confirm(identity, password)
        await self._database.write(_change_rights, identity.row.id, bot=True)

    async def sign_out(self, identity: Identity, *, everywhere: bool) -> None:
        def end(connection: Connection) -> None:
            players.use_token(connection, identity.token_hash, identity.token_kind, self._now())
            if everywhere:
                sessions.end_all(connection, identity.row.id, "everywhere", self._now())
            else:
                bulletins.post(connection, bulletins.PLAYER, identity.row.id)

        await self._database.write(end)

    async def named(self, name: str) -> PlayerRow:
        row = await self._database.read(players.by_name, name_keys(name))
        if row is None:
            raise NotFoundError(say("No account has that name."))
        return row

    async def reset(self, row: PlayerRow) -> str:
        """For the operator: shut everybody out of the account, and give the one code that opens it again."""

        def lock_out(connection: Connection) -> str:
            players.change_account(connection, row.id, password=unknown)
            sessions.end_all(connection, row.id, "reset", self._now())
            return _new_codes(connection, row.id, 1)[0]

        unknown = await self._passwords.hash(secrets.token_urlsafe())
        return await self._database.write(lock_out)

    async def set_operator(self, row: PlayerRow, operator: bool) -> None:
        def appoint(connection: Connection) -> None:
            first_operator.void_links(connection)
            _change_rights(connection, row.id, operator=operator)

        await self._database.write(appoint)

    async def become_first_operator(self, row: PlayerRow, code: str, address: str) -> None:
        def appoint(connection: Connection) -> None:
            first_operator.use_link(connection, code, self._now())
            _change_rights(connection, _account(existing(connection, row.id)).id, operator=True)

        async with self._rates.counting_failure(rate_limits.CLAIMS, address):
            await self._database.write(appoint)

    async def _checked(
        self, row: PlayerRow | None, password: str, limits: list[tuple[Rate, str]], refusal: Text
    ) -> PlayerRow:
        """A wrong password counts against each of the limits. A right one is given back, up to a limit on its cost."""
        if row:
            self._rates.check(rate_limits.PASSWORDS, row.id)
        async with AsyncExitStack() as guesses:
            for rate, who in limits:
                await guesses.enter_async_context(self._rates.counting_failure(rate, who))
            if not (row and row.password and await self._passwords.matches(row.password, password)):
                raise NotYoursError(refusal)
        await self._rates.spend(rate_limits.PASSWORDS, row.id)
        return row

    def _set_password(self, connection: Connection, player_id: str, stored: str, ending: str) -> Session:
        players.change_account(connection, existing(connection, player_id).id, password=stored)
        sessions.end_all(connection, player_id, ending, self._now())
        return sessions.start(connection, player_id)


def _account(row: PlayerRow) -> PlayerRow:
    if row.password is None:
        raise NotYoursError(say("That needs an account. Sign up first."))
    return row


def _change_rights(connection: Connection, player_id: str, /, **rights: bool) -> None:
    players.change_account(connection, player_id, **rights)
    bulletins.post(connection, bulletins.PLAYER, player_id)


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
