"""The list of tournaments, a tournament's page and its wall."""

from fastapi import APIRouter, Request, Response

from gammonhall.features.tournaments.model import MAX_ROUNDS, MAX_TITLE
from gammonhall.features.tournaments.routes import Named
from gammonhall.web.rendering.render import render

router = APIRouter(prefix="/tournaments", include_in_schema=False)

_LIMITS = {"rounds": MAX_ROUNDS, "title": MAX_TITLE}


@router.get("")
async def index(request: Request) -> Response:
    return render(request, "tournaments/index.html", most=_LIMITS)


@router.get("/{tournament_id}")
async def page(request: Request, tournament: Named) -> Response:
    return render(request, "tournaments/tournament.html", tournament=tournament, most=_LIMITS)


@router.get("/{tournament_id}/wall")
async def wall(request: Request, tournament: Named) -> Response:
    return render(request, "tournaments/wall.html", tournament=tournament)
