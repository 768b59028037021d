"""A player's own socket."""

from tests.support.client import Socket


def line_of(player, headers=None, query=""):
    """Open, with what was unread in `received`."""
    socket = Socket(f"{player.url}/api/me/live{query}", player.headers | (headers or {}))
    next_of(socket, "ready")
    return socket


def next_of(socket, kind):
    return socket.until(lambda message: message["type"] == kind)


def unread(player):
    """The words of what a page opened now would show."""
    with line_of(player) as socket:
        return [message["text"] for message in socket.received if message.get("text")]
