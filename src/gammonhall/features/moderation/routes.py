"""Blocking and reporting, and the operator's answers to them."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from gammonhall.features.moderation.service import (
    MAX_MUTE_HOURS,
    Moderation,
    blocked_players,
    open_reports,
    sanctions_in_force,
)
from gammonhall.table.commands import Body
from gammonhall.table.text import MessageText
from gammonhall.web.http.callers import Operator, Somebody, SomebodyEvenIfBanned, TheCore, provided
from gammonhall.web.http.parameters import After
from gammonhall.web.http.payloads import answer
from gammonhall.web.rendering.render import render

router = APIRouter(prefix="/api", tags=["conduct"])
pages = APIRouter(include_in_schema=False)

TheModeration = Annotated[Moderation, provided(Moderation)]


class Report(Body):
    message: str = Field(max_length=40)
    reason: MessageText | None = None


class Mute(Body):
    hours: float = Field(ge=0, le=MAX_MUTE_HOURS)


class Ban(Body):
    on: bool


@router.get("/me/blocks")
async def blocked(caller: SomebodyEvenIfBanned, core: TheCore) -> Response:
    return answer(await core.database.read(blocked_players, caller.row.id))


@router.put("/me/blocks/{player_id}", status_code=204, response_class=Response)
async def block(player_id: str, caller: Somebody, moderation: TheModeration) -> None:
    await moderation.block(caller.row.id, player_id, on=True)


@router.delete("/me/blocks/{player_id}", status_code=204, response_class=Response)
async def unblock(player_id: str, caller: Somebody, moderation: TheModeration) -> None:
    await moderation.block(caller.row.id, player_id, on=False)


@router.post("/tables/{table_id}/report", status_code=204, response_class=Response)
async def report(table_id: str, body: Report, caller: Somebody, moderation: TheModeration) -> None:
    """Show one message to the operator."""
    await moderation.report(caller.row.id, table_id, body.message, body.reason or "")


@router.get("/operator/reports")
async def reports(_: Operator, core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(open_reports, after))


@router.delete("/operator/reports/{report_id}", status_code=204, response_class=Response)
async def dismiss(report_id: str, _: Operator, moderation: TheModeration) -> None:
    await moderation.dismiss(report_id)


@router.get("/operator/sanctions")
async def sanctions(_: Operator, core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(sanctions_in_force, core.now(), after))


@router.post("/operator/players/{player_id}/mute", status_code=204, response_class=Response)
async def mute(player_id: str, body: Mute, _: Operator, moderation: TheModeration) -> None:
    await moderation.mute(player_id, body.hours)


@router.post("/operator/players/{player_id}/ban", status_code=204, response_class=Response)
async def ban(player_id: str, body: Ban, _: Operator, moderation: TheModeration) -> None:
    await moderation.ban(player_id, on=body.on)


@router.post("/operator/tables/{table_id}/close", status_code=204, response_class=Response)
async def close_table(table_id: str, _: Operator, moderation: TheModeration) -> None:
    """Call the game off."""
    await moderation.close_table(table_id)


@pages.get("/operator")
async def operator_page(request: Request) -> Response:
    return render(request, "operator/operator.html")
