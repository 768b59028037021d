"""Ways in and out that the tests of accounts and moderation share."""

from sqlalchemy import select

from gammonhall.store.schema import metadata
from tests.support.client import PASSWORD, Client, Socket, http_client, succeeded


def sign_in(site, name="Ada", password=PASSWORD, address="192.0.2.1"):
    body = {"name": name, "password": password}
    return site.stranger.request("POST", "/api/sessions", {"X-Forwarded-For": address}, json=body)


def browser(site, **headers):
    """A client with cookies of its own, and no token."""
    http = http_client()
    http.headers.update({"Origin": site.url, **headers})
    return Client(site.url, http)


def works(site, token):
    return Client(site.url, site.http, token).get("/api/me").status_code == 200


def operator(site, name="Keeper"):
    player = site.stranger.sign_up(name)
    site.run(site.services.accounts.set_operator(site.run(site.core.players.find(player.id)), True))
    return player


def line(player):
    """The player's own socket, with the news that was waiting in `received`."""
    socket = Socket(f"{player.url}/api/me/live", player.headers)
    socket.until(lambda message: message["type"] == "ready")
    return socket


def unread(player):
    with line(player) as socket:
        return [message["text"] for message in socket.received if message.get("text")]


def delete(player):
    succeeded(player.post("/api/me/delete", password=PASSWORD))


def whole_database(site):
    def dump(connection):
        return repr([connection.execute(select(table)).all() for table in metadata.sorted_tables])

    return site.run(site.core.database.read(dump))
