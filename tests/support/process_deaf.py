"""A client that never reads."""

import json
import socket

from websockets.frames import Frame, Opcode
from websockets.utils import generate_key

from tests.support.client import PATIENCE

# The refusal of an unknown message quotes its command_id, and a pong repeats its ping: each asks for 8 kB of answer.
MESSAGE = Frame(Opcode.TEXT, json.dumps({"type": "nothing", "command_id": "x" * 8000}).encode()).serialize(mask=True)
PINGS = Frame(Opcode.PING, b"x" * 125).serialize(mask=True) * 64


def never_reading(port, table, address="127.0.0.1"):
    """A socket at the table, with next to no room for what it is sent."""
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf.settimeout(PATIENCE)
    deaf.connect(("127.0.0.1", port))
    handshake = (
        f"GET /api/tables/{table}/live HTTP/1.1\r\nHost: 127.0.0.1\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
        f"Sec-WebSocket-Key: {generate_key()}\r\nSec-WebSocket-Version: 13\r\nX-Forwarded-For: {address}\r\n\r\n"
    )
    deaf.sendall(handshake.encode())
    deaf.recv(1, socket.MSG_PEEK)
    deaf.settimeout(2)
    return deaf


def pester(deaf, frames, times):
    """Send them again and again, and say whether the server stopped taking them."""
    try:
        for _ in range(times):
            deaf.sendall(frames)
    except OSError:
        return True
    return False
