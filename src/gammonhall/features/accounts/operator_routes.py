"""Becoming the first operator, taking a backup and exporting the public games."""

import asyncio
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import IO, Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from sqlalchemy import URL

from gammonhall.errors import NotNowError
from gammonhall.features.accounts import first_operator
from gammonhall.features.accounts.requests import Confirmed, TheAccounts
from gammonhall.features.reviews.export import gzipped, public_games
from gammonhall.i18n.words import say
from gammonhall.runtime import rate_limits
from gammonhall.store import players
from gammonhall.store.backup import back_up
from gammonhall.store.errors import UnusableError
from gammonhall.table.commands import Body
from gammonhall.web.http.callers import Address, Operator, Somebody, TheCore
from gammonhall.web.rendering.render import render

router = APIRouter(prefix="/operator")
pages = APIRouter()

CHUNK = 256 * 1024
EXPORTS = rate_limits.Rate(6, rate_limits.HOUR, say("exports of the public games"))


class Appointment(Body):
    code: Annotated[str, Field(max_length=100)]


@router.post("/first", status_code=204, response_class=Response)
async def become_first_operator(body: Appointment, caller: Somebody, accounts: TheAccounts, address: Address) -> None:
    """With the code from the link that the console shows while the site has no operator."""
    await accounts.become_first_operator(caller.row, body.code, address)


@router.post("/backup", response_class=Response)
async def backup(body: Confirmed, caller: Operator, accounts: TheAccounts, core: TheCore) -> Response:
    """The whole site, as `gammonhall backup` writes it."""
    await accounts.confirm(caller, body.password)
    await core.rates.spend(rate_limits.BACKUPS, "site")
    async with accounts.backing_up:
        file = await asyncio.to_thread(_backup_file, core.settings.url)
    headers = {
        "Content-Disposition": f'attachment; filename="gammonhall-{time.strftime("%Y-%m-%d-%H%M")}.backup"',
        "Content-Length": str(file.tell()),
    }
    return StreamingResponse(_chunks(file), headers=headers, media_type="application/gzip")


@router.get("/games", response_class=Response)
async def export_games(caller: Operator, core: TheCore) -> Response:
    """Every finished public game with its review, as gzipped JSON lines."""
    await core.rates.spend(EXPORTS, "site")
    headers = {"Content-Disposition": f'attachment; filename="gammonhall-games-{time.strftime("%Y-%m-%d")}.jsonl.gz"'}
    return StreamingResponse(gzipped(public_games(core.database)), headers=headers, media_type="application/gzip")


@pages.get(first_operator.PAGE)
async def first_operator_page(request: Request, core: TheCore) -> Response:
    return render(request, "operator/first.html", taken=bool(await core.database.read(players.operators)))


def _backup_file(url: URL) -> IO[bytes]:
    """Whole before any of it is sent, so that a failure is a refusal and a slow reader holds no transaction open."""
    file = tempfile.TemporaryFile()  # noqa: SIM115
    try:
        back_up(url, file)
        file.flush()
    except (OSError, UnusableError) as error:
        with suppress(OSError):
            file.close()
        raise NotNowError(say("The backup could not be made: {cause}", cause=str(error))) from None
    return file


def _chunks(file: IO[bytes]) -> Iterator[bytes]:
    with file:
        file.seek(0)
        while chunk := file.read(CHUNK):
            yield chunk
