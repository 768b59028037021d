"""Running the site on uvicorn, in one process or several."""

import gc
import multiprocessing
import os
import signal
import socket
import threading
from collections.abc import Callable
from functools import partial
from typing import Any

import uvicorn
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from gammonhall.app.application import create_app
from gammonhall.app.logs import LOGGING
from gammonhall.runtime.settings import Settings, is_loopback
from gammonhall.store.database import prepared
from gammonhall.web.http.links import EVERY_INTERFACE, http_address, network_host
from gammonhall.web.http.payloads import MAX_SOCKET_MESSAGE
from gammonhall.web.http.protocol import BoundedHead, BoundedPongs

DRAIN_SECONDS = 10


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
        "forwarded_allow_ips": settings.trusted_proxies,
        "timeout_graceful_shutdown": DRAIN_SECONDS,
        "timeout_worker_healthcheck": 30,
        "log_config": LOGGING,
        "access_log": False,
        "server_header": False,
    }
    return uvicorn.Config(factory, **options | overrides)


def listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=4096, dualstack_ipv6=host == "::")
    except OSError as error:
        cause = os.strerror(error.errno) if error.errno and error.errno > 0 else "no such address"
        raise ValueError(f"Cannot listen on {host} port {port}: {cause}. Choose another --host or --port.") from None
    # Accepted sockets inherit this; without it an update that follows another waits for an acknowledgement.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def serve(settings: Settings, tell: Callable[[str], object]) -> None:
    """Run until SIGINT or SIGTERM, then finish the commands in hand."""
    allow_many_sockets()
    with prepared(settings.url), listen(settings.host, settings.port) as listener:
        tell(greeting(settings, listener.getsockname()[1]))
        config = configured(partial(_app, settings), settings)
        # uvicorn raises the signal again once it has drained, which would turn a clean stop into a failure.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, lambda *_: None)
        if settings.workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])


def greeting(settings: Settings, port: int) -> str:
    here = "127.0.0.1" if settings.host in EVERY_INTERFACE else settings.host
    lines = [f"Gammonhall is at {http_address(here, port)}{settings.root}/"]
    if settings.public_url:
        lines.append(f"Links for friends begin with {settings.public_url}/")
    elif is_loopback(settings.host):
        lines.append("Only this machine can reach it. To let friends on your network join, add --host 0.0.0.0")
    elif (host := network_host(settings)) and host != here:
        lines.append(f"Friends on your network can open {http_address(host, port)}/")
    return "\n".join(lines)


def _app(settings: Settings) -> ASGIApp:
    if settings.workers > 1 and (supervisor := multiprocessing.parent_process()):

        def stop_with_supervisor() -> None:
            supervisor.join()
            os.kill(os.getpid(), signal.SIGTERM)

        threading.Thread(target=stop_with_supervisor, daemon=True).start()
    app = create_app(settings)
    # A full collection stops every table, so it skips the program itself and comes less often.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
    return app


def allow_many_sockets() -> None:
    """The usual soft limit of 1,024 open files would be a limit of 250 tables."""
    try:
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65536 if hard == resource.RLIM_INFINITY else min(hard, 65536)
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
    except (ImportError, ValueError, OSError):
        pass
