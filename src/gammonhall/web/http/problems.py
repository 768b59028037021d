"""Refusals as RFC 9457 problem documents, or as a page for a browser that asked for one."""

import json
import logging
import math
import re
import time
from collections.abc import Mapping
from functools import lru_cache
from http import HTTPStatus
from typing import Any
from urllib.parse import quote

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import RedirectResponse
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from gammonhall.errors import InvalidError, NotFoundError, NotNowError, NotYoursError, TooManyError, UnidentifiedError
from gammonhall.i18n.words import Text, say
from gammonhall.rules import RulesError
from gammonhall.store.errors import UnavailableError
from gammonhall.store.paging import CursorError
from gammonhall.web.http.language import in_callers_language
from gammonhall.web.http.validation import describe
from gammonhall.web.rendering.render import render

MEDIA_TYPE = "application/problem+json"

STATUSES: dict[type[Exception], int] = {
    UnidentifiedError: 401,
    NotYoursError: 403,
    NotFoundError: 404,
    NotNowError: 409,
    InvalidError: 422,
    RulesError: 422,
    CursorError: 422,
    ValidationError: 422,
    RequestValidationError: 422,
    TooManyError: 429,
    UnavailableError: 503,
}
REFUSALS = tuple(STATUSES)
WARNING_SECONDS = 10
# The refusals that the framework makes by itself.
_FRAMEWORKS = {
    400: (422, say("The request cannot be read.")),
    404: (404, say("There is nothing at this address.")),
    405: (405, say("This address does not take this kind of request.")),
}

logger = logging.getLogger(__name__)


class Problem(BaseModel):
    type: str
    title: str
    status: int
    detail: str


DOCUMENTED: dict[int | str, dict[str, Any]] = {
    "default": {"description": "A refusal", "content": {MEDIA_TYPE: {"schema": Problem.model_json_schema()}}}
}


def explain(error: Exception) -> tuple[int, str]:
    """The status and the message for one of the REFUSALS."""
    status = next(status for kind, status in STATUSES.items() if isinstance(error, kind))
    if isinstance(error, ValidationError | RequestValidationError):
        return status, describe(error.errors()[0])
    if isinstance(error, UnavailableError):
        warn_now_and_then(f"Requests are refused, since the database failed: {error}")
        return status, say("The database cannot be reached just now. Nothing is lost; try again in a moment.")
    return status, error.args[0]


def warn_now_and_then(message: str) -> None:
    """Every page keeps trying again, and a line for each try would flood the log."""
    _warn_once(message, time.monotonic() // WARNING_SECONDS)


@lru_cache(maxsize=16)
def _warn_once(message: str, _period: float) -> None:
    logger.warning("%s", message)


def problem(status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    body = {"type": "about:blank", "title": HTTPStatus(status).phrase, "status": status}
    return Response(json.dumps({**body, "detail": in_callers_language(detail)}), status, headers, MEDIA_TYPE)


def install(app: FastAPI) -> None:
    for kind in (*REFUSALS, HTTPException):
        app.add_exception_handler(kind, _refused)
    app.add_exception_handler(Exception, _failed)


async def _refused(request: Request, error: Exception) -> Response:
    headers: dict[str, str] = {}
    if isinstance(error, HTTPException):
        status, detail = error.status_code, error.detail
        if status in _FRAMEWORKS and not isinstance(detail, Text):
            status, detail = _FRAMEWORKS[status]
        headers |= error.headers or {}
    else:
        status, detail = explain(error)
    if status == 404 and request.method == "GET" and (meant := _without_last_marks(request)):
        return RedirectResponse(meant, 308)
    if headers.get("Allow") == "GET":
        headers["Allow"] = "GET, HEAD"
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers.setdefault("Retry-After", str(math.ceil(getattr(error, "retry_after", None) or 1)))
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        page = render(request, "problem.html", status=status, detail=in_callers_language(detail))
        page.status_code = status
        return page
    return problem(status, detail, headers)


def _without_last_marks(request: Request) -> str | None:
    """A link that was copied from a sentence often takes a slash, a full stop or a bracket with it."""
    path, root = request.scope["path"], request.app.state.services.core.settings.root
    words = re.match(r".*[^\W_]", path, re.DOTALL)
    meant = words[0] if words else "/"
    if meant == path:
        return None
    # With two slashes in front, the address would be another site's.
    address = f"{root}/{'' if meant == root else quote(meant.lstrip('/'))}"
    query = request.scope["query_string"].decode("latin-1")
    return f"{address}?{query}" if query else address


async def _failed(request: Request, error: Exception) -> Response:
    return problem(500, say("The server failed at this request, and has logged why."))
