"""The plainest WebSocket frames (RFC 6455, section 5.2), for the short cuts. Every other kind is the library's."""

import struct

from websockets.utils import apply_mask

_FINAL = _MASKED = 0x80
_WHOLE_TEXT = _FINAL | 1
_TWO_BYTES, _EIGHT_BYTES = 126, 127


def text_frame(text: bytes) -> bytes:
    """As a server sends it."""
    length = len(text)
    if length < _TWO_BYTES:
        return struct.pack("!BB", _WHOLE_TEXT, length) + text
    if length < 2**16:
        return struct.pack("!BBH", _WHOLE_TEXT, _TWO_BYTES, length) + text
    return struct.pack("!BBQ", _WHOLE_TEXT, _EIGHT_BYTES, length) + text


def ascii_text(data: bytes) -> str | None:
    """The message, if a client's data is exactly one frame of ASCII text."""
    start, end = _payload(data, 0)
    if end != len(data) or not start or data[0] != _WHOLE_TEXT:
        return None
    text = apply_mask(data[start:], data[start - 4 : start])
    return text.decode() if text.isascii() else None


def is_whole(data: bytes) -> bool:
    """Whether a client's data leaves neither a frame nor a message unfinished."""
    _, end = _payload(data, 0)
    while 0 < end < len(data):
        _, end = _payload(data, end)
    return end == len(data)


def _payload(data: bytes, at: int) -> tuple[int, int]:
    """Where it starts and ends, for a final, masked frame under 64 kB that begins here. Otherwise two zeros."""
    if len(data) < at + 6 or not data[at] & _FINAL or not _MASKED <= data[at + 1] <= _MASKED + _TWO_BYTES:
        return 0, 0
    length = data[at + 1] - _MASKED
    if length < _TWO_BYTES:
        return at + 6, at + 6 + length
    return at + 8, at + 8 + int.from_bytes(data[at + 2 : at + 4])
