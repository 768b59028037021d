"""The lobby and quick pairing."""

from typing import Annotated

from fastapi import APIRouter, Query, Request, Response, WebSocket

from gammonhall.features.lobby.pairing import Pairing, SeekRequest
from gammonhall.features.lobby.service import Lobby, tables_page
from gammonhall.table.view.shapes import View
from gammonhall.web.http.callers import Address, Somebody, TheCore, identify, provided
from gammonhall.web.http.parameters import After
from gammonhall.web.http.payloads import answer
from gammonhall.web.rendering.render import render
from gammonhall.web.sockets.conversation import Conversation, accepted, asks_for

router = APIRouter(prefix="/api", tags=["lobby"])
pages = APIRouter(include_in_schema=False)

TheLobby = Annotated[Lobby, provided(Lobby)]
ThePairing = Annotated[Pairing, provided(Pairing)]


@router.get("/lobby/open")
async def open_tables(core: TheCore, after: After = None) -> Response:
    """Public tables with a free seat."""
    return answer(await core.database.read(tables_page, "open", after))


@router.get("/lobby/playing")
async def games_to_watch(core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(tables_page, "playing", after))


@router.get("/lobby/online")
async def online(lobby: TheLobby, after: Annotated[str | None, Query(max_length=40)] = None) -> Response:
    return answer(await lobby.online(after))


@router.get("/lobby/bots")
async def bots(lobby: TheLobby, after: Annotated[str | None, Query(max_length=40)] = None) -> Response:
    """The bot accounts whose programs are online, each with the games that it plays."""
    return answer(await lobby.bots.online(after))


@router.post("/ladder", status_code=201, response_model=View)
async def ladder(caller: Somebody, core: TheCore, lobby: TheLobby, address: Address) -> Response:
    """Start a rated game between the calling bot and another that is on the ladder."""
    table_id = await lobby.bots.start_ladder_game(caller.player, address)
    return answer(core.tables.view(await core.tables.current(table_id), caller.player.id), 201)


@router.websocket("/lobby/live")
async def live(socket: WebSocket, core: TheCore, lobby: TheLobby, address: Address) -> None:
    async with accepted(socket):
        identity = await identify(socket)
        viewer = identity.row.id if identity and not identity.row.banned else None
        with lobby.watch(viewer, address, differences=asks_for(socket, "differences")) as feed:
            await Conversation(socket, core, feed).run()


@router.post("/seek", status_code=204, response_class=Response)
async def seek(body: SeekRequest, caller: Somebody, pairing: ThePairing, lobby: TheLobby) -> None:
    """Wait for a game on these terms, for as long as the lobby's socket is open."""
    await pairing.seek(caller.player, body)
    lobby.hurry()


@router.post("/seek/bots", status_code=204, response_class=Response)
async def accept_bots(caller: Somebody, pairing: ThePairing, lobby: TheLobby) -> None:
    await pairing.accept_bots(caller.player)
    lobby.hurry()


@router.delete("/seek", status_code=204, response_class=Response)
async def stop_seeking(caller: Somebody, pairing: ThePairing, lobby: TheLobby) -> None:
    await pairing.withdraw(caller.player)
    lobby.hurry()


@router.delete("/seek/invitations/{player_id}", status_code=204, response_class=Response)
async def decline(player_id: str, caller: Somebody, pairing: ThePairing, lobby: TheLobby) -> None:
    """Decline this player's invitation to seek as a pair. Their seek ends, and they are told."""
    await pairing.decline(caller.player, player_id)
    lobby.hurry()


@pages.get("/lobby")
async def lobby_page(request: Request) -> Response:
    return render(request, "lobby/lobby.html")
