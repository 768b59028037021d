"""What the routes of accounts have in common."""

from typing import Annotated

from fastapi import Depends, Request, Response
from pydantic import Field

from gammonhall.features.accounts.passwords import MAX_PASSWORD
from gammonhall.features.accounts.service import Accounts, Visitor, mark_of
from gammonhall.features.accounts.sessions import Session
from gammonhall.table.commands import Body
from gammonhall.web.http.callers import Address, provided, remember
from gammonhall.web.http.payloads import answer

MARKS_COOKIE = "gammonhall-known"
MAX_MARKS = 8

Password = Annotated[str, Field(max_length=MAX_PASSWORD)]


class Confirmed(Body):
    password: Password = ""


def welcome(request: Request, session: Session, status: int = 200, **more: object) -> Response:
    row = session.row
    response = answer({"id": row.id, "name": row.name, "token": session.token, **more}, status)
    remember(request, response, session.token)
    if mark := mark_of(row):
        marks = [mark, *(other for other in _marks(request) if other != mark and other.isalnum())]
        remember(request, response, ".".join(marks[:MAX_MARKS]), MARKS_COOKIE)
    return response


def _marks(request: Request) -> list[str]:
    return request.cookies.get(MARKS_COOKIE, "").encode("ascii", "ignore").decode().split(".")[:MAX_MARKS]


async def _visitor(request: Request, address: Address) -> Visitor:
    return Visitor(address, _marks(request))


TheAccounts = Annotated[Accounts, provided(Accounts)]
TheVisitor = Annotated[Visitor, Depends(_visitor)]
