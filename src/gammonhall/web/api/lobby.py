"""The lobby and quick pairing."""

from typing import Annotated

from fastapi import APIRouter, Query, Response, WebSocket

from gammonhall.service.lobby import tables_page
from gammonhall.service.pairing import SeekRequest
from gammonhall.web.callers import After, Somebody, TheHall, address_of, hall_of, identify
from gammonhall.web.payloads import answer
from gammonhall.web.sockets import Conversation, accepted

router = APIRouter(prefix="/api", tags=["lobby"])


@router.get("/lobby/open")
async def open_tables(hall: TheHall, after: After = None) -> Response:
    """Public tables with a free seat."""
    return answer(await hall.database.read(tables_page, "open", after))


@router.get("/lobby/playing")
async def games_to_watch(hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(tables_page, "playing", after))


@router.get("/lobby/online")
async def online(hall: TheHall, after: Annotated[str | None, Query(max_length=40)] = None) -> Response:
    return answer(await hall.lobby.online(after))


@router.websocket("/lobby/live")
async def live(socket: WebSocket) -> None:
    hall, address = await hall_of(socket), await address_of(socket)
    async with accepted(socket):
        identity = await identify(socket)
        with hall.lobby.watch(identity.row.id if identity and not identity.row.banned else None, address) as outlet:
            await Conversation(socket, hall, outlet).run()


@router.post("/seek", status_code=204, response_class=Response)
async def seek(body: SeekRequest, caller: Somebody, hall: TheHall) -> None:
    """Wait for a game on these terms, for as long as the lobby's socket is open."""
    await hall.pairing.seek(caller.player, body)
    hall.lobby.hurry()


@router.post("/seek/bots", status_code=204, response_class=Response)
async def accept_bots(caller: Somebody, hall: TheHall) -> None:
    await hall.pairing.accept_bots(caller.player)
    hall.lobby.hurry()


@router.delete("/seek", status_code=204, response_class=Response)
async def stop_seeking(caller: Somebody, hall: TheHall) -> None:
    await hall.pairing.withdraw(caller.player)
    hall.lobby.hurry()
