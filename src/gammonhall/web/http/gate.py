"""What every request passes through first: the site's path, the language, the origin check, limits and headers."""

import asyncio
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.exceptions import HTTPException
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from gammonhall.errors import InvalidError, TooManyError
from gammonhall.i18n.words import say
from gammonhall.runtime.rate_limits import REQUESTS
from gammonhall.runtime.settings import Settings
from gammonhall.web.http.callers import address_of, core_of
from gammonhall.web.http.language import chosen_language, language
from gammonhall.web.http.payloads import MAX_BODY, RAW_BODIES, check_nesting
from gammonhall.web.http.problems import problem, warn_now_and_then

BODY_SECONDS = 20
NO_UPGRADE = (
    "A live connection arrived without its Upgrade header, so no page can follow a game. "
    "The proxy in front of the site must pass on Upgrade and Connection over HTTP/1.1, as deploy/nginx.conf does."
)

POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; connect-src 'self'; "
    "manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    # A table's address is all that it takes to watch it.
    (b"referrer-policy", b"same-origin"),
]


class Gate:
    def __init__(self, app: ASGIApp, settings: Settings) -> None:
        self._app = app
        self._root = settings.root
        self._public_host = urlsplit(settings.public_url or "").netloc.lower()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await self._app(scope, receive, send)
            return
        if scope.get("method") == "HEAD":
            # A copy, so that the server still knows to leave the body out.
            scope = {**scope, "method": "GET"}
        self._strip_root(scope)
        language.set(chosen_language(HTTPConnection(scope)))
        send = _with_headers(send) if scope["type"] == "http" else send
        try:
            await self._check_flood(scope)
            if scope.get("method") == "GET":
                _check_upgrade(Headers(scope=scope))
            else:
                self._check_origin(Headers(scope=scope))
                if scope["type"] == "http":
                    receive = await _checked_body(scope, receive)
        except HTTPException as refusal:
            if scope["type"] == "http":
                await problem(refusal.status_code, refusal.detail, refusal.headers)(scope, receive, send)
            else:
                await send({"type": "websocket.close"})
            return
        await self._app(scope, receive, send)

    def _strip_root(self, scope: Scope) -> None:
        """A proxy may pass the site's path on or take it off, and both work."""
        path: str = scope["path"]
        if self._root and (path == self._root or path.startswith(self._root + "/")):
            scope["path"] = path.removeprefix(self._root) or "/"

    async def _check_flood(self, scope: Scope) -> None:
        if scope["path"].startswith("/static/"):
            return
        connection = HTTPConnection(scope)
        try:
            (await core_of(connection)).rates.count(REQUESTS, await address_of(connection))
        except TooManyError as error:
            raise HTTPException(429, error.args[0], {"Retry-After": str(error.retry_after)}) from None

    def _check_origin(self, headers: Headers) -> None:
        """Browsers attach the cookie whichever site asks, but they say which site it was."""
        origin = headers.get("origin")
        if origin is None or headers.get("authorization", "").lower().startswith("bearer "):
            return
        host = origin.partition("://")[2].lower()
        if not host or host not in (headers.get("host", "").lower(), self._public_host):
            raise HTTPException(
                403, say("This request comes from another site's page. Behind a proxy, set --public-url.")
            )


def _check_upgrade(headers: Headers) -> None:
    if "sec-websocket-key" in headers:
        warn_now_and_then(NO_UPGRADE)
        raise HTTPException(426, NO_UPGRADE, {"Upgrade": "websocket"})


def _with_headers(send: Send) -> Send:
    async def sending(message: Message) -> None:
        if message["type"] == "http.response.start":
            headers = [*message.get("headers", ()), *_HEADERS]
            if all(name != b"cache-control" for name, _ in headers):
                headers.append((b"cache-control", b"no-store"))
            message["headers"] = headers
        await send(message)

    return sending


async def _checked_body(scope: Scope, receive: Receive) -> Receive:
    """Read the body within its limits, and hand it on. JSON needs no content type, and no body means `{}`."""
    body = await _read(scope, receive, RAW_BODIES.get(scope["path"], MAX_BODY))
    if scope["path"] not in RAW_BODIES:
        body = body if body.strip() else b"{}"
        try:
            check_nesting(body.decode())
        except UnicodeDecodeError:
            raise HTTPException(422, "The body is not UTF-8 text.") from None
        except InvalidError as error:
            raise HTTPException(422, str(error)) from None
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receiving() -> Message:
        return unread.pop() if unread else await receive()

    return receiving


async def _read(scope: Scope, receive: Receive, limit: int) -> bytes:
    too_large = HTTPException(413, say("That is too much to send: it may be at most {most} kB.", most=limit // 1024))
    announced = Headers(scope=scope).get("content-length", "")
    if announced.isdecimal() and int(announced) > limit:
        raise too_large
    body = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while (message := await receive())["type"] == "http.request":
                body += bytes(message.get("body", b""))
                if len(body) > limit:
                    raise too_large
                if not message.get("more_body"):
                    return body
    except TimeoutError:
        pass
    raise HTTPException(408, say("The request did not arrive whole within {seconds} s.", seconds=BODY_SECONDS))
