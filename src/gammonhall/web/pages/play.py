"""The front page and a table's page."""

from fastapi import APIRouter, Request, Response

from gammonhall.web.callers import TheHall
from gammonhall.web.render import render

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home.html")


@router.get("/t/{table_id}")
async def table(request: Request, table_id: str, hall: TheHall) -> Response:
    room = await hall.tables.room(table_id)
    return render(request, "table.html", table_id=room.id, rules=room.table.rules)


@router.get("/claim")
async def claim(request: Request) -> Response:
    return render(request, "claim.html")
