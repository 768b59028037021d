"""Keeping it civil: players block and report, and the operator mutes, bans and closes tables."""

import hashlib
from collections.abc import Callable

from sqlalchemy import Connection

from gammonhall.service import rates
from gammonhall.service.errors import NotFoundError
from gammonhall.service.players import Players, existing
from gammonhall.service.profiles import listed, player_views
from gammonhall.service.referee import Referee
from gammonhall.service.tables import Tables
from gammonhall.store import bulletins, conduct, players, seeks
from gammonhall.store.database import Database
from gammonhall.table import commands as c
from gammonhall.table.errors import InvalidError, TooManyError
from gammonhall.table.view import Json
from gammonhall.words import say

MAX_BLOCKS = 500
MAX_MUTE_HOURS = 24 * 365 * 10


def blocked_players(connection: Connection, player_id: str) -> Json:
    """All on one page, since a table's page needs them all to hide their messages."""
    views = player_views(connection, conduct.blocked_by(connection, player_id))
    return {"items": sorted(views.values(), key=lambda view: view["name"]), "next": None}


def open_reports(connection: Connection, after: str | None) -> Json:
    page = conduct.open_reports(connection, after)
    views = player_views(connection, (player for row in page.rows for player in (row.reporter_id, row.author_id)))
    return listed(
        page,
        lambda row: {
            **{key: getattr(row, key) for key in ("id", "at", "channel", "text", "reason")},
            **{"table": row.table_id, "reporter": views[row.reporter_id], "author": views[row.author_id]},
        },
    )


def sanctions(connection: Connection, now: float, after: str | None) -> Json:
    page = conduct.in_force(connection, now, after)
    views = player_views(connection, (row.player_id for row in page.rows))
    return listed(
        page,
        lambda row: {
            "player": views[row.player_id],
            "banned": row.banned,
            "muted_until": row.muted_until if row.muted_until > now else None,
        },
    )


class Conduct:
    def __init__(
        self,
        database: Database,
        people: Players,
        tables: Tables,
        referee: Referee,
        limits: rates.Rates,
        now: Callable[[], float],
    ) -> None:
        self._database = database
        self._players = people
        self._tables = tables
        self._referee = referee
        self._rates = limits
        self._now = now

    async def block(self, player_id: str, other_id: str, *, on: bool) -> None:
        def add(connection: Connection) -> None:
            if conduct.count_blocks(connection, player_id) >= MAX_BLOCKS:
                raise TooManyError(say("One player can block {most} others.", most=MAX_BLOCKS))
            conduct.block(connection, player_id, other_id)

        if (await self._players.find(other_id)).id == player_id:
            raise InvalidError(say("You cannot block yourself."))
        await self._rates.spend(rates.OTHER_COMMANDS, player_id)
        await (self._database.write(add) if on else self._database.write(conduct.unblock, player_id, other_id))

    async def report(self, player_id: str, table_id: str, message_id: str, reason: str) -> None:
        """The message is looked up in the reporter's own view, so only a reader can show it to the operator (T3)."""
        room = await self._tables.room(table_id)
        message = next((seen for seen in self._tables.view(room, player_id)["chat"] if seen["id"] == message_id), None)
        if message is None:
            raise NotFoundError(say("You can see no such message at this table."))
        await self._rates.spend(rates.REPORTS, player_id)
        author = await self._players.find(message["player"]["id"])
        report_id = hashlib.sha256(f"{player_id} {room.id} {message_id}".encode()).hexdigest()[:12]
        what = message["channel"], message["text"], reason
        await self._database.write(
            conduct.add_report, conduct.Report(report_id, player_id, author.id, room.id, *what, self._now())
        )

    async def dismiss(self, report_id: str) -> None:
        if not (report_id.isalnum() and await self._database.write(conduct.dismiss_report, report_id)):
            raise NotFoundError(say("There is no such report."))

    async def mute(self, player_id: str, hours: float) -> None:
        await self._sanction(player_id, muted_until=self._now() + hours * rates.HOUR if hours else 0.0)

    async def ban(self, player_id: str, *, on: bool) -> None:
        await self._sanction(player_id, banned=on)

    async def close_table(self, table_id: str) -> None:
        await self._referee.submit(await self._tables.room(table_id), c.Close())
        await self._database.write(bulletins.post, bulletins.TABLE, table_id)

    async def _sanction(self, player_id: str, **values: object) -> None:
        def impose(connection: Connection, row: players.PlayerRow) -> None:
            conduct.sanction(connection, existing(connection, row.id).id, self._now(), **values)
            if values.get("banned"):
                seeks.withdraw(connection, row.id)
            bulletins.post(connection, bulletins.PLAYER, row.id)

        await self._database.write(impose, await self._players.find(player_id))
