"""A message as a push service takes it: encrypted for one device, and signed by the site (RFC 8030, 8291, 8292)."""

import hashlib
import json
import threading
import time
from base64 import urlsafe_b64encode
from functools import lru_cache
from urllib.parse import urlsplit

import jwt
from webpush import WebPush
from webpush.types import WebPushSubscription
from webpush.vapid import VAPID

from gammonhall.features.notifications.queries import Subscription

TOKEN_PERIOD = 6 * 3600
"""A token is used for this long, and is good for twice that. Apple asks for no more than one an hour."""
_signing = threading.Lock()
"""Senders that missed the cache together would each sign a token of their own."""


def new_keys() -> str:
    """As JSON: the private and the public key as PEM, and the public one as browsers take it."""
    private, public, for_browsers = VAPID.generate_keys()
    return json.dumps([private.decode(), public.decode(), for_browsers])


def sealed(
    content: dict[str, str], subscription: Subscription, keys: list[str], subject: str, ttl: int
) -> tuple[dict[str, str], bytes]:
    """The request's headers and its body."""
    receiver = WebPushSubscription.model_validate({"endpoint": subscription.endpoint, "keys": subscription._asdict()})
    message = WebPush(keys[0].encode(), keys[1].encode(), subject).get(content, receiver)
    # Not the library's token, which is new each time, leaves the port out and has only a mail address as its subject.
    url = urlsplit(subscription.endpoint)
    audience = f"{url.scheme}://{url.netloc.removesuffix(':443')}"
    with _signing:
        token = _token(keys[0], audience, subject, time.time() // TOKEN_PERIOD)
    headers = {
        "Authorization": f"vapid t={token}, k={keys[2]}",
        "Content-Encoding": "aes128gcm",
        "TTL": str(ttl),
        # A later message replaces one of its topic that is still waiting. Hashed, as a table's id lets anybody watch.
        "Topic": urlsafe_b64encode(hashlib.sha256(content["tag"].encode()).digest()[:24]).decode(),
    }
    return headers, message.encrypted


@lru_cache(maxsize=64)
def _token(private_key: str, audience: str, subject: str, period: float) -> str:
    return jwt.encode({"aud": audience, "exp": int(period + 2) * TOKEN_PERIOD, "sub": subject}, private_key, "ES256")
