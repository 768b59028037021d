"""Blocking and reporting, and the operator's answers to them."""

from fastapi import APIRouter, Response
from pydantic import Field

from gammonhall.service import conduct
from gammonhall.table.commands import Body
from gammonhall.table.text import MessageText
from gammonhall.web.callers import After, Operator, Somebody, SomebodyEvenIfBanned, TheHall
from gammonhall.web.payloads import answer

router = APIRouter(prefix="/api", tags=["conduct"])


class Report(Body):
    message: str = Field(max_length=40)
    reason: MessageText | None = None


class Mute(Body):
    hours: float = Field(ge=0, le=conduct.MAX_MUTE_HOURS)


class Ban(Body):
    on: bool


@router.get("/me/blocks")
async def blocked(caller: SomebodyEvenIfBanned, hall: TheHall) -> Response:
    return answer(await hall.database.read(conduct.blocked_players, caller.row.id))


@router.put("/me/blocks/{player_id}", status_code=204, response_class=Response)
async def block(player_id: str, caller: Somebody, hall: TheHall) -> None:
    await hall.conduct.block(caller.row.id, player_id, on=True)


@router.delete("/me/blocks/{player_id}", status_code=204, response_class=Response)
async def unblock(player_id: str, caller: Somebody, hall: TheHall) -> None:
    await hall.conduct.block(caller.row.id, player_id, on=False)


@router.post("/tables/{table_id}/report", status_code=204, response_class=Response)
async def report(table_id: str, body: Report, caller: Somebody, hall: TheHall) -> None:
    """Show one message to the operator."""
    await hall.conduct.report(caller.row.id, table_id, body.message, body.reason or "")


@router.get("/operator/reports")
async def reports(_: Operator, hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(conduct.open_reports, after))


@router.delete("/operator/reports/{report_id}", status_code=204, response_class=Response)
async def dismiss(report_id: str, _: Operator, hall: TheHall) -> None:
    await hall.conduct.dismiss(report_id)


@router.get("/operator/sanctions")
async def sanctions(_: Operator, hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(conduct.sanctions, hall.now(), after))


@router.post("/operator/players/{player_id}/mute", status_code=204, response_class=Response)
async def mute(player_id: str, body: Mute, _: Operator, hall: TheHall) -> None:
    await hall.conduct.mute(player_id, body.hours)


@router.post("/operator/players/{player_id}/ban", status_code=204, response_class=Response)
async def ban(player_id: str, body: Ban, _: Operator, hall: TheHall) -> None:
    await hall.conduct.ban(player_id, on=body.on)


@router.post("/operator/tables/{table_id}/close", status_code=204, response_class=Response)
async def close_table(table_id: str, _: Operator, hall: TheHall) -> None:
    """Call the game off."""
    await hall.conduct.close_table(table_id)
