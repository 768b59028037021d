"""Running the site on uvicorn, in one process or several."""

import gc
import ipaddress
import multiprocessing
import signal
import socket
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from gammonhall.app.application import create_app
from gammonhall.app.console import greet
from gammonhall.app.logs import LOGGING
from gammonhall.features.accounts.first_operator import offer_link
from gammonhall.runtime.settings import Settings
from gammonhall.store.database import prepared
from gammonhall.web.http.payloads import MAX_SOCKET_MESSAGE
from gammonhall.web.http.protocol import BoundedHead, BoundedPongs

DRAIN_SECONDS = 10
STOPS = [signal.SIGINT, signal.SIGTERM]
if sys.platform == "win32":
    STOPS.append(signal.SIGBREAK)


def configured(factory: Callable[[], ASGIApp], settings: Settings, **overrides: Any) -> uvicorn.Config:
    options: dict[str, Any] = {
        "factory": True,
        "workers": settings.workers,
        "http": BoundedHead,
        "ws": BoundedPongs,
        "ws_max_size": MAX_SOCKET_MESSAGE,
        # Compression would double a socket's memory, for messages of a few hundred bytes.
        "ws_per_message_deflate": False,
        "proxy_headers": bool(settings.trusted_proxies),
        "forwarded_allow_ips": _in_both_spellings(settings.trusted_proxies),
        "timeout_graceful_shutdown": DRAIN_SECONDS,
        "timeout_worker_healthcheck": 30,
        "log_config": LOGGING,
        "access_log": False,
        "server_header": False,
    }
    return uvicorn.Config(factory, **options | overrides)


def _in_both_spellings(networks: str) -> list[str]:
    """To a server on `::` an IPv4 proxy appears as `::ffff:` and its address."""
    parsed = [ipaddress.ip_network(network.strip()) for network in networks.split(",") if network]
    mapped = [f"::ffff:{each.network_address}/{96 + each.prefixlen}" for each in parsed if each.version == 4]
    return [*map(str, parsed), *mapped]


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=host == "::")
    except OSError as error:
        cause = (error.strerror or "").partition(" (")[0] if error.errno and error.errno > 0 else "no such address"
        raise ValueError(f"Cannot listen on {host} port {port}: {cause}. Choose another --host or --port.") from None
    # Accepted sockets inherit this; without it an update that follows another waits for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(settings: Settings) -> None:
    """Run until SIGINT or SIGTERM, then finish the commands in hand."""
    allow_many_sockets()
    with prepared(settings.url), listen(settings.host, settings.port) as listener:
        greet(settings, listener.getsockname()[1], offer_link(settings.url))
        config = configured(partial(_app, settings), settings)
        # uvicorn raises the signal again once it has drained, which would turn a clean stop into a failure.
        for stop in STOPS:
            signal.signal(stop, lambda *_: None)
        if settings.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])


def _app(settings: Settings) -> ASGIApp:
    if settings.workers > 1 and (supervisor := multiprocessing.parent_process()):

        def stop_with_supervisor() -> None:
            supervisor.join()
            signal.raise_signal(signal.SIGTERM)

        threading.Thread(target=stop_with_supervisor, daemon=True).start()
    app = create_app(settings)
    # A full collection stops every table, so it skips the program itself and comes less often.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    return app


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be a limit of 250 tables."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        # macOS may refuse more than 10,240, whatever it gives as the hard limit.
        for most in (min(wanted, 10240), wanted):
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, most), hard))
