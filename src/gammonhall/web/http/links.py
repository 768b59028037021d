"""Addresses to give to somebody else, which must work on their device and not only on the caller's."""

import ipaddress
import socket

import psutil
import segno
from fastapi import Request

from gammonhall.runtime.settings import Settings, is_loopback

EVERY_INTERFACE = ("0.0.0.0", "::")


def network_host(settings: Settings) -> str | None:
    """The address by which the local network reaches the site, if it does."""
    if settings.host not in EVERY_INTERFACE:
        return None if is_loopback(settings.host) else settings.host
    up = {name for name, state in psutil.net_if_stats().items() if state.isup}
    found = [
        ipaddress.IPv4Address(address.address)
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if name in up and address.family == socket.AF_INET
    ]
    usable = [address for address in found if not address.is_loopback and not address.is_link_local]
    # Home and office networks use 192.168 and 10; 172 is more often a container's bridge.
    return str(min(usable, key=lambda address: (address.packed[0] != 192, address.packed[0] != 10))) if usable else None


def http_address(host: str, port: int) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def public_base(request: Request) -> tuple[str, bool]:
    """What a link begins with, and whether it works on this machine only."""
    settings: Settings = request.app.state.services.core.settings
    base, local_only = settings.public_url, False
    if base is None:
        base = f"{request.url.scheme}://{request.url.netloc}"
        name = request.url.hostname or ""
        if is_loopback(name) or name in EVERY_INTERFACE:
            host = network_host(settings)
            base, local_only = (http_address(host, request.url.port or 80), False) if host else (base, True)
    return base, local_only


def shareable(request: Request, path: str) -> dict[str, object]:
    base, local_only = public_base(request)
    url = base + path
    return {"url": url, "qr": segno.make(url, micro=False).svg_data_uri(light="#fff"), "local_only": local_only}
