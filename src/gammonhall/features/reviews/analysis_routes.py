"""The engine's opinion of any position."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import BaseModel, Field

from gammonhall.features.reviews.service import Reviews
from gammonhall.rules import parse_dice
from gammonhall.web.http.callers import Address, Viewer, provided
from gammonhall.web.http.parameters import NamedRules, Text
from gammonhall.web.http.payloads import answer

router = APIRouter(prefix="/api/analysis/{variant_name}", tags=["analysis"])

TheReviews = Annotated[Reviews, provided(Reviews)]

MAX_PLAYS = 4


class Rollout(BaseModel):
    position: str = Field(max_length=300)
    dice: str = Field(max_length=10)
    plays: list[Annotated[str, Field(max_length=200)]] = Field(min_length=1, max_length=MAX_PLAYS)
    seed: int = Field(default=0, ge=0, lt=2**32)


@router.get("")
async def opinion(
    rules: NamedRules, position: Text, viewer: Viewer, reviews: TheReviews, address: Address, dice: Text = ""
) -> Response:
    """The position's worth for the side on roll and, given dice, every legal play, the best first."""
    roll = parse_dice(dice) if dice else None
    return answer(await reviews.position(rules.name, position, roll, viewer, address))


@router.post("/rollout")
async def rollout(rules: NamedRules, body: Rollout, viewer: Viewer, reviews: TheReviews, address: Address) -> Response:
    """One batch of games after each play, all on the same dice. Batches with different seeds can be averaged."""
    roll = parse_dice(body.dice)
    return answer(await reviews.rollout(rules.name, body.position, roll, body.plays, body.seed, viewer, address))
