"""Ratings, leaderboards and what a player's page shows."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response

from gammonhall.features.ratings import profiles
from gammonhall.features.ratings.queries import AMONG_BOTS
from gammonhall.features.ratings.records import records_of
from gammonhall.play.players import player_of
from gammonhall.rules import DEFAULT, VARIANTS
from gammonhall.rules.lineup import lineups
from gammonhall.store.players import PlayerRow
from gammonhall.table.view.public import player_view
from gammonhall.web.http.callers import Address, TheCore, Viewer
from gammonhall.web.http.downloads import download
from gammonhall.web.http.parameters import After, Text, named_lineup
from gammonhall.web.http.payloads import answer
from gammonhall.web.rendering.render import render

router = APIRouter(prefix="/api", tags=["profiles"])
pages = APIRouter(include_in_schema=False)


async def _subject(player_id: str, core: TheCore) -> PlayerRow:
    return await core.players.find(player_id)


async def _counted(variant_name: str) -> str:
    """A game or its doubles, among people or among bot accounts."""
    name = variant_name.removesuffix(AMONG_BOTS)
    return (await named_lineup(name)).name + variant_name.removeprefix(name)


Subject = Annotated[PlayerRow, Depends(_subject)]
Counted = Annotated[str, Depends(_counted)]


@router.get("/tables/{table_id}/ratings")
async def table_ratings(table_id: str, core: TheCore) -> Response:
    """The players' ratings at a rated table, and once it is over, their changes."""
    return answer(await core.database.read(profiles.table_ratings, (await core.tables.current(table_id)).table))


@router.get("/leaderboards/{variant_name}")
async def leaderboard(variant: Counted, core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(profiles.leaderboard, variant, after))


@router.get("/players/{player_id}")
async def profile(row: Subject, viewer: Viewer, core: TheCore) -> Response:
    standings = await core.database.read(profiles.standings_of, row.id)
    online = row.id == viewer or row.id in core.presence.online
    return answer({**player_view(player_of(row)), "since": row.created, "online": online, "standings": standings})


@router.get("/players/{player_id}/games")
async def games(row: Subject, viewer: Viewer, core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(profiles.games, row.id, after, viewer))


@router.get("/players/{player_id}/ratings/{variant_name}")
async def rating_history(row: Subject, variant: Counted, core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(profiles.ratings, row.id, variant, after))


@router.get("/players/{player_id}/partners")
async def partners(row: Subject, core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(profiles.partners, row.id, after))


@router.get("/players/{player_id}/errors/{variant_name}")
async def error_rates(row: Subject, variant: Counted, viewer: Viewer, core: TheCore, after: After = None) -> Response:
    return answer(await core.database.read(profiles.error_rates, row.id, variant, after, viewer))


@router.get("/players/{player_id}/records", response_class=Response)
async def records(row: Subject, viewer: Viewer, core: TheCore, address: Address) -> Response:
    """A zip file of the records of the games that the caller may list."""
    await core.rates.spend_download(address, row.id)
    files = records_of(core.database, row.id, listed_only=viewer != row.id)
    return download(files, f"gammonhall-{row.id}.zip")


@pages.get("/leaderboard")
async def leaderboard_page(request: Request, variant: Text = DEFAULT.name, bots: bool = False) -> Response:
    shown = await named_lineup(variant)
    return render(request, "profile/leaderboard.html", shown=shown, bots=bots, lineups=lineups([shown.rules]).values())


@pages.get("/players/{player_id}")
async def profile_page(request: Request, row: Subject) -> Response:
    return render(
        request,
        "profile/profile.html",
        player_id=row.id,
        name=row.name,
        bot=row.bot,
        lineups=lineups(VARIANTS.values()),
    )
