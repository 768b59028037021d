"""The yardstick: the site's web stack with no rules and no storage. One JSON message comes in and four go out."""

import socket
from collections import defaultdict
from contextlib import suppress

import msgspec
import uvicorn
from fastapi import FastAPI, WebSocket, WebSocketDisconnect

app = FastAPI()
_tables: defaultdict[str, list[WebSocket]] = defaultdict(list)


@app.websocket("/{table}")
async def relay(client: WebSocket, table: str) -> None:
    await client.accept()
    seats = _tables[table]
    seats.append(client)
    with suppress(WebSocketDisconnect):
        await client.send_text('{"type":"snapshot"}')
        while True:
            text = msgspec.json.encode(msgspec.json.decode(await client.receive_text())).decode()
            for seat in seats:
                await seat.send_text(text)
    seats.remove(client)


def configured() -> uvicorn.Config:
    return uvicorn.Config(app, ws="websockets-sansio", ws_per_message_deflate=False, log_config=None, access_log=False)


if __name__ == "__main__":
    listener = socket.create_server(("127.0.0.1", 0), backlog=4096)
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    print(f"The relay is at http://127.0.0.1:{listener.getsockname()[1]}/", flush=True)
    uvicorn.Server(configured()).run([listener])
