"""A table's live socket: a snapshot, then changes; and the other way, commands and sketches."""

from collections.abc import Awaitable

from fastapi import APIRouter, WebSocket

from gammonhall.errors import UnidentifiedError
from gammonhall.play.arrivals import ON_THE_CLOCK, Arrival
from gammonhall.play.steps import STEPS
from gammonhall.table import commands as c
from gammonhall.table.view import Json
from gammonhall.web.http.callers import Address, TheCore, identify
from gammonhall.web.sockets.conversation import Conversation, accepted, unknown

router = APIRouter()

_TIMED = {name for name, model in c.PLAYERS_COMMANDS.items() if issubclass(model, ON_THE_CLOCK)}


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, core: TheCore, address: Address) -> None:
    def hear(message: Json) -> Awaitable[Json | None]:
        return play(message, core.runner.arrivals.note(table_id)) if message["type"] in _TIMED else obey(message)

    async def play(message: Json, arrival: Arrival) -> Json | None:
        with arrival as arrived:
            return await obey(message, arrived)

    async def obey(message: Json, arrived: float | None = None) -> Json | None:
        kind = message["type"]
        if kind != "sketch" and kind not in c.PLAYERS_COMMANDS:
            await unknown(message)
        if identity is None:
            raise UnidentifiedError("This socket was opened without an identity, so it can only watch.")
        identity.check_not_banned()
        if kind == "sketch":
            core.live.sketch(cached, identity.row.id, c.Sketch.model_validate(message))
            return None
        command = c.PLAYERS_COMMANDS[kind].model_validate(message)
        await core.tables.command(cached.id, command, identity.player, arrived)
        return {"type": "ack", "command_id": command.command_id}

    steps = STEPS.get(socket.query_params.get("steps", ""))
    async with accepted(socket):
        identity = await identify(socket)
        cached = await core.tables.current(table_id)
        # The table is watched before its snapshot is made, so nothing can fall between the two.
        with core.live.watch(cached, identity.row if identity else None, address, steps) as feed:
            await Conversation(socket, core, feed, hear).run()
