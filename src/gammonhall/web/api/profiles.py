"""Ratings, leaderboards and what a player's page shows."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Response

from gammonhall.service import exports, profiles, rates
from gammonhall.service.players import player_of
from gammonhall.store.players import PlayerRow
from gammonhall.table.view.public import player_view
from gammonhall.web.api.rules import NamedRules
from gammonhall.web.callers import Address, After, Anybody, TheHall
from gammonhall.web.payloads import answer, download

router = APIRouter(prefix="/api", tags=["profiles"])


async def _subject(player_id: str, hall: TheHall) -> PlayerRow:
    return await hall.players.find(player_id)


async def _viewer(caller: Anybody) -> str | None:
    return caller.row.id if caller else None


Subject = Annotated[PlayerRow, Depends(_subject)]
Viewer = Annotated[str | None, Depends(_viewer)]


@router.get("/tables/{table_id}/ratings")
async def table_ratings(table_id: str, hall: TheHall) -> Response:
    """The players' ratings at a rated table, and once it is over, their changes."""
    return answer(await hall.database.read(profiles.table_ratings, (await hall.tables.room(table_id)).table))


@router.get("/leaderboards/{variant_name}")
async def leaderboard(rules: NamedRules, hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(profiles.leaderboard, rules.name, after))


@router.get("/players")
async def find_account(name: Annotated[str, Query(max_length=100)], hall: TheHall) -> Response:
    return answer(player_view(player_of(await hall.accounts.named(name))))


@router.get("/players/{player_id}")
async def profile(row: Subject, hall: TheHall) -> Response:
    standings = await hall.database.read(profiles.standings_of, row.id)
    online = row.id in hall.attendance.online
    return answer({**player_view(player_of(row)), "since": row.created, "online": online, "standings": standings})


@router.get("/players/{player_id}/games")
async def games(row: Subject, viewer: Viewer, hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(profiles.games, row.id, after, viewer))


@router.get("/players/{player_id}/ratings/{variant_name}")
async def rating_history(row: Subject, rules: NamedRules, hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(profiles.ratings, row.id, rules.name, after))


@router.get("/players/{player_id}/partners")
async def partners(row: Subject, hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(profiles.partners, row.id, after))


@router.get("/players/{player_id}/errors/{variant_name}")
async def error_rates(row: Subject, rules: NamedRules, viewer: Viewer, hall: TheHall, after: After = None) -> Response:
    return answer(await hall.database.read(profiles.error_rates, row.id, rules.name, after, viewer))


@router.get("/players/{player_id}/records", response_class=Response)
async def records(row: Subject, viewer: Viewer, hall: TheHall, address: Address) -> Response:
    """A zip file of the records of the games that the caller may list."""
    await hall.rates.spend(rates.DOWNLOADS, address)
    files = exports.records(hall.database, row.id, listed_only=viewer != row.id)
    return download(exports.zipped(files), f"gammonhall-{row.id}.zip")
