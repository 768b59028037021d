"""Practice, puzzles and a player's form, and their pages."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Path, Request, Response
from pydantic import BaseModel, Field

from gammonhall.features.coach import form, stock
from gammonhall.features.coach.practice import Practice
from gammonhall.features.coach.rated import RatedPuzzles
from gammonhall.i18n.words import say
from gammonhall.rules import VARIANTS, Rules
from gammonhall.runtime.rate_limits import MINUTE, Rate
from gammonhall.web.http.callers import Address, Anybody, Somebody, TheCore, Viewer, provided
from gammonhall.web.http.links import public_base
from gammonhall.web.http.parameters import NamedLineup, NamedRules
from gammonhall.web.http.payloads import answer
from gammonhall.web.rendering.render import render

ANSWERS = Rate(1200, MINUTE, say("answers to puzzles from one address"))

router = APIRouter(prefix="/api", tags=["practice"])
pages = APIRouter(include_in_schema=False)

ThePractice = Annotated[Practice, provided(Practice)]
ThePuzzles = Annotated[RatedPuzzles, provided(RatedPuzzles)]


async def _puzzle_id(puzzle_id: Annotated[str, Path()]) -> str:
    """Any other is simply not found, and PostgreSQL would refuse some."""
    return puzzle_id if puzzle_id.isascii() and puzzle_id.isalnum() else ""


async def _spend(core: TheCore, address: Address) -> None:
    await core.rates.spend(ANSWERS, address)


PuzzleId = Annotated[str, Depends(_puzzle_id)]


class Answer(BaseModel):
    answer: str | None = Field(max_length=200, description="A play, or a choice with the cube. Null gives up.")


@router.get("/players/{player_id}/form/{variant_name}")
async def players_form(player_id: str, lineup: NamedLineup, viewer: Viewer, core: TheCore) -> Response:
    """The error rate and grade over the latest analysed games, and the kinds of mistake, the costliest first."""
    player = await core.players.find(player_id)
    return answer(await core.database.read(form.of_player, player.id, lineup, viewer))


@router.get("/practice")
async def next_card(viewer: Viewer, practice: ThePractice) -> Response:
    """How many of the caller's own mistakes are due, and the next of them."""
    return answer(await practice.next(viewer))


@router.post("/practice/{puzzle_id}", dependencies=[Depends(_spend)])
async def answer_card(card_id: PuzzleId, body: Answer, me: Somebody, practice: ThePractice) -> Response:
    return answer(await practice.answer(me.row.id, card_id, body.answer))


@router.delete("/practice/{puzzle_id}", status_code=204, dependencies=[Depends(_spend)])
async def remove_card(card_id: PuzzleId, me: Somebody, practice: ThePractice) -> None:
    await practice.remove(me.row.id, card_id)


@router.get("/puzzles/{variant_name}")
async def next_puzzle(rules: NamedRules, viewer: Viewer, puzzles: ThePuzzles) -> Response:
    """One near the caller's rating that they have not tried."""
    return answer(await puzzles.next(rules, viewer))


@router.get("/puzzles/{variant_name}/daily")
async def daily_puzzle(rules: NamedRules, viewer: Viewer, puzzles: ThePuzzles) -> Response:
    return answer(await puzzles.daily(rules, viewer))


@router.get("/puzzles/{variant_name}/{puzzle_id}")
async def one_puzzle(rules: NamedRules, puzzle_id: PuzzleId, viewer: Viewer, puzzles: ThePuzzles) -> Response:
    return answer(await puzzles.get(rules, puzzle_id, viewer))


@router.post("/puzzles/{variant_name}/{puzzle_id}", dependencies=[Depends(_spend)])
async def answer_puzzle(
    rules: NamedRules, puzzle_id: PuzzleId, body: Answer, me: Anybody, puzzles: ThePuzzles
) -> Response:
    """A player's first answer is rated."""
    player_id = me.row.id if me and not me.row.banned else None
    return answer(await puzzles.answer(rules, puzzle_id, player_id, body.answer))


@pages.get("/practice")
async def practice_page(request: Request) -> Response:
    return _page(request, "practice")


@pages.get("/puzzles")
async def puzzles_page(request: Request) -> Response:
    return _page(request, "rated")


@pages.get("/puzzles/daily")
async def daily_page(request: Request) -> Response:
    return _page(request, "daily")


@pages.get("/puzzles/{variant_name}/{puzzle_id}")
async def puzzle_page(request: Request, rules: NamedRules, puzzle_id: PuzzleId, puzzles: ThePuzzles) -> Response:
    await puzzles.get(rules, puzzle_id, None)
    return _page(request, "rated", rules, puzzle_id)


def _page(request: Request, mode: str, rules: Rules[Any] | None = None, puzzle_id: str = "") -> Response:
    games = [game for game in VARIANTS.values() if stock.shipped(game.name)]
    return render(
        request, "puzzles.html", mode=mode, games=games, site=public_base(request)[0], rules=rules, puzzle_id=puzzle_id
    )
