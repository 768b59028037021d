"""Opting in to, and out of, notifications for slow games."""

from typing import Annotated

from fastapi import APIRouter, Response
from pydantic import Field

from gammonhall.store import reminders
from gammonhall.table.commands import Body
from gammonhall.web.callers import Somebody, SomebodyEvenIfBanned, TheHall
from gammonhall.web.language import language
from gammonhall.web.payloads import answer

router = APIRouter(prefix="/api/push", tags=["notifications"])

Key = Annotated[str, Field(pattern=r"^[A-Za-z0-9_=-]{1,100}$")]


class Endpoint(Body):
    endpoint: str = Field(pattern=r"^[!-~]+$", max_length=1000)


class Keys(Body):
    p256dh: Key
    auth: Key


class PushSubscription(Endpoint):
    keys: Keys


@router.get("")
async def public_key(hall: TheHall) -> Response:
    """The site's VAPID key, which a browser needs in order to subscribe."""
    return answer({"key": await hall.push.public_key()})


@router.post("/subscribe", status_code=204, response_class=Response)
async def subscribe(body: PushSubscription, caller: Somebody, hall: TheHall) -> None:
    await hall.push.subscribe(
        reminders.Subscription(
            body.endpoint, caller.row.id, body.keys.p256dh, body.keys.auth, language.get(), hall.now()
        )
    )


@router.post("/unsubscribe", status_code=204, response_class=Response)
async def unsubscribe(body: Endpoint, caller: SomebodyEvenIfBanned, hall: TheHall) -> None:
    await hall.database.write(reminders.unsubscribe, caller.row.id, body.endpoint)
