"""Web Push: subscriptions, and sending the reminders that are due."""

import asyncio
import json
from base64 import urlsafe_b64decode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from gammonhall.languages import translated
from gammonhall.service import push_delivery, rates
from gammonhall.service.attendance import Attendance
from gammonhall.service.reminders import WARNING, message
from gammonhall.service.settings import Settings
from gammonhall.store import reminders
from gammonhall.store.database import Database
from gammonhall.store.reminders import Reminder, Subscription
from gammonhall.table.errors import InvalidError
from gammonhall.table.limits import DAY
from gammonhall.words import say

MAX_SUBSCRIPTIONS = 10
MAX_ATTEMPTS = 5
RETRY = 300.0
BATCH = 16


class Push:
    def __init__(
        self,
        database: Database,
        attendance: Attendance,
        limits: rates.Rates,
        settings: Settings,
        now: Callable[[], float],
    ) -> None:
        self._database = database
        self._attendance = attendance
        self._rates = limits
        self._now = now
        self._root = settings.root
        self._own_services = {service.strip() for service in settings.push_services.split(",")} - {""}
        self._contact = (
            settings.push_contact or f"operator@{urlsplit(settings.public_url or '').hostname or 'localhost'}"
        )
        self._senders = ThreadPoolExecutor(4, "push")
        self._keys: list[str] | None = None

    async def public_key(self) -> str:
        return (await self._site_keys())[2]

    async def subscribe(self, subscription: Subscription) -> None:
        push_delivery.checked(subscription.endpoint, self._own_services)
        _check_keys(subscription)
        await self._rates.spend(rates.OTHER_COMMANDS, subscription.player_id)
        await self._database.write(reminders.subscribe, subscription, MAX_SUBSCRIPTIONS)

    async def send_due(self) -> None:
        while await self._database.read(reminders.any_due, self._now()):
            due = await self._database.write(reminders.claim_due, self._now(), self._now() + RETRY, BATCH)
            if not due:
                return
            await asyncio.gather(*map(self._send, due))

    async def _send(self, reminder: Reminder) -> None:
        watching = reminder.kind != WARNING and self._attendance.is_at(reminder.table_id, reminder.player_id)
        subscriptions = [] if watching else await self._database.read(reminders.subscriptions_of, reminder.player_id)
        settled = await asyncio.gather(*(self._deliver(reminder, subscription) for subscription in subscriptions))
        if all(settled) or reminder.attempts >= MAX_ATTEMPTS:
            await self._database.write(reminders.done, reminder)

    async def _deliver(self, reminder: Reminder, subscription: Subscription) -> bool:
        """Whether there is no point in trying again."""
        keys = await self._site_keys()
        try:
            status = await asyncio.wrap_future(self._senders.submit(self._post, keys, reminder, subscription))
        except OSError:
            return False
        except (InvalidError, ValueError):
            status = 410
        if status in (404, 410):
            await self._database.write(reminders.unsubscribe, subscription.player_id, subscription.endpoint)
        return status < 500 and status != 429

    def _post(self, keys: list[str], reminder: Reminder, subscription: Subscription) -> int:
        from webpush import WebPush
        from webpush.types import WebPushSubscription

        title, body = (translated(text, subscription.language) for text in message(reminder.kind))
        content = {
            "title": title,
            "body": body,
            "path": f"{self._root}/t/{reminder.table_id}",
            "tag": reminder.table_id,
        }
        receiver = WebPushSubscription.model_validate(
            {"endpoint": subscription.endpoint, "keys": subscription._asdict()}
        )
        sealed = WebPush(keys[0].encode(), keys[1].encode(), self._contact, ttl=DAY).get(content, receiver)
        headers = {name: str(value) for name, value in sealed.headers.items()}
        return push_delivery.post(subscription.endpoint, headers, sealed.encrypted, self._own_services)

    async def _site_keys(self) -> list[str]:
        """The private and the public key as PEM, and the public one as browsers take it."""
        if self._keys is None:
            offered = await asyncio.to_thread(_new_keys)
            self._keys = json.loads(await self._database.write(reminders.site_secret, "vapid", offered))
        return self._keys or []


def _new_keys() -> str:
    from webpush.vapid import VAPID

    private, public, for_browsers = VAPID.generate_keys()
    return json.dumps([private.decode(), public.decode(), for_browsers])


def _check_keys(subscription: Subscription) -> None:
    try:
        lengths = [len(urlsafe_b64decode(key + "==")) for key in (subscription.p256dh, subscription.auth)]
    except ValueError:
        lengths = []
    if lengths != [65, 16]:
        raise InvalidError(say("These are not the keys of a push subscription."))
