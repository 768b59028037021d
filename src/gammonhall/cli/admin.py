"""`gammonhall admin`: the operator's commands. They work whether or not the site is running."""

from __future__ import annotations

import asyncio
import gzip
import sys
from collections.abc import Awaitable, Callable
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gammonhall.cli.options import Data, Database, settings_from

if TYPE_CHECKING:
    from gammonhall.app.services import Services
    from gammonhall.store.players import PlayerRow

admin = typer.Typer(help="See reports, mute, ban, close a table, reset a password, appoint an operator, export games.")

Who = Annotated[str, typer.Argument(metavar="PLAYER", help="An account's name, or a player's id.")]
Undo = Annotated[bool, typer.Option("--undo", help="Take it back.")]


@admin.command()
def reports(data: Data = None, database: Database = None) -> None:
    """List the reported messages."""
    from gammonhall.features.moderation.service import open_reports

    async def show(services: Services) -> None:
        page = await services.core.database.read(open_reports, None)
        while True:
            for report in page["items"]:
                when, author = datetime.fromtimestamp(report["at"], UTC), report["author"]
                print(f"{report['id']}  {when:%Y-%m-%d %H:%M}  table {report['table']}, {report['channel']} chat")
                print(f"  {author['former_name'] or author['name']!r} ({author['id']}) wrote {report['text']!r}")
                print(f"  reported by {report['reporter']['name']!r}: {report['reason']!r}")
            if not page["next"]:
                return
            page = await services.core.database.read(open_reports, page["next"])

    _run(data, database, show)


@admin.command()
def dismiss(report: str, data: Data = None, database: Database = None) -> None:
    """Take a report off the list."""
    _run(data, database, lambda services: services.moderation.dismiss(report))


@admin.command()
def mute(
    who: Who,
    hours: Annotated[int, typer.Option(min=0, max=87_600, help="0 lifts it.")] = 24,
    data: Data = None,
    database: Database = None,
) -> None:
    """Stop a player from writing in any chat."""
    _run_on(who, data, database, lambda services, row: services.moderation.mute(row.id, hours))


@admin.command()
def ban(who: Who, undo: Undo = False, data: Data = None, database: Database = None) -> None:
    """Stop a player from doing anything but watching."""

    async def impose(services: Services) -> None:
        await services.moderation.ban(await _id_of(services, who), on=not undo)

    _run(data, database, impose)


@admin.command()
def close(table: str, data: Data = None, database: Database = None) -> None:
    """Call a table's game off."""
    _run(data, database, lambda services: services.moderation.close_table(table))


@admin.command()
def reset(who: Who, data: Data = None, database: Database = None) -> None:
    """Sign an account out, and print a recovery code. Only that code can then set its new password."""

    async def lock_out(services: Services, row: PlayerRow) -> None:
        print(await services.accounts.reset(_account(row)))

    _run_on(who, data, database, lock_out)


@admin.command()
def operator(who: Who, undo: Undo = False, data: Data = None, database: Database = None) -> None:
    """Give an account the operator's page."""
    _run_on(who, data, database, lambda services, row: services.accounts.set_operator(_account(row), not undo))


def _account(row: PlayerRow) -> PlayerRow:
    if row.password is None:
        raise ValueError(f"{row.name!r} is a guest, with no account.")
    return row


async def _id_of(services: Services, who: str) -> str:
    """An id comes first, or somebody could take another's id for a name and be mistaken for them."""
    return who if await services.moderation.knows(who) else (await services.accounts.named(who)).id


def _run_on(
    who: str, data: Path | None, database: str | None, act: Callable[[Services, PlayerRow], Awaitable[None]]
) -> None:
    async def find_and_act(services: Services) -> None:
        await act(services, await services.core.players.find(await _id_of(services, who)))

    _run(data, database, find_and_act)


@admin.command()
def export(
    file: Annotated[
        Path, typer.Argument(help="Where to write them, gzipped if it ends in .gz; - for standard output.")
    ],
    data: Data = None,
    database: Database = None,
) -> None:
    """Write every finished public game as JSON lines. Each comes with its review, if it has one."""
    from gammonhall.features.reviews.export import public_games

    async def write(services: Services) -> None:
        games, opener = 0, gzip.open if file.suffix == ".gz" else open
        with nullcontext(sys.stdout.buffer) if str(file) == "-" else opener(file, "wb") as target:
            async for line in public_games(services.core.database):
                target.write(line)
                games += 1
        print(f"Games exported: {games:,}.", file=sys.stderr)

    _run(data, database, write)


def _run(data: Path | None, database: str | None, act: Callable[[Services], Awaitable[None]]) -> None:
    from gammonhall.app.services import Services
    from gammonhall.errors import RefusedError
    from gammonhall.store.database import check_current
    from gammonhall.store.errors import UnavailableError

    settings = settings_from(data=data, database=database)
    check_current(settings.url)

    async def with_services() -> None:
        services = Services(settings)
        try:
            await act(services)
        except (RefusedError, UnavailableError) as error:
            raise ValueError(str(error)) from None
        finally:
            await services.core.close()

    asyncio.run(with_services())
