"""What a starting server tells whoever started it."""

import io
import threading
import webbrowser

import segno
from rich.console import Console

from gammonhall.runtime.settings import Settings, is_loopback
from gammonhall.web.http.links import EVERY_INTERFACE, http_address, network_host


def greet(settings: Settings, port: int, operator_path: str | None) -> None:
    console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
    console.print(greeting(settings, port))
    if (address := _for_friends(settings, port)) and console.encoding.startswith("utf"):
        # Its light squares are the characters, so it needs these colours on a terminal of any colour.
        console.print(_qr_code(address), style="bright_white on black", end="")
    if not settings.database:
        console.print(f"Games and accounts are kept in {settings.data.resolve()}")
    home = settings.public_url or _on_this_machine(settings, port)
    if operator_path:
        console.print(f"The site has no operator yet. This link makes its first visitor one:\n{home}{operator_path}")
    if settings.open:

        def show() -> None:
            if not webbrowser.open(f"{home}/"):
                console.print("No browser could be opened on this machine.")

        # Some browsers return only when they are closed.
        threading.Thread(target=show, daemon=True).start()


def greeting(settings: Settings, port: int) -> str:
    here, for_friends = f"{_on_this_machine(settings, port)}/", _for_friends(settings, port)
    lines = [f"Gammonhall is at {here}"]
    if settings.public_url:
        lines.append(f"Links for friends begin with {for_friends}")
    elif is_loopback(settings.host):
        lines.append("Only this machine can reach it. To let friends on your network join, add --host 0.0.0.0")
    elif for_friends is None:
        lines.append("This machine is on no network just now, so friends cannot reach it.")
    elif for_friends != here:
        lines.append(f"Friends on your network can open {for_friends}")
    return "\n".join(lines)


def _on_this_machine(settings: Settings, port: int) -> str:
    return http_address("127.0.0.1" if settings.host in EVERY_INTERFACE else settings.host, port) + settings.root


def _for_friends(settings: Settings, port: int) -> str | None:
    if settings.public_url:
        return f"{settings.public_url}/"
    host = network_host(settings)
    return host and f"{http_address(host, port)}/"


def _qr_code(address: str) -> str:
    drawn = io.StringIO()
    segno.make(address, micro=False).terminal(drawn, compact=True)
    return drawn.getvalue()
