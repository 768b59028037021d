"""Anybody who has a table's id can watch it, so ids cannot be guessed."""

import base64
import hashlib

ID_BYTES = 10


def table_id(entropy: bytes) -> str:
    return base64.b32encode(hashlib.sha256(entropy).digest()[:ID_BYTES]).decode().lower()
