"""Web Push: subscriptions, and sending the reminders that are due."""

import asyncio
import json
from base64 import urlsafe_b64decode
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from gammonhall.errors import InvalidError
from gammonhall.features.notifications import delivery, queries
from gammonhall.features.notifications.queries import Reminder, Subscription
from gammonhall.features.notifications.reminders import WARNING, message, on_change
from gammonhall.i18n.languages import translated
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.runtime import rate_limits
from gammonhall.table.limits import DAY

MAX_SUBSCRIPTIONS = 10
MAX_ATTEMPTS = 5
RETRY = 300.0
BATCH = 16


class Push:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._presence = core.presence
        self._rates = core.rates
        self._now = core.now
        self._root = core.settings.root
        self._own_services = {service.strip() for service in core.settings.push_services.split(",")} - {""}
        self._contact = (
            core.settings.push_contact or f"operator@{urlsplit(core.settings.public_url or '').hostname or 'localhost'}"
        )
        self._senders = ThreadPoolExecutor(4, "push")
        self._keys: list[str] | None = None
        core.hooks.table_changed.append(on_change)
        core.every(1.0, self.send_due)

    async def public_key(self) -> str:
        return (await self._site_keys())[2]

    async def subscribe(self, subscription: Subscription) -> None:
        delivery.checked(subscription.endpoint, self._own_services)
        _check_keys(subscription)
        await self._rates.spend(rate_limits.OTHER_COMMANDS, subscription.player_id)
        await self._database.write(queries.subscribe, subscription, MAX_SUBSCRIPTIONS)

    async def send_due(self) -> None:
        while await self._database.read(queries.any_due, self._now()):
            due = await self._database.write(queries.claim_due, self._now(), self._now() + RETRY, BATCH)
            if not due:
                return
            await asyncio.gather(*map(self._send, due))

    async def _send(self, reminder: Reminder) -> None:
        watching = reminder.kind != WARNING and self._presence.is_at(reminder.table_id, reminder.player_id)
        subscriptions = [] if watching else await self._database.read(queries.subscriptions_of, reminder.player_id)
        settled = await asyncio.gather(*(self._deliver(reminder, subscription) for subscription in subscriptions))
        if all(settled) or reminder.attempts >= MAX_ATTEMPTS:
            await self._database.write(queries.done, reminder)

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
            await self._database.write(queries.unsubscribe, subscription.player_id, subscription.endpoint)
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
        return delivery.post(subscription.endpoint, headers, sealed.encrypted, self._own_services)

    async def _site_keys(self) -> list[str]:
        """The private and the public key as PEM, and the public one as browsers take it."""
        if self._keys is None:
            offered = await asyncio.to_thread(_new_keys)
            self._keys = json.loads(await self._database.write(queries.site_secret, "vapid", offered))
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
