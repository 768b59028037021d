"""Keeping it civil: players block and report, and the operator mutes, bans and closes tables."""

import hashlib

from sqlalchemy import Connection

from gammonhall.errors import InvalidError, NotFoundError, NotYoursError, TooManyError
from gammonhall.features.moderation import queries
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import existing, player_views
from gammonhall.runtime import rate_limits
from gammonhall.store import bulletins, players
from gammonhall.store.paging import listed
from gammonhall.table import commands as c
from gammonhall.table.state import Table
from gammonhall.table.values import Player
from gammonhall.table.view import Json

MAX_BLOCKS = 500
MAX_MUTE_HOURS = 24 * 365 * 10


def blocked_players(connection: Connection, player_id: str) -> Json:
    """All on one page, since a table's page needs them all to hide their messages."""
    views = player_views(connection, queries.blocked_by(connection, player_id))
    return {"items": sorted(views.values(), key=lambda view: view["name"]), "next": None}


def open_reports(connection: Connection, after: str | None) -> Json:
    page = queries.open_reports(connection, after)
    views = player_views(connection, (player for row in page.rows for player in (row.reporter_id, row.author_id)))
    return listed(
        page,
        lambda row: {
            **{key: getattr(row, key) for key in ("id", "at", "channel", "text", "reason")},
            **{"table": row.table_id, "reporter": views[row.reporter_id], "author": views[row.author_id]},
        },
    )


def sanctions_in_force(connection: Connection, now: float, after: str | None) -> Json:
    page = queries.in_force(connection, now, after)
    views = player_views(connection, (row.player_id for row in page.rows))
    return listed(
        page,
        lambda row: {
            "player": views[row.player_id],
            "banned": row.banned,
            "muted_until": row.muted_until if row.muted_until > now else None,
        },
    )


class Moderation:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._players = core.players
        self._tables = core.tables
        self._runner = core.runner
        self._rates = core.rates
        self._now = core.now
        self._hooks = core.hooks
        core.hooks.admitting.append(self._refuse_the_blocked)

    async def block(self, player_id: str, other_id: str, *, on: bool) -> None:
        def add(connection: Connection) -> None:
            if queries.count_blocks(connection, player_id) >= MAX_BLOCKS:
                raise TooManyError(say("One player can block {most} others.", most=MAX_BLOCKS))
            queries.block(connection, player_id, other_id)

        if (await self._players.find(other_id)).id == player_id:
            raise InvalidError(say("You cannot block yourself."))
        await self._rates.spend(rate_limits.OTHER_COMMANDS, player_id)
        await (self._database.write(add) if on else self._database.write(queries.unblock, player_id, other_id))

    async def report(self, player_id: str, table_id: str, message_id: str, reason: str) -> None:
        """The message is looked up in the reporter's own view, so only a reader can show it to the operator (T3)."""
        cached = await self._tables.current(table_id)
        message = next(
            (seen for seen in self._tables.view(cached, player_id)["chat"] if seen["id"] == message_id), None
        )
        if message is None:
            raise NotFoundError(say("You can see no such message at this table."))
        await self._rates.spend(rate_limits.REPORTS, player_id)
        author = await self._players.find(message["player"]["id"])
        report_id = hashlib.sha256(f"{player_id} {cached.id} {message_id}".encode()).hexdigest()[:12]
        what = message["channel"], message["text"], reason
        await self._database.write(
            queries.add_report, queries.Report(report_id, player_id, author.id, cached.id, *what, self._now())
        )

    async def dismiss(self, report_id: str) -> None:
        if not (report_id.isalnum() and await self._database.write(queries.dismiss_report, report_id)):
            raise NotFoundError(say("There is no such report."))

    async def mute(self, player_id: str, hours: float) -> None:
        await self._sanction(player_id, muted_until=self._now() + hours * rate_limits.HOUR if hours else 0.0)

    async def ban(self, player_id: str, *, on: bool) -> None:
        await self._sanction(player_id, banned=on)

    async def close_table(self, table_id: str) -> None:
        await self._runner.submit(await self._tables.current(table_id), c.Close())
        await self._database.write(bulletins.post, bulletins.TABLE, table_id)

    async def _refuse_the_blocked(self, table: Table, command: c.Command, player: Player) -> None:
        if player.id != table.setup.host.id and not table.seats_of(player.id):
            there = {table.setup.host.id, player.id, *(person.id for person in table.people.values())}
            if any(blocked == player.id for _, blocked in await self._database.read(queries.blocks_among, there)):
                raise NotYoursError(say("Somebody at this table has blocked you."))

    async def _sanction(self, player_id: str, **values: object) -> None:
        def impose(connection: Connection, row: players.PlayerRow) -> None:
            queries.sanction(connection, existing(connection, row.id).id, self._now(), **values)
            if values.get("banned"):
                for hook in self._hooks.player_removed:
                    hook(connection, row.id)
            bulletins.post(connection, bulletins.PLAYER, row.id)

        await self._database.write(impose, await self._players.find(player_id))
