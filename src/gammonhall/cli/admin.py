"""`gammonhall admin`: the operator's commands. They work whether or not the site is running."""

from __future__ import annotations

import asyncio
from collections.abc import Awaitable, Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gammonhall.cli.options import Data, Database, settings_from

if TYPE_CHECKING:
    from gammonhall.service.hall import Hall
    from gammonhall.store.players import PlayerRow

admin = typer.Typer(help="See reports, mute, ban, close a table, reset a password, appoint an operator.")

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An account's name, or a player's id.")]
Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]


@admin.command()
def reports(data: Data = None, database: Database = None) -> None:
    """List the reported messages."""
    from gammonhall.service.conduct import open_reports

    async def show(hall: Hall) -> None:
        page = await hall.database.read(open_reports, None)
        while True:
            for report in page["items"]:
                when, author = datetime.fromtimestamp(report["at"], UTC), report["author"]
                print(f"{report['id']}  {when:%Y-%m-%d %H:%M}  table {report['table']}, {report['channel']} chat")
                print(f"  {author['name']!r} ({author['id']}) wrote {report['text']!r}")
                print(f"  reported by {report['reporter']['name']!r}: {report['reason']!r}")
            if not page["next"]:
                return
            page = await hall.database.read(open_reports, page["next"])

    _run(data, database, show)


@admin.command()
def dismiss(report: str, data: Data = None, database: Database = None) -> None:
    """Take a report off the list."""
    _run(data, database, lambda hall: hall.conduct.dismiss(report))


@admin.command()
def mute(
    who: Who,
    hours: Annotated[int, typer.Option(min=0, max=87_600, help="0 lifts it.")] = 24,
    data: Data = None,
    database: Database = None,
) -> None:
    """Stop a player from writing in any chat."""
    _run_on(who, data, database, lambda hall, row: hall.conduct.mute(row.id, hours))


@admin.command()
def ban(who: Who, undo: Undo = False, data: Data = None, database: Database = None) -> None:
    """Stop a player from doing anything but watching."""
    _run_on(who, data, database, lambda hall, row: hall.conduct.ban(row.id, on=not undo))


@admin.command()
def close(table: str, data: Data = None, database: Database = None) -> None:
    """Call a table's game off."""
    _run(data, database, lambda hall: hall.conduct.close_table(table))


@admin.command()
def reset(who: Who, data: Data = None, database: Database = None) -> None:
    """Sign an account out everywhere, and print the one recovery code that sets its new password."""

    async def lock_out(hall: Hall, row: PlayerRow) -> None:
        print(await hall.accounts.reset(_account(row)))

    _run_on(who, data, database, lock_out)


@admin.command()
def operator(who: Who, undo: Undo = False, data: Data = None, database: Database = None) -> None:
    """Give an account the operator's page."""
    _run_on(who, data, database, lambda hall, row: hall.accounts.set_operator(_account(row), not undo))


def _account(row: PlayerRow) -> PlayerRow:
    if row.password is None:
        raise ValueError(f"{row.name!r} is a guest, with no account.")
    return row


def _run_on(
    who: str, data: Path | None, database: str | None, act: Callable[[Hall, PlayerRow], Awaitable[None]]
) -> None:
    from gammonhall.service.errors import NotFoundError

    async def find_and_act(hall: Hall) -> None:
        try:
            row = await hall.players.find(who)
        except NotFoundError:
            row = await hall.accounts.named(who)
        await act(hall, row)

    _run(data, database, find_and_act)


def _run(data: Path | None, database: str | None, act: Callable[[Hall], Awaitable[None]]) -> None:
    from gammonhall.service.hall import Hall
    from gammonhall.store.database import check_current
    from gammonhall.store.errors import UnavailableError
    from gammonhall.table.errors import RefusedError

    settings = settings_from(data=data, database=database)
    check_current(settings.url)

    async def in_hall() -> None:
        hall = Hall(settings)
        try:
            await act(hall)
        except (RefusedError, UnavailableError) as error:
            raise ValueError(str(error)) from None
        finally:
            await hall.close()

    asyncio.run(in_hall())
