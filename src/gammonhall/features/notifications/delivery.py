"""Posting to a push service whose address a user has supplied, and so to nothing on a private network."""

import http.client
import ipaddress
import socket
import ssl
import time
from collections.abc import Collection, Mapping
from email.utils import mktime_tz, parsedate_tz
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

from gammonhall.errors import InvalidError
from gammonhall.i18n.words import say

TIMEOUT = 10

# Ranges that carry an IPv4 address inside an IPv6 one, which a gateway may then deliver to.
_TRANSLATED = tuple(map(ipaddress.IPv6Network, ("::/96", "::ffff:0:0/96", "64:ff9b::/96", "2001::/32", "2002::/16")))


class Answer(NamedTuple):
    status: int
    retry_after: float | None = None


def is_public(address: str) -> bool:
    ip = ipaddress.ip_address(address.partition("%")[0])
    if isinstance(ip, ipaddress.IPv6Address) and (ip.is_site_local or any(ip in network for network in _TRANSLATED)):
        return False
    return ip.is_global and not ip.is_multicast


def checked(endpoint: str, own_services: Collection[str]) -> SplitResult:
    """What can be told without the network. `own_services` are the host:port pairs that the operator vouches for."""
    try:
        url = urlsplit(endpoint)
        host = url.hostname or ""
        if url.netloc in own_services and url.scheme in ("http", "https"):
            return url
        # Push services have names. This also shuts out addresses in their octal, hexadecimal and short forms.
        named = "." in host and host.rpartition(".")[2].isalpha() and not host.endswith((".localhost", ".local"))
        if url.scheme == "https" and url.port in (None, 443) and url.username is None and named:
            return url
    except ValueError:
        pass
    raise InvalidError(say("A push endpoint must be a public HTTPS address."))


def post(endpoint: str, headers: Mapping[str, str], body: bytes, own_services: Collection[str]) -> Answer:
    """Redirects are not followed. Raises InvalidError for a private address, and OSError."""
    url = checked(endpoint, own_services)
    host, port = url.hostname or "", url.port or (443 if url.scheme == "https" else 80)
    addresses = [str(found[4][0]) for found in socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)]
    if url.netloc not in own_services and not all(map(is_public, addresses)):
        raise InvalidError(say("A push endpoint must be a public HTTPS address."))
    connection = http.client.HTTPConnection(url.netloc, timeout=TIMEOUT)
    try:
        # The address that was checked is the one connected to: a second look-up could give another.
        connection.sock = socket.create_connection((addresses[0], port), TIMEOUT)
        if url.scheme == "https":
            connection.sock = ssl.create_default_context().wrap_socket(connection.sock, server_hostname=host)
        connection.request("POST", url._replace(scheme="", netloc="", fragment="").geturl() or "/", body, headers)
        response = connection.getresponse()
        return Answer(response.status, _seconds(response.getheader("Retry-After", "")))
    except http.client.HTTPException as error:
        raise OSError(type(error).__name__) from None
    finally:
        connection.close()


def _seconds(retry_after: str) -> float | None:
    """The header has either seconds or a date."""
    if retry_after.isdecimal():
        return float(retry_after)
    return mktime_tz(date) - time.time() if (date := parsedate_tz(retry_after)) else None
