"""Refusals as RFC 9457 problem documents, or as a page for a browser that asked for one."""

import json
import logging
import math
import time
from collections.abc import Iterable, Mapping
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel, ValidationError
from starlette.exceptions import HTTPException

from gammonhall.errors import InvalidError, NotFoundError, NotNowError, NotYoursError, TooManyError, UnidentifiedError
from gammonhall.i18n.words import Text, say
from gammonhall.rules import RulesError
from gammonhall.store.errors import UnavailableError
from gammonhall.store.paging import CursorError
from gammonhall.web.http.language import in_callers_language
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
        return status, describe(error.errors())
    if isinstance(error, UnavailableError):
        _warn_once(str(error), time.monotonic() // WARNING_SECONDS)
        return status, say("The database cannot be reached just now. Nothing is lost; try again in a moment.")
    return status, error.args[0]


@lru_cache(maxsize=16)
def _warn_once(cause: str, _period: float) -> None:
    """In an outage every page keeps sending its command again, and a line for each would flood the log."""
    logger.warning("Requests are refused, since the database failed: %s", cause)


def describe(faults: Iterable[Mapping[str, Any]]) -> str:
    """Pydantic's findings in one line: where, and what is wrong."""
    lines = []
    for fault in list(faults)[:3]:
        where = ".".join(str(part)[:40] for part in fault["loc"] if part not in ("body", "query", "path"))
        message = fault["msg"].removeprefix("Value error, ")
        cause = fault.get("ctx", {}).get("error")
        if isinstance(cause, ValueError) and isinstance(cause.args[0], Text):
            return cause.args[0]
        if fault["type"] == "json_invalid":
            where, message = "", f"The body is not valid JSON: {cause or message}"
        lines.append(f"{where}: {message}" if where else message)
    return "; ".join(lines) + "."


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
        status = 422 if error.status_code == 400 else error.status_code
        detail = say("There is nothing at this address.") if error.detail == "Not Found" else error.detail
        headers |= error.headers or {}
    else:
        status, detail = explain(error)
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    if status in (429, 503):
        headers.setdefault("Retry-After", str(math.ceil(getattr(error, "retry_after", None) or 1)))
    if "text/html" in request.headers.get("accept", "") and not request.scope["path"].startswith("/api/"):
        page = render(request, "problem.html", status=status, detail=in_callers_language(detail))
        page.status_code = status
        return page
    return problem(status, detail, headers)


async def _failed(request: Request, error: Exception) -> Response:
    return problem(500, say("The server failed at this request, and has logged why."))
