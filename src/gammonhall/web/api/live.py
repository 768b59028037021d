"""A table's live socket: a snapshot, then changes; and the other way, commands and sketches."""

from fastapi import APIRouter, WebSocket

from gammonhall.service.errors import UnidentifiedError
from gammonhall.table import commands as c
from gammonhall.table.view import Json
from gammonhall.web.callers import address_of, hall_of, identify
from gammonhall.web.sockets import Conversation, accepted, asks_for, unknown

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    async def obey(message: Json) -> Json | None:
        kind = message["type"]
        if kind != "sketch" and kind not in c.PLAYERS_COMMANDS:
            await unknown(message)
        if identity is None:
            raise UnidentifiedError("This socket was opened without an identity, so it can only watch.")
        identity.check_not_banned()
        if kind == "sketch":
            hall.live.sketch(room, identity.row.id, c.Sketch.model_validate(message))
            return None
        command = c.PLAYERS_COMMANDS[kind].model_validate(message)
        await hall.tables.command(room.id, command, identity.player)
        return {"type": "ack", "command_id": command.command_id}

    hall, address = await hall_of(socket), await address_of(socket)
    steps = asks_for(socket, "steps")
    async with accepted(socket):
        identity = await identify(socket)
        room = await hall.tables.room(table_id)
        # The room is watched before its snapshot is made, so nothing can fall between the two.
        with hall.live.watch(room, identity.row.id if identity else None, address, steps=steps) as watcher:
            await Conversation(socket, hall, watcher, obey).run()
