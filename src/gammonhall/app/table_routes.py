"""Opening a table, looking at it, and its commands."""

import asyncio
from collections.abc import AsyncIterator
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request, Response
from fastapi.responses import PlainTextResponse

from gammonhall.analysis.tutor import blunder
from gammonhall.analysis.words import explained
from gammonhall.i18n.words import say
from gammonhall.play.arrivals import ON_THE_CLOCK
from gammonhall.rules.records.files import OWN, GameFile, check_format
from gammonhall.runtime.rate_limits import DOWNLOADS, MINUTE, Rate
from gammonhall.table import commands as c
from gammonhall.table.decision import Circumstances
from gammonhall.table.questions import for_the_tutor
from gammonhall.table.record import record_of
from gammonhall.table.view.shapes import View
from gammonhall.web.http.callers import Address, Anybody, Somebody, TheCore
from gammonhall.web.http.links import shareable
from gammonhall.web.http.parameters import Text
from gammonhall.web.http.payloads import answer

TUTORING = Rate(90, MINUTE, say("questions to the tutor by one player"))

router = APIRouter(prefix="/api/tables", tags=["tables"])


@router.post("", status_code=201, response_model=View)
async def open_table(body: c.OpenTable, caller: Somebody, core: TheCore, address: Address) -> Response:
    """Set a table up. If no seat is open or reserved, the game starts at once."""
    cached = await core.tables.open(body, caller.player, address)
    return answer(core.tables.view(cached, caller.player.id), 201)


@router.get("/{table_id}", response_model=View)
async def look(table_id: str, caller: Anybody, core: TheCore) -> Response:
    """The view for this caller; without identity, a spectator's."""
    return answer(core.tables.view(await core.tables.current(table_id), caller.player.id if caller else None))


@router.get("/{table_id}/record", response_class=PlainTextResponse)
async def record(
    table_id: str, core: TheCore, address: Address, extension: Annotated[Text, Query(alias="format")] = OWN
) -> Response:
    """The game so far, as a `.gmn` file. Another of its game's formats holds the match up to this game."""
    tables = [(await core.tables.current(table_id)).table]
    check_format(tables[0].rules, extension)
    if extension != OWN and (earlier := tables[0].setup.earlier):
        await core.rates.spend(DOWNLOADS, address, len(earlier))
        tables = [(await core.tables.current(past.id)).table for past in earlier] + tables
    text = await asyncio.to_thread(lambda: str(GameFile(extension, list(map(record_of, tables)))))
    name = f"{tables[-1].setup.id}.{extension}"
    return PlainTextResponse(text, headers={"Content-Disposition": f'attachment; filename="{name}"'})


@router.get("/{table_id}/invitation")
async def invitation(table_id: str, request: Request, core: TheCore) -> Response:
    """The table's link, also as a QR code, and whether only this machine can open it."""
    return answer(shareable(request, f"/t/{(await core.tables.current(table_id)).id}"))


@router.post("/{table_id}/tutor")
async def tutor(table_id: str, body: c.Intention, caller: Somebody, core: TheCore) -> Response:
    """Against bots: whether a play or a cube decision would be a blunder, and why. Nothing is played."""
    await core.rates.spend(TUTORING, caller.player.id)
    table = (await core.tables.current(table_id)).table
    asked, choice = for_the_tutor(table, body, Circumstances(core.now(), caller.player))
    await core.tables.allow_advice(table, caller.player)
    judged = await core.workers.advise(partial(blunder, asked, choice))
    found = judged and {"loss": judged.loss, "best": judged.best, **explained(asked.variant, judged.reasons)}
    return answer({"play": choice, "blunder": found})


async def _arrival(table_id: str, core: TheCore) -> AsyncIterator[float]:
    with core.runner.arrivals.note(table_id) as arrived:
        yield arrived


def _add_command(name: str, model: type[c.Command]) -> None:
    # Dependencies run in order, so the command is timed before its caller is looked up.
    async def timed(
        table_id: str, body: c.Command, arrived: Annotated[float, Depends(_arrival)], caller: Somebody, core: TheCore
    ) -> Response:
        cached = await core.tables.command(table_id, body, caller.player, arrived)
        return answer(core.tables.view(cached, caller.player.id))

    async def run(table_id: str, body: c.Command, caller: Somebody, core: TheCore) -> Response:
        cached = await core.tables.command(table_id, body, caller.player)
        return answer(core.tables.view(cached, caller.player.id))

    route = timed if issubclass(model, ON_THE_CLOCK) else run
    route.__annotations__["body"] = model
    router.post(f"/{{table_id}}/{name}", name=name, description=model.__doc__, response_model=View)(route)


# Routes are tried in order, and plays are the most frequent.
for _name, _model in ({"play": c.Play} | c.PLAYERS_COMMANDS).items():
    _add_command(_name, _model)
