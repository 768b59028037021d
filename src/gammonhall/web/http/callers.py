"""What a route can ask for: services, and who is calling from where."""

import ipaddress
from typing import Annotated, Any

from fastapi import Depends, Request, Response
from fastapi.security import HTTPBearer
from starlette.requests import HTTPConnection

from gammonhall.errors import NotYoursError, UnidentifiedError
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import Identity

COOKIE = "gammonhall"
COOKIE_LIFE = 400 * 24 * 3600

# Only for the OpenAPI description: a cookie serves as well, so the header is read by hand.
_bearer = HTTPBearer(auto_error=False)


async def core_of(connection: HTTPConnection) -> Core:
    core: Core = connection.app.state.services.core
    return core


def provided(kind: type) -> Any:
    """The dependency that gives a route the site's one service of this type."""

    async def find(connection: HTTPConnection) -> object:
        return next(each for each in vars(connection.app.state.services).values() if isinstance(each, kind))

    return Depends(find)


async def address_of(connection: HTTPConnection) -> str:
    """What limits count by. An IPv6 customer has a whole /64, so that counts as one address."""
    host = connection.client.host if connection.client else "unknown"
    try:
        address = ipaddress.IPv6Address(host) if ":" in host else None
    except ValueError:
        return host
    if address is None:
        return host
    return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))


async def identify(connection: HTTPConnection) -> Identity | None:
    """A wrong token is refused, but a stale cookie is ignored: the browser cannot help sending it."""
    players = (await core_of(connection)).players
    if header := connection.headers.get("authorization"):
        scheme, _, token = header.partition(" ")
        # A password proxy in front of the site makes browsers send Basic credentials, which are not ours.
        if scheme.lower() != "basic":
            identity = await players.identify(token.strip()) if scheme.lower() == "bearer" else None
            if identity is None:
                raise UnidentifiedError("That token is unknown. Send `Authorization: Bearer TOKEN`.")
            return identity
    cookie = connection.cookies.get(COOKIE)
    return await players.identify(cookie) if cookie else None


async def _anybody(request: Request, _: Annotated[object, Depends(_bearer)]) -> Identity | None:
    return await identify(request)


def unidentified(connection: HTTPConnection) -> UnidentifiedError:
    """The refusal of a caller without an identity, in a program's terms only for a program."""
    if COOKIE in connection.cookies:
        return UnidentifiedError(
            say("This device has been signed out. Sign in again, or choose to go on as a new guest.")
        )
    # Over plain HTTP a browser sends no Sec-Fetch headers, and an origin only with a change.
    if any(header in connection.headers for header in ("origin", "referer", "sec-fetch-site", "accept-language")):
        return UnidentifiedError(say("Sign in first, or choose a name on the front page to play as a guest."))
    return UnidentifiedError("Say who you are: get a token from POST /api/guests and send it as a Bearer token.")


async def _identified(request: Request, identity: Annotated[Identity | None, Depends(_anybody)]) -> Identity:
    if identity is None:
        raise unidentified(request)
    return identity


async def _somebody(identity: Annotated[Identity, Depends(_identified)]) -> Identity:
    identity.check_not_banned()
    return identity


async def _operator(identity: Annotated[Identity, Depends(_somebody)]) -> Identity:
    if not identity.row.operator:
        raise NotYoursError(say("Only the site's operator can do that."))
    return identity


async def _viewer(identity: Annotated[Identity | None, Depends(_anybody)]) -> str | None:
    return identity.row.id if identity else None


def forget(request: Request, response: Response) -> Response:
    response.delete_cookie(COOKIE, request.app.state.services.core.settings.root or "/", httponly=True)
    return response


def remember(request: Request, response: Response, value: str, cookie: str = COOKIE) -> None:
    """Give a browser its cookie. Programs get none, or one cookie jar would mix up all the players that it made."""
    if "origin" in request.headers:
        settings = request.app.state.services.core.settings
        secure = request.headers["origin"].startswith("https:")
        path = settings.root or "/"
        response.set_cookie(cookie, value, COOKIE_LIFE, path=path, secure=secure, httponly=True, samesite="lax")


TheCore = Annotated[Core, Depends(core_of)]
Address = Annotated[str, Depends(address_of)]
Anybody = Annotated[Identity | None, Depends(_anybody)]
Viewer = Annotated[str | None, Depends(_viewer)]
Somebody = Annotated[Identity, Depends(_somebody)]
SomebodyEvenIfBanned = Annotated[Identity, Depends(_identified)]
Operator = Annotated[Identity, Depends(_operator)]
