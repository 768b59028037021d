"""The hall's pages. Each is a frame that its script fills from the API, which alone decides who may see what."""

from fastapi import APIRouter, Request, Response

from gammonhall.web.api.rules import Text, named_rules
from gammonhall.web.callers import TheHall
from gammonhall.web.render import render

router = APIRouter(include_in_schema=False)


@router.get("/lobby")
async def lobby(request: Request) -> Response:
    return render(request, "lobby/lobby.html")


@router.get("/sign-up")
async def sign_up(request: Request) -> Response:
    return render(request, "account/sign_up.html")


@router.get("/sign-in")
async def sign_in(request: Request) -> Response:
    return render(request, "account/sign_in.html")


@router.get("/recover")
async def recover(request: Request) -> Response:
    return render(request, "account/recover.html")


@router.get("/account")
async def account(request: Request) -> Response:
    return render(request, "account/account.html")


@router.get("/leaderboard")
async def leaderboard(request: Request, variant: Text = "team-gammon") -> Response:
    await named_rules(variant)
    return render(request, "profile/leaderboard.html", variant=variant)


@router.get("/players/{player_id}")
async def profile(request: Request, player_id: str, hall: TheHall) -> Response:
    player = await hall.players.find(player_id)
    return render(request, "profile/profile.html", player_id=player.id, name=player.name)


@router.get("/operator")
async def operator(request: Request) -> Response:
    return render(request, "operator/operator.html")
