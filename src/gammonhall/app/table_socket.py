"""A table's live socket: a snapshot, then changes; and the other way, commands and sketches."""

from collections.abc import Awaitable

from fastapi import APIRouter, WebSocket

from gammonhall.errors import UnidentifiedError
from gammonhall.play.arrivals import ON_THE_CLOCK, Arrival
from gammonhall.play.steps import STEPS
from gammonhall.table import commands as c
from gammonhall.table.values import Player
from gammonhall.table.view import Json
from gammonhall.web.http.callers import Address, TheCore, identify
from gammonhall.web.sockets.conversation import Conversation, accepted, unknown

router = APIRouter()

_TIMED = {name for name, model in c.PLAYERS_COMMANDS.items() if issubclass(model, ON_THE_CLOCK)}


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str, core: TheCore, address: Address) -> None:
    def hear(message: Json) -> Awaitable[Json | None]:
        kind = message["type"]
        if kind != "sketch" and kind not in c.PLAYERS_COMMANDS:
            return unknown(message)
        if identity is None:
            raise UnidentifiedError("This socket was opened without an identity, so it can only watch.")
        identity.check_not_banned()
        if kind == "sketch":
            return sketch(c.Sketch.model_validate(message), identity.player)
        command = c.PLAYERS_COMMANDS[kind].model_validate(message)
        if kind in _TIMED:
            return play(command, identity.player, core.runner.arrivals.note(table_id))
        return obey(command, identity.player)

    async def sketch(sketch: c.Sketch, player: Player) -> None:
        core.live.sketch(cached, player.id, sketch)

    async def play(command: c.Command, player: Player, arrival: Arrival) -> Json:
        with arrival as arrived:
            await core.runner.submit(cached, command, player, arrived=arrived)
        return {"type": "ack", "command_id": command.command_id}

    async def obey(command: c.Command, player: Player) -> Json:
        await core.tables.command(cached.id, command, player)
        return {"type": "ack", "command_id": command.command_id}

    steps = STEPS.get(socket.query_params.get("steps", ""))
    async with accepted(socket):
        identity = await identify(socket)
        cached = await core.tables.current(table_id)
        # The table is watched before its snapshot is made, so nothing can fall between the two.
        with core.live.watch(cached, identity.row if identity else None, address, steps) as feed:
            await Conversation(socket, core, feed, hear).run()
