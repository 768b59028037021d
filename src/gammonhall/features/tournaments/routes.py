"""Tournaments' routes (docs/api-club-nights.md)."""

from typing import Annotated, Any

from fastapi import APIRouter, Depends, Request, Response, WebSocket
from pydantic import ConfigDict, Field

from gammonhall.features.tournaments import exports, queries
from gammonhall.features.tournaments.live import LiveTournaments
from gammonhall.features.tournaments.model import Options, Schedule, Title, Tournament
from gammonhall.features.tournaments.service import Tournaments
from gammonhall.features.tournaments.view import outline, view
from gammonhall.play.core import Core
from gammonhall.runtime import rate_limits
from gammonhall.store.paging import Page, listed
from gammonhall.table.commands import Body, Seeded
from gammonhall.table.text import Name
from gammonhall.web.http.callers import Address, Somebody, SomebodyEvenIfBanned, TheCore, identify, provided
from gammonhall.web.http.downloads import download
from gammonhall.web.http.links import shareable
from gammonhall.web.http.parameters import After
from gammonhall.web.http.payloads import answer
from gammonhall.web.sockets.conversation import Conversation, accepted, asks_for

router = APIRouter(prefix="/api", tags=["tournaments"])
ONE = "/tournaments/{tournament_id}"

Service = Annotated[Tournaments, provided(Tournaments)]
PlayerId = Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")]


async def _named(tournament_id: str, tournaments: Service) -> Tournament:
    return await tournaments.get(tournament_id)


Named = Annotated[Tournament, Depends(_named)]


class Entry(Seeded):
    partner: PlayerId | None = None


class Rescheduling(Schedule):
    name: Title = ""


class Names(Body):
    names: list[Name] = Field(min_length=1, max_length=2)


class Removal(Body):
    player: PlayerId
    bar: bool = False


class LinkRequest(Body):
    model_config = ConfigDict(extra="forbid")

    player: PlayerId | None


class Code(Body):
    code: str = Field(max_length=100)


class AtTable(Body):
    round: int
    table: int


class EnteredResult(AtTable):
    winner: str = Field(max_length=20)
    points: int = Field(default=1, ge=0, le=999)


async def _shown(core: Core, tournament: Tournament, status: int = 200) -> Response:
    return answer(await core.database.read(view, tournament), status)


def _outlines(page: Page) -> dict[str, Any]:
    return listed(page, lambda row: outline(Tournament.model_validate_json(row.document)))


@router.post("/tournaments", status_code=201)
async def create(body: Options, caller: Somebody, core: TheCore, tournaments: Service) -> Response:
    """The caller is its organiser."""
    return await _shown(core, await tournaments.create(body, caller.row), 201)


@router.get("/tournaments")
async def public(core: TheCore, after: After = None) -> Response:
    """The listed tournaments that are coming or being played."""
    return answer(await core.database.read(lambda connection: _outlines(queries.public(connection, after))))


@router.get("/me/tournaments")
async def mine(caller: SomebodyEvenIfBanned, core: TheCore, after: After = None) -> Response:
    return answer(
        await core.database.read(lambda connection: _outlines(queries.of_player(connection, caller.row.id, after)))
    )


@router.get(ONE)
async def look(tournament: Named, core: TheCore) -> Response:
    return await _shown(core, tournament)


@router.websocket(ONE + "/live")
async def live(
    socket: WebSocket,
    tournament_id: str,
    core: TheCore,
    address: Address,
    watched: Annotated[LiveTournaments, provided(LiveTournaments)],
) -> None:
    async with accepted(socket):
        identity = await identify(socket)
        await core.database.read(queries.get, tournament_id)
        with watched.watch(
            tournament_id, identity.row.id if identity else None, address, boards=asks_for(socket, "boards")
        ) as feed:
            await Conversation(socket, core, feed).run()


@router.get(ONE + "/invitation")
async def invitation(tournament: Named, request: Request) -> Response:
    """Its link, also as a QR code."""
    return answer(shareable(request, f"/tournaments/{tournament.id}"))


