"""The stated limits on what a client may send, and JSON answers with their messages translated."""

import re
from typing import Any

import msgspec
from fastapi import Response

from gammonhall.errors import InvalidError
from gammonhall.i18n.words import Text
from gammonhall.rules.records.lines import MAX_BYTES as MAX_RECORD
from gammonhall.web.http.language import in_callers_language

MAX_BODY = 16 * 1024
MAX_SOCKET_MESSAGE = 8 * 1024
MAX_NESTING = 8
RAW_BODIES = {"/api/reviews": MAX_RECORD}
"""Routes that take a file instead of JSON, with their limits."""

_STRING = re.compile(r'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(r"[][{}]")


def _plain(value: object) -> str:
    if isinstance(value, Text):
        return in_callers_language(value)
    raise NotImplementedError(type(value))


encoded = msgspec.json.Encoder(enc_hook=_plain).encode


def check_nesting(text: str) -> None:
    """Parsers recurse, so the depth is measured before one sees the text."""
    if text.count("[") + text.count("{") <= MAX_NESTING:
        return
    depth = 0
    for bracket in _BRACKET.findall(_STRING.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > MAX_NESTING:
            raise InvalidError(f"JSON may be nested {MAX_NESTING} levels deep.")


def answer(value: Any, status: int = 200) -> Response:
    return Response(encoded(value), status, media_type="application/json")
