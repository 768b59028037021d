"""Guests, and the caller's own things."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from gammonhall.rules.fair import commitment
from gammonhall.service.players import LINK_LIFE, player_of
from gammonhall.store.players import PlayerRow
from gammonhall.table.commands import Body
from gammonhall.table.text import Name
from gammonhall.table.values import Player
from gammonhall.table.view import Json
from gammonhall.table.view.public import player_view
from gammonhall.web.callers import Address, Anybody, Somebody, SomebodyEvenIfBanned, TheHall, remember
from gammonhall.web.links import shareable
from gammonhall.web.payloads import answer

router = APIRouter(prefix="/api", tags=["players"])


class Named(Body):
    name: Name


class LinkRequest(Body):
    table: Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")] | None = None


class Claim(Body):
    code: str = Field(max_length=100)


@router.post("/guests", status_code=201)
async def new_guest(body: Named, request: Request, hall: TheHall, address: Address) -> Response:
    """Become a player. The answer has the `id`, `name` and `token`."""
    return welcome(request, *await hall.players.new_guest(body.name, address), status=201)


@router.get("/me")
async def me(caller: Anybody, hall: TheHall) -> Response:
    """Who the caller is, or null."""
    return answer(_described(caller.row, hall.now()) if caller else None)


@router.patch("/me")
async def rename(body: Named, caller: Somebody, hall: TheHall) -> Response:
    return answer(_described(await hall.players.rename(caller.row, body.name), hall.now()))


@router.get("/me/tables")
async def my_tables(caller: SomebodyEvenIfBanned, hall: TheHall) -> Response:
    """The caller's unfinished tables, then the latest finished ones."""
    return answer(await hall.tables.of_player(caller.player.id))


@router.post("/me/link")
async def private_link(
    body: LinkRequest, request: Request, caller: Somebody, hall: TheHall, address: Address
) -> Response:
    """A link that makes another device this player, once."""
    code = await hall.players.new_link(caller, address)
    # After the #, the code reaches no proxy's log.
    link = shareable(request, f"/claim#{code}.{body.table}" if body.table else f"/claim#{code}")
    return answer({**link, "expires_in": LINK_LIFE})


@router.post("/me/claim")
async def claim(body: Claim, request: Request, hall: TheHall, address: Address) -> Response:
    """Use a private link's code."""
    return welcome(request, *await hall.players.claim(body.code, address))


def welcome(request: Request, player: Player, token: str, status: int = 200, **more: object) -> Response:
    response = answer({"id": player.id, "name": player.name, "token": token, **more}, status)
    remember(request, response, token)
    return response


def _described(row: PlayerRow, now: float) -> Json:
    return {
        **player_view(player_of(row)),
        "next_seed_hash": commitment(row.seed),
        "operator": row.operator,
        "banned": row.banned,
        "muted_until": row.muted_until if row.muted_until > now else None,
    }
