"""Replaying and analysing a game: a finished table's, or an uploaded record's."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Request, Response
from fastapi.responses import PlainTextResponse

from gammonhall.features.reviews.service import Reviews
from gammonhall.web.http.callers import Address, Viewer, provided
from gammonhall.web.http.parameters import Text
from gammonhall.web.http.payloads import answer

router = APIRouter(prefix="/api/reviews", tags=["reviews"])

TheReviews = Annotated[Reviews, provided(Reviews)]

_RECORD_BODY = {"requestBody": {"required": True, "content": {"text/plain": {"schema": {"type": "string"}}}}}


@router.post("", status_code=201, openapi_extra=_RECORD_BODY)
async def upload(request: Request, reviews: TheReviews, address: Address) -> Response:
    """Keep a record or another program's match, sent as the file's own bytes, and answer with its first game."""
    game = await reviews.games.with_its_match(await reviews.games.uploads.add(await request.body(), address), None)
    return answer(await asyncio.to_thread(game.outline), 201)


@router.get("/{review_id}")
async def game(review_id: str, viewer: Viewer, reviews: TheReviews) -> Response:
    """The game's turns, result, seeds and match. A finished table's review has the table's id."""
    return answer(await asyncio.to_thread((await reviews.games.with_its_match(review_id, viewer)).outline))


@router.get("/{review_id}/record", response_class=PlainTextResponse)
async def standard_record(review_id: str, reviews: TheReviews) -> Response:
    """The game as a `.gmn` file in standard form."""
    return PlainTextResponse(str((await reviews.games.get(review_id, None)).record))


@router.post("/{review_id}/analysis", status_code=202)
async def analyse(
    review_id: str, viewer: Viewer, reviews: TheReviews, address: Address, brief: bool = False
) -> Response:
    """Have the game analysed in the background, unless it has been."""
    return answer(await reviews.analyse(review_id, viewer, address, brief=brief), 202)


@router.get("/{review_id}/analysis")
async def analysis(
    review_id: str, viewer: Viewer, reviews: TheReviews, have: Text = "", brief: bool = False
) -> Response:
    """The analysis's progress, and its findings unless `have` is their version. `brief` gives only the totals."""
    return answer(await reviews.analysis(review_id, viewer, have, brief=brief))


@router.get("/{review_id}/turns/{turn}")
async def try_again(review_id: str, turn: int, play: Text, viewer: Viewer, reviews: TheReviews) -> Response:
    """What another play would have lost at this turn of an analysed game."""
    return answer(await reviews.tried(review_id, viewer, turn, play))
