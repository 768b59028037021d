"""The player's own live socket."""

from typing import Annotated

from fastapi import APIRouter, WebSocket
from pydantic import BaseModel, Field

from gammonhall.errors import UnidentifiedError
from gammonhall.play.news import ANYWHERE, NewsFeed
from gammonhall.play.presence import Visit
from gammonhall.store import news
from gammonhall.table.view import Json
from gammonhall.web.http.callers import Address, TheCore, identify
from gammonhall.web.sockets.conversation import Conversation, accepted, unknown

router = APIRouter()


class Read(BaseModel):
    id: Annotated[str, Field(pattern=r"^[\w:-]{1,100}$")]


@router.websocket("/api/me/live")
async def live(socket: WebSocket, core: TheCore, address: Address) -> None:
    async def obey(message: Json) -> None:
        if message["type"] != "read":
            await unknown(message)
        await core.database.write(news.withdraw, feed.player_id, Read.model_validate(message).id)

    async with accepted(socket):
        identity = await identify(socket)
        if identity is None:
            raise UnidentifiedError("This socket is a player's own, so it needs a token.")
        visit = core.presence.arrive(Visit(ANYWHERE, None if identity.row.banned else identity.row.id, address))
        feed = NewsFeed(core.database, identity.row.id)
        # Subscribe first: news stored between the two would be missed.
        core.feeds.add(feed)
        try:
            await feed.refresh()
            feed.post({"type": "ready", "player": identity.row.id})
            await Conversation(socket, core, feed, obey).run()
        finally:
            core.feeds.discard(feed)
            core.presence.depart(visit)
