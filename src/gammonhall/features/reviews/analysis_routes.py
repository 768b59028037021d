"""The engine's opinion of any position."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response
from pydantic import BaseModel, Field

from gammonhall.features.reviews.service import Reviews
from gammonhall.i18n.words import say
from gammonhall.rules import NotationError, parse_dice
from gammonhall.rules.pasted import read_situation
from gammonhall.rules.stakes import MAX_MATCH, Cube, Stakes, check_cube_value, not_a_score
from gammonhall.web.http.callers import Address, Viewer, provided
from gammonhall.web.http.parameters import NamedRules, Text
from gammonhall.web.http.payloads import answer

router = APIRouter(prefix="/api/analysis/{variant_name}", tags=["analysis"])

TheReviews = Annotated[Reviews, provided(Reviews)]

MAX_PLAYS = 4
MAX_PASTED = 2000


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
    held = None if cube is None else Cube(cube, owner or None)
    check_cube_value(held.value if held else 1)
    if owner not in (rules.teams if cube and cube > 1 else [""]):
        raise NotationError(
            say("The cube is in the middle at 1. Above that it needs an owner: {teams}.", teams=", ".join(rules.teams))
        )
    if match_to is None:
        return Stakes(cube=held)
    if not re.fullmatch("[0-9]{1,2}-[0-9]{1,2}", score):
        raise not_a_score(score, match_to)
    return Stakes(match_to, dict(zip(rules.teams, map(int, score.split("-")), strict=True)), held, crawford).checked()


def _parameters(stakes: Stakes) -> dict[str, str]:
    """As `_stakes` takes them."""
    told = {
        "cube": stakes.cube and stakes.cube.value,
        "owner": stakes.cube and stakes.cube.owner,
        "match_to": stakes.match_to,
        "score": "-".join(map(str, stakes.score.values())),
        "crawford": stakes.crawford and "true",
    }
    return {name: str(value) for name, value in told.items() if value}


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


@router.get("/write")
async def write(
    rules: NamedRules, position: Text, stakes: Annotated[Stakes, Depends(_stakes)], dice: Text = ""
) -> Response:
    """The position, dice and stakes as other programs write them."""
    board, roll = rules.parse(position), parse_dice(dice) if dice else None
    return answer(
        [{"name": it.name, "title": it.title, "text": it.write(board, roll, stakes)} for it in rules.notations]
    )


@router.get("/read")
async def read(rules: NamedRules, text: Annotated[str, Query(max_length=MAX_PASTED)]) -> Response:
    """The game, position, dice and stakes of a text in this game's notation, or in another program's for any game."""
    game, found = read_situation(rules, text)
    return answer(
        {
            "variant": game.name,
            "position": str(found.position),
            "dice": "".join(map(str, found.dice or ())),
            "stakes": found.stakes and _parameters(found.stakes),
            "notice": found.notice,
        }
    )


@router.get("/why")
async def why(
    rules: NamedRules,
    position: Text,
    dice: Text,
    play: Text,
    best: Text,
    stakes: Annotated[Stakes, Depends(_stakes)],
    viewer: Viewer,
    reviews: TheReviews,
    address: Address,
) -> Response:
    """Why `play` is worse than `best`, which is taken on trust."""
    return answer(await reviews.why(rules.name, position, parse_dice(dice), play, best, stakes, viewer, address))
