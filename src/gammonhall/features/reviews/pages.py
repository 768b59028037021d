"""The pages for looking back: a game's review, the upload and the analysis board."""

from contextlib import suppress
from typing import Annotated

import msgspec
from fastapi import APIRouter, Request, Response

from gammonhall.features.reviews.service import Reviews
from gammonhall.features.reviews.uploads import KEPT_DAYS, is_upload
from gammonhall.rules import DEFAULT, RulesError
from gammonhall.rules.records.lines import MAX_BYTES
from gammonhall.rules.records.record import Record, RecordedTurn
from gammonhall.store import listings
from gammonhall.web.http.callers import TheCore, Viewer, provided
from gammonhall.web.http.parameters import Text, named_rules
from gammonhall.web.rendering.render import render

router = APIRouter(include_in_schema=False)

TheReviews = Annotated[Reviews, provided(Reviews)]

_START = DEFAULT.parse(DEFAULT.openings[0])
_EXAMPLE = str(Record(DEFAULT, _START, (RecordedTurn((6, 4), DEFAULT.legal_plays(_START, (6, 4))[0]),)))


@router.get("/t/{review_id}/review")
@router.get("/review/{review_id}")
async def review(request: Request, review_id: str, reviews: TheReviews) -> Response:
    game = await reviews.games.with_its_match(review_id, None)
    return render(
        request,
        "review/game.html",
        id=game.id,
        rules=game.record.rules,
        at_table=not is_upload(game.id),
        in_match=bool(game.match),
        set_up="SetUp" in game.record.tags,
    )


@router.get("/review")
async def upload(request: Request, viewer: Viewer, core: TheCore) -> Response:
    listed = await core.database.read(listings.of_player, viewer, (0, 20)) if viewer else []
    tables = [msgspec.json.decode(summary) for _, summary in listed]
    games = [table for table in tables if table["result"] and table["result"]["reason"] != "aborted"]
    return render(
        request,
        "review/upload.html",
        games=games,
        viewer=viewer,
        example=_EXAMPLE,
        max_bytes=MAX_BYTES,
        kept_days=KEPT_DAYS,
    )


@router.get("/analysis")
async def analysis(request: Request, variant: Text = DEFAULT.name, position: str = "") -> Response:
    rules = await named_rules(variant)
    shown = opening = rules.parse(rules.openings[0])
    # The page itself says what is wrong with a position, and lets it be mended.
    with suppress(RulesError):
        shown = rules.parse(position)
    team = rules.team_of(rules.roller(shown))
    return render(request, "review/analysis.html", rules=rules, opening=str(opening), team=team)
