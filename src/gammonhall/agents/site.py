"""A site as a bot reaches it, over the public API alone."""

import asyncio
import json
import logging
import random
from collections.abc import Awaitable, Callable
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import urlsplit
from urllib.request import Request, urlopen

from websockets.asyncio.client import ClientConnection, connect
from websockets.exceptions import ConnectionClosed, WebSocketException

from gammonhall.rules.errors import quoted

Json = dict[str, Any]
log = logging.getLogger(__package__)

TIMEOUT = 10
FIRST_PAUSE, LONGEST_PAUSE = 0.2, 5.0
"""Before connecting again. A clock may be running."""
STEADY = 1.0
"""After an attempt that lasted this long, the pauses begin again from the first."""
UNKNOWN_TOKEN, NO_SUCH_THING, RIGHTS_CHANGED = 4401, 4404, 4409


class RefusalError(ValueError):
    def __init__(self, status: int, detail: str) -> None:
        super().__init__(detail)
        self.status = status


class Site:
    def __init__(self, url: str, token: str | None = None) -> None:
        parts = urlsplit(url)
        if parts.scheme not in ("http", "https") or not parts.hostname or parts.query or parts.fragment:
            raise ValueError(f"{quoted(url)} is not a site's address: write it like https://example.org.")
        if token and not (token.isascii() and token.isprintable()):
            raise ValueError("That is not a token: copy it again from the account's page.")
        self.url = url.rstrip("/")
        self._headers = {"Authorization": f"Bearer {token}"} if token else {}

    def call(self, method: str, path: str, /, **body: Any) -> Any:
        """Raises ConnectionError where trying again later may help."""
        data = json.dumps(body).encode() if method == "POST" else None
        headers = {"Content-Type": "application/json", "User-Agent": "gammonhall"}
        request = Request(self.url + path, data, headers, method=method)
        for name, value in self._headers.items():
            request.add_unredirected_header(name, value)
        try:
            with urlopen(request, timeout=TIMEOUT) as response:
                return json.loads(response.read() or "null")
        except HTTPError as error:
            with error:
                if error.code < 500 and error.headers.get_content_type() == "application/problem+json":
                    raise RefusalError(error.code, json.load(error)["detail"]) from None
            raise ConnectionError(f"{request.full_url} answers {error.code} {error.reason}.") from None
        except (OSError, HTTPException) as error:
            raise ConnectionError(f"Cannot reach {self.url}: {getattr(error, 'reason', error)}.") from None
        except (json.JSONDecodeError, UnicodeDecodeError):
            raise ConnectionError(f"{self.url} does not answer as a Gammonhall site does.") from None

    async def ask(self, method: str, path: str, /, **body: Any) -> Any:
        return await asyncio.to_thread(self.call, method, path, **body)

    async def stay(self, path: str, converse: Callable[[ClientConnection], Awaitable[None]]) -> None:
        """Hold a conversation on a socket until it returns, beginning it again whenever the connection is lost."""
        address, pause = "ws" + self.url[len("http") :] + path, FIRST_PAUSE
        while True:
            began = asyncio.get_running_loop().time()
            try:
                async with connect(
                    address,
                    additional_headers=self._headers,
                    ping_interval=TIMEOUT / 2,
                    ping_timeout=TIMEOUT,
                    close_timeout=1,
                    # A full queue would stop the answers to pings while the agent thinks.
                    max_queue=None,
                    max_size=None,
                ) as socket:
                    return await converse(socket)
            except (OSError, EOFError, WebSocketException) as error:
                code = error.rcvd.code if isinstance(error, ConnectionClosed) and error.rcvd else None
                if code == UNKNOWN_TOKEN:
                    raise RefusalError(401, f"{self.url} no longer knows this bot's token.") from None
                if code == NO_SUCH_THING:
                    return None
                if asyncio.get_running_loop().time() - began > STEADY:
                    pause = FIRST_PAUSE
                if pause == FIRST_PAUSE and code != RIGHTS_CHANGED:
                    log.warning("Lost %s (%s). Connecting again.", path.partition("?")[0], error)
            await asyncio.sleep(pause * random.uniform(0.5, 1))
            pause = min(2 * pause, LONGEST_PAUSE)
