"""A table's live socket: a snapshot, then changes; and the other way, commands, sketches and pings."""

import asyncio
import time
from contextlib import suppress
from typing import Any

import msgspec
from fastapi import APIRouter, WebSocket, WebSocketDisconnect

from gammonhall.rules.errors import quoted
from gammonhall.service.errors import UnidentifiedError
from gammonhall.service.hall import Hall
from gammonhall.service.room import Watcher
from gammonhall.table import commands as c
from gammonhall.table.errors import InvalidError, TooManyError
from gammonhall.table.values import Player
from gammonhall.table.view import Json
from gammonhall.web.callers import address_of, hall_of, identify
from gammonhall.web.payloads import check_nesting, encoded
from gammonhall.web.problems import REFUSALS, explain

MESSAGES, MESSAGES_SECONDS = 300, 10

router = APIRouter()


@router.websocket("/api/tables/{table_id}/live")
async def live(socket: WebSocket, table_id: str) -> None:
    hall, address = await hall_of(socket), await address_of(socket)
    steps = socket.query_params.get("steps") in ("true", "1")
    with suppress(WebSocketDisconnect):
        await socket.accept()
        try:
            identity = await identify(socket)
            player = identity.player if identity else None
            room = await hall.tables.room(table_id)
            # The room is watched before its snapshot is made, so nothing can fall between the two.
            with hall.live.watch(room, player.id if player else None, address, steps=steps) as watcher:
                await _Conversation(socket, hall, watcher, player).run()
        except REFUSALS as error:
            status, detail = explain(error)
            await socket.close(4000 + status, detail.encode("ascii", "replace")[:120].decode())


class _Conversation:
    def __init__(self, socket: WebSocket, hall: Hall, watcher: Watcher, player: Player | None) -> None:
        self._socket = socket
        self._hall = hall
        self._watcher = watcher
        self._player = player
        self._window_ends = 0.0
        self._heard = 0

    async def run(self) -> None:
        speaking = asyncio.create_task(self._speak())
        try:
            while (frame := await self._socket.receive())["type"] == "websocket.receive":
                reply = await self._handle(frame.get("text"))
                if speaking.done() or (reply and not self._watcher.reply(reply)):
                    return
        finally:
            speaking.cancel()

    async def _speak(self) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):
            while True:
                for message in await self._watcher.messages():
                    await self._socket.send({"type": "websocket.send", "text": encoded(message)})

    async def _handle(self, text: str | None) -> Json | None:
        command_id = None
        try:
            message = _parsed(text)
            command_id = message.get("command_id") if isinstance(message.get("command_id"), str) else None
            self._count()
            return await self._obey(message)
        except REFUSALS as error:
            status, detail = explain(error)
            return {"type": "problem", "command_id": command_id, "status": status, "detail": detail}

    async def _obey(self, message: Json) -> Json | None:
        kind, room = message["type"], self._watcher.room
        if kind == "ping":
            return {"type": "pong", "database": self._hall.pulse.is_up}
        if kind != "sketch" and kind not in c.PLAYERS_COMMANDS:
            raise InvalidError(f"There is no message of type {quoted(kind)}.")
        if self._player is None:
            raise UnidentifiedError("This socket was opened without an identity, so it can only watch.")
        if kind == "sketch":
            self._hall.live.sketch(room, self._player.id, c.Sketch.model_validate(message))
            return None
        command = c.PLAYERS_COMMANDS[kind].model_validate(message)
        await self._hall.tables.command(room.id, command, self._player)
        return {"type": "ack", "command_id": command.command_id}

    def _count(self) -> None:
        if not self._hall.rates.enforced:
            return
        now = time.monotonic()
        if now >= self._window_ends:
            self._window_ends, self._heard = now + MESSAGES_SECONDS, 0
        self._heard += 1
        if self._heard > MESSAGES:
            raise TooManyError(f"The limit is {MESSAGES} messages on one socket in {MESSAGES_SECONDS} s.")


def _parsed(text: str | None) -> Json:
    if text is None:
        raise InvalidError("Messages are JSON text, not binary.")
    check_nesting(text)
    try:
        message: Any = msgspec.json.decode(text)
    except msgspec.MsgspecError as error:
        raise InvalidError(f"The message is not valid JSON: {error}.") from None
    if not isinstance(message, dict) or not isinstance(message.get("type"), str):
        raise InvalidError("A message is a JSON object with a `type`.")
    return message
