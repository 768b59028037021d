"""Opting in to, and out of, notifications for slow games."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from gammonhall.features.notifications import queries
from gammonhall.features.notifications.service import Push
from gammonhall.table.commands import Body
from gammonhall.web.http.callers import Somebody, SomebodyEvenIfBanned, TheCore, provided
from gammonhall.web.http.language import language
from gammonhall.web.http.payloads import answer

router = APIRouter(prefix="/api/push", tags=["notifications"])

ThePush = Annotated[Push, provided(Push)]

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,100}$")]


class Endpoint(Body):
    endpoint: str = Field(pattern=r"^[!-~]+$", max_length=1000)


class Keys(Body):
    p256dh: Key
    auth: Key


class PushSubscription(Endpoint):
    keys: Keys


@router.get("")
async def public_key(push: ThePush) -> Response:
    """The site's VAPID key, which a browser needs in order to subscribe."""
    return answer({"key": await push.public_key()})


@router.post("/subscribe", status_code=204, response_class=Response)
async def subscribe(body: PushSubscription, caller: Somebody, core: TheCore, push: ThePush) -> None:
    await push.subscribe(
        queries.Subscription(body.endpoint, caller.row.id, body.keys.p256dh, body.keys.auth, language.get(), core.now())
    )


@router.post("/unsubscribe", status_code=204, response_class=Response)
async def unsubscribe(body: Endpoint, caller: SomebodyEvenIfBanned, core: TheCore) -> None:
    await core.database.write(queries.unsubscribe, caller.row.id, body.endpoint)
