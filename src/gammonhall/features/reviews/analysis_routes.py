"""The engine's opinion of any position."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field

from gammonhall.features.reviews.service import Reviews
from gammonhall.i18n.words import say
from gammonhall.rules import NotationError, parse_dice
from gammonhall.rules.errors import quoted
from gammonhall.rules.stakes import MAX_CUBE, MAX_MATCH, Cube, Stakes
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


async def _stakes(
    rules: NamedRules,
    cube: int | None = None,
    owner: Text = "",
    match_to: Annotated[int | None, Query(ge=1, le=MAX_MATCH)] = None,
    score: Text = "0-0",
    crawford: bool = False,
) -> Stakes:
    """The score is the first team's, then the second's, as in a record."""
    if cube is not None and not rules.has_cube:
        raise NotationError(say("This game is played without the cube."))
    if cube is not None and not (0 < cube <= MAX_CUBE and cube.bit_count() == 1):
        raise NotationError(say("The cube shows 1, 2, 4, 8, 16, 32 or 64."))
    if owner not in (rules.teams if cube and cube > 1 else [""]):
        raise NotationError(
            say("The cube is in the middle at 1. Above that it needs an owner: {teams}.", teams=", ".join(rules.teams))
        )
    held = Cube(cube, owner or None) if cube else None
    if match_to is None:
        return Stakes(cube=held)
    points = list(map(int, score.split("-"))) if re.fullmatch("[0-9]{1,2}-[0-9]{1,2}", score) else [match_to]
    if max(points) >= match_to:
        raise NotationError(say("{score} is not a score in a match to {points}.", score=quoted(score), points=match_to))
    if crawford and (cube != 1 or points.count(match_to - 1) != 1):
        raise NotationError(say("In the Crawford game the cube is at 1, and just one side needs one point (M5)."))
    return Stakes(match_to, dict(zip(rules.teams, points, strict=True)), held, crawford)


@router.get("")
async def opinion(
    rules: NamedRules,
    position: Text,
    stakes: Annotated[Stakes, Depends(_stakes)],
    viewer: Viewer,
    reviews: TheReviews,
    address: Address,
    dice: Text = "",
) -> Response:
    """The position's worth for the side on roll, whether to double and, given dice, every play, the best first."""
    roll = parse_dice(dice) if dice else None
    return answer(await reviews.position(rules.name, position, roll, stakes, viewer, address))


@router.post("/rollout")
async def rollout(rules: NamedRules, body: Rollout, viewer: Viewer, reviews: TheReviews, address: Address) -> Response:
    """One batch of games after each play, all on the same dice. Batches with different seeds can be averaged."""
    roll = parse_dice(body.dice)
    return answer(await reviews.rollout(rules.name, body.position, roll, body.plays, body.seed, viewer, address))
