"""Clubs' routes and pages."""

from typing import Annotated

from fastapi import APIRouter, Depends, Request, Response
from pydantic import Field

from gammonhall.features.clubs import queries, view
from gammonhall.features.clubs.events import MAX_EVENTS, catch_up, catch_up_for
from gammonhall.features.clubs.service import Clubs
from gammonhall.features.tournaments.model import Options, Title, Tournament
from gammonhall.features.tournaments.routes import Named, PlayerId
from gammonhall.features.tournaments.view import Json
from gammonhall.features.tournaments.view import view as tournament_view
from gammonhall.play.core import Core
from gammonhall.store.paging import listed
from gammonhall.table.commands import Body
from gammonhall.web.http.callers import Somebody, SomebodyEvenIfBanned, TheCore, provided
from gammonhall.web.http.links import shareable
from gammonhall.web.http.parameters import After
from gammonhall.web.http.payloads import answer
from gammonhall.web.rendering.render import render

router = APIRouter(prefix="/api", tags=["clubs"])
pages = APIRouter(include_in_schema=False)
ONE = "/clubs/{club_id}"

Service = Annotated[Clubs, provided(Clubs)]


class Naming(Body):
    name: Title


class SeasonTerms(Body):
    name: Title | None = None
    best: Annotated[int, Field(ge=1, le=MAX_EVENTS)] | None
    """How many of each player's nights count. None is all."""


class Membership(Body):
    player: PlayerId


class Appointment(Membership):
    on: bool = True


class Repetition(Body):
    starts_at: Annotated[float, Field(ge=0, le=2**32)] | None = None


class Regulars(Body):
    players: list[PlayerId] = Field(min_length=1, max_length=2)


async def _seen(club_id: str, core: TheCore, season: int | None = None) -> Json:
    await catch_up(core.database, club_id)
    return await core.database.read(view.view, club_id, season)


Seen = Annotated[Json, Depends(_seen)]


async def _tournament(core: Core, tournament: Tournament, status: int = 200) -> Response:
    return answer(await core.database.read(tournament_view, tournament), status)


@router.post("/clubs", status_code=201)
async def create(body: Naming, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    """The caller is its first organiser."""
    return answer(await _seen(await clubs.create(body.name, caller.row), core), 201)


@router.get("/me/clubs")
async def mine(caller: SomebodyEvenIfBanned, core: TheCore, after: After = None) -> Response:
    await catch_up_for(core.database, caller.row.id)
    page = await core.database.read(queries.of_player, caller.row.id, after)
    return answer(listed(page, lambda row: {"id": row.id, "name": row.name, "organiser": row.organiser}))


@router.get(ONE)
async def look(seen: Seen) -> Response:
    """With the events and the table of a season, by default the present one."""
    return answer(seen)


@router.get(ONE + "/standings.csv", response_class=Response)
async def standings(seen: Seen) -> Response:
    headers = {"Content-Disposition": f'attachment; filename="season-{seen["season"]["number"]}.csv"'}
    return Response(view.standings_csv(seen), headers=headers, media_type="text/csv")


@router.get(ONE + "/invitation")
async def invitation(club_id: str, request: Request, core: TheCore) -> Response:
    """Its link, also as a QR code."""
    return answer(shareable(request, f"/clubs/{(await core.database.read(queries.get, club_id)).id}"))


@router.post(ONE + "/join")
async def join(club_id: str, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    await clubs.join(club_id, caller.row)
    return answer(await _seen(club_id, core))


@router.post(ONE + "/leave")
async def leave(club_id: str, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    await clubs.take_out(club_id, caller.row, caller.row.id)
    return answer(await _seen(club_id, core))


@router.post(ONE + "/remove")
async def take_out(club_id: str, body: Membership, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    """Take a member out."""
    await clubs.take_out(club_id, caller.row, body.player)
    return answer(await _seen(club_id, core))


@router.post(ONE + "/organiser")
async def appoint(club_id: str, body: Appointment, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    """Make a member an organiser of the club and of all its events, or end that."""
    await clubs.set_organiser(club_id, caller.row, body.player, on=body.on)
    return answer(await _seen(club_id, core))


@router.patch(ONE)
async def rename(club_id: str, body: Naming, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    await clubs.rename(club_id, caller.row, body.name)
    return answer(await _seen(club_id, core))


@router.post(ONE + "/seasons", status_code=201)
async def begin_season(club_id: str, body: SeasonTerms, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    await clubs.begin_season(club_id, caller.row, body.name, body.best)
    return answer(await _seen(club_id, core), 201)


@router.put(ONE + "/seasons/{number}")
async def change_season(
    club_id: str, number: int, body: SeasonTerms, caller: Somebody, core: TheCore, clubs: Service
) -> Response:
    await clubs.change_season(club_id, caller.row, number, body.name, body.best)
    return answer(await _seen(club_id, core, number))


@router.post(ONE + "/events", status_code=201)
async def create_event(club_id: str, body: Options, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    """A tournament that counts for the club's season."""
    return await _tournament(core, await clubs.events.create(club_id, body, caller.row), 201)


@router.delete(ONE, status_code=204, response_class=Response)
async def remove(club_id: str, caller: Somebody, clubs: Service) -> None:
    """Its events stay, as tournaments of no club."""
    await clubs.remove(club_id, caller.row)


@router.get("/tournaments/{tournament_id}/club")
async def club_of(tournament: Named, core: TheCore) -> Response:
    """Its club, with the members who have no device, or null."""
    if event := await core.database.read(queries.event, tournament.id):
        await catch_up(core.database, event.club_id)
    return answer(await core.database.read(view.of_tournament, tournament.id))


@router.post("/tournaments/{tournament_id}/again", status_code=201)
async def again(tournament: Named, body: Repetition, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    """Another tournament with the same options, organisers and club."""
    return await _tournament(core, await clubs.events.again(tournament, body.starts_at, caller.row), 201)


@router.post("/tournaments/{tournament_id}/regulars")
async def regulars(tournament_id: str, body: Regulars, caller: Somebody, core: TheCore, clubs: Service) -> Response:
    """Enter a member of its club who has no device, or a pair of them."""
    return await _tournament(core, await clubs.events.enter_regulars(tournament_id, body.players, caller.row))


@pages.get("/clubs")
async def clubs_page(request: Request) -> Response:
    return render(request, "clubs/clubs.html")


@pages.get("/clubs/{club_id}")
async def club_page(request: Request, club_id: str, core: TheCore) -> Response:
    return render(request, "clubs/club.html", club=await core.database.read(queries.get, club_id))