@router.get(ONE + "/standings.csv", response_class=Response)
async def standings(tournament: Named, core: TheCore) -> Response:
    text = exports.standings_csv(await core.database.read(view, tournament))
    return Response(
        text, headers={"Content-Disposition": 'attachment; filename="standings.csv"'}, media_type="text/csv"
    )


@router.get(ONE + "/records", response_class=Response)
async def records(tournament: Named, core: TheCore, address: Address) -> Response:
    """A zip file of its finished games."""
    games = len(tournament.games) * (tournament.options.match_to or 1)
    await core.rates.spend(rate_limits.DOWNLOADS, address, max(games, rate_limits.SMALLEST_DOWNLOAD))
    return download(exports.records(core.database, tournament), f"gammonhall-{tournament.id}.zip")


@router.post(ONE + "/join")
async def join(tournament_id: str, body: Entry, caller: Somebody, core: TheCore, tournaments: Service) -> Response:
    """A pair is entered once each has named the other."""
    if body.partner:
        await core.players.find(body.partner)
    return await _shown(core, await tournaments.join(tournament_id, caller.row, body.partner, body))


@router.post(ONE + "/leave")
async def leave(tournament_id: str, caller: Somebody, core: TheCore, tournaments: Service) -> Response:
    return await _shown(core, await tournaments.leave(tournament_id, caller.row))


@router.post(ONE + "/claim")
async def claim(
    tournament_id: str, body: Code, caller: Somebody, core: TheCore, tournaments: Service, address: Address
) -> Response:
    """Use the code of a link from the organiser."""
    return await _shown(core, await tournaments.claim(tournament_id, caller.row, body.code, address))


@router.post(ONE + "/start")
async def start(tournament_id: str, caller: Somebody, core: TheCore, tournaments: Service) -> Response:
    """Start the next round now."""
    return await _shown(core, await tournaments.start(tournament_id, caller.row))


@router.patch(ONE)
async def reschedule(
    tournament_id: str, body: Rescheduling, caller: Somebody, core: TheCore, tournaments: Service
) -> Response:
    return await _shown(
        core, await tournaments.reschedule(tournament_id, caller.row, body.model_dump(exclude_unset=True))
    )


@router.post(ONE + "/add")
async def add(
    tournament_id: str, body: Names, caller: Somebody, core: TheCore, tournaments: Service, address: Address
) -> Response:
    """Enter a player, or a pair, with no device."""
    return await _shown(core, await tournaments.add(tournament_id, caller.row, body.names, address))


@router.post(ONE + "/remove")
async def remove(tournament_id: str, body: Removal, caller: Somebody, core: TheCore, tournaments: Service) -> Response:
    return await _shown(core, await tournaments.remove(tournament_id, caller.row, body.player, bar=body.bar))


@router.post(ONE + "/link")
async def link(
    tournament_id: str, body: LinkRequest, request: Request, caller: Somebody, tournaments: Service
) -> Response:
    """A link, good once, that gives its visitor a player's place or, for null, makes them an organiser."""
    code = await tournaments.new_code(tournament_id, caller.row, body.player)
    return answer(shareable(request, f"/tournaments/{tournament_id}#{code}"))


@router.post(ONE + "/result")
async def result(
    tournament_id: str, body: EnteredResult, caller: Somebody, core: TheCore, tournaments: Service
) -> Response:
    """Enter or correct a result. `winner` is a team, "draw" or "void"."""
    entered = await tournaments.enter_result(
        tournament_id, caller.row, body.round, body.table, body.winner, body.points
    )
    return await _shown(core, entered)


@router.post(ONE + "/real-board")
async def real_board(
    tournament_id: str, body: AtTable, caller: Somebody, core: TheCore, tournaments: Service
) -> Response:
    """Close a game's table, so that it can be played on a real board."""
    return await _shown(core, await tournaments.move_to_real_board(tournament_id, caller.row, body.round, body.table))


@router.post(ONE + "/finish")
async def finish(tournament_id: str, caller: Somebody, core: TheCore, tournaments: Service) -> Response:
    """End the tournament now."""
    return await _shown(core, await tournaments.finish(tournament_id, caller.row))
