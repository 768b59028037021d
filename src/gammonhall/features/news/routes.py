"""The player's own live socket, and their tables."""

from typing import Annotated

from fastapi import APIRouter, Response, WebSocket
from pydantic import BaseModel, Field

from gammonhall.errors import UnidentifiedError
from gammonhall.features.lobby.bots import place_for
from gammonhall.features.news.own_tables import OwnTables
from gammonhall.play.news import ANYWHERE, NewsFeed
from gammonhall.play.presence import Visit
from gammonhall.store import news
from gammonhall.table.view import Json
from gammonhall.web.http.callers import Address, SomebodyEvenIfBanned, TheCore, identify, provided
from gammonhall.web.http.payloads import answer
from gammonhall.web.sockets.conversation import Conversation, accepted, asks_for, unknown

router = APIRouter(prefix="/api", tags=["players"])

TheTables = Annotated[OwnTables, provided(OwnTables)]


class Read(BaseModel):
    id: Annotated[str, Field(pattern=r"^[\w:-]{1,100}$")]
    at: float | None = None


@router.get("/me/tables")
async def own_tables(caller: SomebodyEvenIfBanned, tables: TheTables) -> Response:
    """The caller's unfinished tables, then the latest finished ones."""
    return answer(await tables.of_player(caller.row.id))


@router.websocket("/me/live")
async def live(socket: WebSocket, core: TheCore, tables: TheTables, address: Address) -> None:
    async def obey(message: Json) -> None:
        if message["type"] == "read":
            read = Read.model_validate(message)
            await core.database.write(news.withdraw, [feed.player_id], read.id, read.at)
        elif message["type"] == "follow":
            await tables.follow(feed)
        else:
            await unknown(message)

    async with accepted(socket):
        identity = await identify(socket)
        if identity is None:
            raise UnidentifiedError("This socket is a player's own, so it needs a token.")
        place = ANYWHERE
        # The owner's browser has a cookie, and answers no invitation by itself.
        if identity.row.bot and "authorization" in socket.headers:
            place = place_for(socket.query_params.get("games", ""), ladder=asks_for(socket, "ladder"))
        visit = core.presence.arrive(Visit(place, None if identity.row.banned else identity.row.id, address))
        feed = NewsFeed(core.database, identity.row.id)
        # Subscribe first: news stored between the two would be missed.
        core.feeds.add(feed)
        try:
            await feed.refresh()
            feed.post({"type": "ready", "player": identity.row.id})
            await Conversation(socket, core, feed, obey).run()
        finally:
            tables.unfollow(feed)
            core.feeds.discard(feed)
            core.presence.depart(visit)
