"""Guests, and the caller's own things."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from pydantic import Field

from gammonhall.features.accounts.guests import LINK_LIFE, Guests
from gammonhall.features.accounts.requests import welcome
from gammonhall.play.players import player_of
from gammonhall.rules.fair import commitment
from gammonhall.store.players import PlayerRow
from gammonhall.table.commands import Body
from gammonhall.table.text import Name
from gammonhall.table.view import Json
from gammonhall.table.view.public import player_view
from gammonhall.web.http.callers import Address, Anybody, Somebody, TheCore, provided
from gammonhall.web.http.links import shareable
from gammonhall.web.http.payloads import answer

router = APIRouter(prefix="/api", tags=["players"])

TheGuests = Annotated[Guests, provided(Guests)]


class Named(Body):
    name: Name


class LinkRequest(Body):
    table: Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")] | None = None


class Claim(Body):
    code: str = Field(max_length=100)


@router.post("/guests", status_code=201)
async def new_guest(body: Named, request: Request, guests: TheGuests, address: Address) -> Response:
    """Become a player. The answer has the `id`, `name` and `token`."""
    return welcome(request, await guests.new_guest(body.name, address), status=201)


@router.get("/me")
async def me(caller: Anybody, core: TheCore) -> Response:
    """Who the caller is, or null."""
    return answer(_described(caller.row, core.now()) if caller else None)


@router.patch("/me")
async def rename(body: Named, caller: Somebody, core: TheCore, guests: TheGuests) -> Response:
    return answer(_described(await guests.rename(caller.row, body.name), core.now()))


@router.post("/me/link")
async def private_link(body: LinkRequest, request: Request, caller: Somebody, guests: TheGuests) -> Response:
    """A link that makes another device this player, once."""
    code = await guests.new_link(caller)
    # After the #, the code reaches no proxy's log.
    link = shareable(request, f"/claim#{code}.{body.table}" if body.table else f"/claim#{code}")
    return answer({**link, "expires_in": LINK_LIFE})


@router.post("/me/claim")
async def claim(body: Claim, request: Request, guests: TheGuests, address: Address) -> Response:
    """Use a private link's code."""
    return welcome(request, await guests.claim(body.code, address))


def _described(row: PlayerRow, now: float) -> Json:
    return {
        **player_view(player_of(row)),
        "next_seed_hash": commitment(row.seed),
        "operator": row.operator,
        "banned": row.banned,
        "muted_until": row.muted_until if row.muted_until > now else None,
    }
