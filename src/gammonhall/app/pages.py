"""The front page and a table's page."""

from fastapi import APIRouter, Request, Response

from gammonhall.web.http.callers import TheCore
from gammonhall.web.rendering.render import render

router = APIRouter(include_in_schema=False)


@router.get("/")
async def home(request: Request) -> Response:
    return render(request, "home.html")


@router.get("/t/{table_id}")
async def table(request: Request, table_id: str, core: TheCore) -> Response:
    cached = await core.tables.current(table_id)
    table = cached.table
    return render(
        request,
        "table.html",
        table_id=cached.id,
        rules=table.rules,
        lineup=table.lineup,
        set_up=bool(table.setup.start),
    )
