"""The statistics of the site's dice."""

from fastapi import APIRouter, Response

from gammonhall.web.api.review import Viewer
from gammonhall.web.api.rules import Text
from gammonhall.web.callers import Address, TheHall
from gammonhall.web.payloads import answer

router = APIRouter(tags=["dice"])


@router.get("/api/dice")
async def statistics(viewer: Viewer, hall: TheHall, address: Address, player: Text = "") -> Response:
    """Faces, doubles and runs of doubles: of all people, of the bots, and of one player (by default the caller)."""
    return answer(await hall.dice_stats.summary(player or viewer, address))
