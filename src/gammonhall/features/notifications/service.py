"""Web Push: subscriptions, and sending the reminders that are due."""

import asyncio
import json
import logging
import math
from base64 import urlsafe_b64decode
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from gammonhall.errors import InvalidError
from gammonhall.features.notifications import delivery, queries
from gammonhall.features.notifications.queries import Reminder, Subscription
from gammonhall.features.notifications.reminders import NEWS, WARNING, Message, message, on_change
from gammonhall.i18n.languages import translated
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.runtime import rate_limits
from gammonhall.runtime.settings import Settings, is_loopback
from gammonhall.table.limits import DAY

MAX_SUBSCRIPTIONS = 10
MAX_ATTEMPTS = 6
RETRY = 300.0
GRACE = 60.0
"""For somebody who has the page open to act by themselves. A locked phone looks just like them, so then it is sent."""

logger = logging.getLogger(__name__)


def subject_of(settings: Settings) -> str:
    """Whom a push service can write to. Apple refuses a message whose subject is malformed or at localhost."""
    if contact := settings.push_contact:
        return contact if contact.startswith(("mailto:", "https://")) else f"mailto:{contact}"
    url = urlsplit(settings.public_url or "")
    known = url.scheme == "https" and not is_loopback(url.hostname or "")
    return f"https://{url.netloc}" if known else "mailto:unknown@example.com"


class Push:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._presence = core.presence
        self._rates = core.rates
        self._now = core.now
        self._root = core.settings.root
        self._own_services = {service.strip() for service in core.settings.push_services.split(",")} - {""}
        self._subject = subject_of(core.settings)
        self.outcomes: Counter[str] = Counter()
        """Of the messages to each device, for the metrics."""
        self._senders = ThreadPoolExecutor(4, "push")
        self._keys: list[str] | None = None
        core.hooks.table_changed.append(on_change)
        core.timers.on(queries.TIMER, self._ring, lease=RETRY)

    async def public_key(self) -> str:
        return (await self._site_keys())[2]

    async def subscribe(self, subscription: Subscription) -> None:
        delivery.checked(subscription.endpoint, self._own_services)
        _check_keys(subscription)
        await self._rates.spend(rate_limits.OTHER_COMMANDS, subscription.player_id)
        await self._database.write(queries.subscribe, subscription, MAX_SUBSCRIPTIONS)

    async def _ring(self, subject: str) -> float | None:
        reminder = await self._database.read(queries.of_timer, subject)
        if reminder is None:
            return None
        settled = reminder.settled.split()
        again = await self._send(reminder, settled)
        if again and reminder.attempts + 1 < MAX_ATTEMPTS:
            await self._database.write(queries.tried, reminder, " ".join(settled))
            return again
        if again:
            self.outcomes["given_up"] += 1
        await self._database.write(queries.done, reminder)
        return None

    async def _send(self, reminder: Reminder, settled: list[str]) -> float | None:
        """Adds to the endpoints that are settled, and gives the time to try the others."""
        said, now = await self._database.read(message, reminder), self._now()
        left = DAY if reminder.expires is None else math.ceil(reminder.expires - now)
        if said is None or left <= 0:
            return None
        if not reminder.attempts and self._seems_to_see(reminder):
            return now + GRACE
        devices = await self._database.read(queries.subscriptions_of, reminder.player_id)
        devices = [device for device in devices if device.endpoint not in settled]
        retries = await asyncio.gather(*(self._deliver(said, left, device) for device in devices))
        settled += [device.endpoint for device, retry in zip(devices, retries, strict=True) if retry is None]
        return min(filter(None, retries), default=None)

    def _seems_to_see(self, reminder: Reminder) -> bool:
        if reminder.kind == NEWS:
            return reminder.player_id in self._presence.online
        return reminder.kind != WARNING and self._presence.is_at(reminder.table_id, reminder.player_id)

    async def _deliver(self, said: Message, ttl: int, device: Subscription) -> float | None:
        """When to try this device again, if there is any point."""
        if device.resting_until and device.resting_until > self._now():
            return device.resting_until
        keys = await self._site_keys()
        try:
            status, retry_after = await asyncio.wrap_future(self._senders.submit(self._post, keys, said, ttl, device))
        except OSError:
            status, retry_after = 503, None
        except (InvalidError, ValueError):
            status, retry_after = 410, None
        if status == 429 or status >= 500:
            self.outcomes["deferred"] += 1
            until = self._now() + (RETRY if retry_after is None else min(max(retry_after, 1), DAY))
            await self._database.write(queries.rest, device.endpoint, until)
            return until
        if status in (404, 410):
            self.outcomes["gone"] += 1
            await self._database.write(queries.unsubscribe, device.player_id, device.endpoint)
        elif status >= 300:
            self.outcomes["refused"] += 1
            advice = " Check --push-contact, and this machine's clock." if status in (401, 403) else ""
            logger.warning("%s refused a push with status %d.%s", urlsplit(device.endpoint).hostname, status, advice)
        else:
            self.outcomes["sent"] += 1
        return None

    def _post(self, keys: list[str], said: Message, ttl: int, device: Subscription) -> delivery.Answer:
        # Cryptography takes time and memory to load, and most sites push nothing.
        from gammonhall.features.notifications.sealing import sealed

        content = {
            "title": translated(said.title, device.language),
            "body": translated(said.body, device.language),
            "path": self._root + said.path,
            "tag": said.path.rpartition("/")[2],
        }
        return delivery.post(device.endpoint, *sealed(content, device, keys, self._subject, ttl), self._own_services)

    async def _site_keys(self) -> list[str]:
        if self._keys is None:
            from gammonhall.features.notifications.sealing import new_keys

            offered = await asyncio.to_thread(new_keys)
            self._keys = json.loads(await self._database.write(queries.site_secret, "vapid", offered))
        return self._keys or []


def _check_keys(subscription: Subscription) -> None:
    try:
        lengths = [len(urlsafe_b64decode(key + "==")) for key in (subscription.p256dh, subscription.auth)]
    except ValueError:
        lengths = []
    if lengths != [65, 16]:
        raise InvalidError(say("These are not the keys of a push subscription."))
