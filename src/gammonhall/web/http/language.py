"""The language of the request in hand: the visitor's setting, or else their browser's."""

import re
from contextvars import ContextVar

from starlette.requests import HTTPConnection

from gammonhall.i18n.languages import DEFAULT, LANGUAGES, translated

COOKIE = "language"

language: ContextVar[str] = ContextVar("language", default=DEFAULT)

_RANGE = re.compile(r"\s*([a-z]+)[a-z0-9-]*\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?\s*")


def chosen_language(connection: HTTPConnection) -> str:
    if (setting := connection.cookies.get(COOKIE)) in LANGUAGES:
        return str(setting)
    ranges = filter(None, map(_RANGE.fullmatch, connection.headers.get("accept-language", "").lower().split(",")))
    wanted = [(float(match[2] or 1), match[1]) for match in ranges if match[1] in LANGUAGES]
    weight, best = max(wanted, key=lambda choice: choice[0], default=(0.0, DEFAULT))
    return best if weight else DEFAULT


def language_headers() -> dict[str, str]:
    return {"Content-Language": language.get(), "Vary": "Accept-Language, Cookie"}


def in_callers_language(text: str) -> str:
    return translated(text, language.get())
