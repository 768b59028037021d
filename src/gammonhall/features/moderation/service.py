"""Keeping it civil: players block and report, and the operator mutes, bans and closes tables."""

import hashlib
from collections.abc import Iterable
from functools import partial

from sqlalchemy import Connection

from gammonhall.errors import InvalidError, NotFoundError, TooManyError
from gammonhall.features.moderation import queries
from gammonhall.features.moderation.blocks import enforce_blocks
from gammonhall.i18n.durations import duration
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import BANNED, player_views
from gammonhall.runtime import rate_limits
from gammonhall.store import bulletins, news, players
from gammonhall.store.paging import listed
from gammonhall.table import commands as c
from gammonhall.table.limits import DAY
from gammonhall.table.view import Json

FORMER_PLAYERS_KEPT = 365 * DAY
MAX_BLOCKS = 500
MAX_MUTE_HOURS = 24 * 365 * 10


def blocked_players(connection: Connection, player_id: str) -> Json:
    """All on one page, since a table's page needs them all to hide their messages."""
    views = player_views(connection, queries.blocked_by(connection, player_id))
    return {"items": sorted(views.values(), key=lambda view: view["name"]), "next": None}


def _views(connection: Connection, ids: Iterable[str]) -> dict[str, Json]:
    """For the operator alone: with the names that are kept of deleted players."""
    views = player_views(connection, ids)
    former = queries.former_names(connection, views)
    return {player_id: {**view, "former_name": former.get(player_id)} for player_id, view in views.items()}


def open_reports(connection: Connection, after: str | None) -> Json:
    page = queries.open_reports(connection, after)
    views = _views(connection, (player for row in page.rows for player in (row.reporter_id, row.author_id)))
    return listed(
        page,
        lambda row: {
            **{key: getattr(row, key) for key in ("id", "at", "channel", "text", "reason")},
            **{"table": row.table_id, "reporter": views[row.reporter_id], "author": views[row.author_id]},
        },
    )


def sanctions_in_force(connection: Connection, now: float, after: str | None) -> Json:
    page = queries.in_force(connection, now, after)
    views = _views(connection, (row.player_id for row in page.rows))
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
        enforce_blocks(core)
        core.every(rate_limits.HOUR, self.forget_former)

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
        report = queries.Report(report_id, player_id, author.id, cached.id, *what, self._now())

        def add(connection: Connection) -> None:
            queries.add_report(connection, report)
            queries.tell_operators(connection)

        await self._database.write(add)

    async def dismiss(self, report_id: str) -> None:
        def remove(connection: Connection) -> None:
            if not (report_id.isalnum() and queries.dismiss_report(connection, report_id)):
                raise NotFoundError(say("There is no such report."))
            queries.tell_operators(connection)

        await self._database.write(remove)

    async def mute(self, player_id: str, hours: float) -> None:
        def impose(connection: Connection) -> None:
            now, seconds = self._now(), hours * rate_limits.HOUR
            row = _subject(connection, player_id)
            queries.sanction(connection, player_id, now, muted_until=now + seconds if hours else 0.0)
            if hours:
                text = say("The operator has muted you in all chats for {time}.", time=duration(seconds))
                news.send(connection, player_id, "muted", text, key="mute", until=now + seconds)
            elif row and row.muted_until > now:
                text = say("The operator has lifted your mute. You can write in chats again.")
                news.send(connection, player_id, "unmuted", text, key="mute")
            bulletins.post(connection, bulletins.PLAYER, player_id)
            queries.tell_operators(connection)

        await self._database.write(impose)

    async def ban(self, player_id: str, *, on: bool) -> None:
        def impose(connection: Connection) -> None:
            row = _subject(connection, player_id)
            if on and row and row.operator:
                raise InvalidError(say("{name} is an operator, and so cannot be banned.", name=row.name))
            queries.sanction(connection, player_id, self._now(), banned=on)
            if on:
                for hook in self._hooks.player_removed:
                    hook(connection, player_id)
                news.send(connection, player_id, "banned", BANNED, key="ban")
            elif row and row.banned:
                text = say("The operator has lifted your ban. You can play again.")
                news.send(connection, player_id, "unbanned", text, key="ban")
            queries.tell_operators(connection)

        await self._players.change(player_id, impose)

    async def close_table(self, table_id: str) -> None:
        cached = await self._tables.current(table_id)
        announce = partial(bulletins.post, kind=bulletins.TABLE, subject=table_id)
        await self._runner.submit(cached, c.Close(), on_condition=announce)

    async def knows(self, player_id: str) -> bool:
        return await self._database.read(_is_known, player_id)

    async def forget_former(self) -> None:
        await self._database.write(queries.forget_former, self._now() - FORMER_PLAYERS_KEPT)


def _is_known(connection: Connection, player_id: str) -> bool:
    return player_id.isalnum() and bool(
        players.by_id(connection, player_id) or queries.former_names(connection, [player_id])
    )


def _subject(connection: Connection, player_id: str) -> players.PlayerRow | None:
    """None for a deleted player whose name is still kept."""
    if not _is_known(connection, player_id):
        raise NotFoundError(say("There is no such player."))
    return players.by_id(connection, player_id, lock=True)
