"""The statistics of the site's dice."""

from typing import Annotated

from fastapi import APIRouter, Request, Response

from gammonhall.features.dice_stats.service import DiceStats
from gammonhall.web.http.callers import Address, Viewer, provided
from gammonhall.web.http.parameters import Text
from gammonhall.web.http.payloads import answer
from gammonhall.web.rendering.render import render

router = APIRouter(tags=["dice"])

TheDiceStats = Annotated[DiceStats, provided(DiceStats)]


@router.get("/api/dice")
async def statistics(viewer: Viewer, dice_stats: TheDiceStats, address: Address, player: Text = "") -> Response:
    """Faces, doubles and runs of doubles: of all people, of the bots, and of one player (by default the caller)."""
    return answer(await dice_stats.summary(player or viewer, address))


@router.get("/dice", include_in_schema=False)
async def page(
    request: Request, viewer: Viewer, dice_stats: TheDiceStats, address: Address, player: Text = ""
) -> Response:
    summary = await dice_stats.summary(player or viewer, address)
    return render(request, "review/dice.html", viewer=viewer, **summary)
