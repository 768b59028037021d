"""A player who uses the API, as any program would."""

import json
import os
import time

import httpx
from websockets.sync.client import connect

import gammonhall

PATIENCE = float(os.environ.get("GAMMONHALL_PATIENCE", 30))
PASSWORD = "correct horse"
TEAM_SEATS = ("silver", "bronze", "pearl", "gold")


def eventually(check, what="the condition", patience=PATIENCE):
    """The first true value of `check()`."""
    deadline = time.monotonic() + patience
    while not (value := check()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.02)
    return value


def first_play(view):
    rules = gammonhall.variant(view["variant"])
    return str(rules.legal_plays(rules.parse(view["position"]), view["dice"])[0])


class Client:
    """`get`, `post` and `send` give the response; the other methods insist on success and give its JSON."""

    def __init__(self, url, http, token=None, id=None, name=None):
        self.url, self.token, self.id, self.name = url, token, id, name
        self._http = http

    @property
    def headers(self):
        return {"Authorization": f"Bearer {self.token}"} if self.token else {}

    def at(self, url):
        """The same player, talking to another server."""
        return Client(url, self._http, self.token, self.id, self.name)

    def guest(self, name):
        made = succeeded(self.at(self.url).request("POST", "/api/guests", json={"name": name}))
        return Client(self.url, self._http, made["token"], made["id"], made["name"])

    def sign_up(self, name, password=PASSWORD):
        """A new account, or this guest's. Its recovery codes are in `codes`."""
        made = succeeded(self.post("/api/accounts", name=name, password=password))
        account = Client(self.url, self._http, made["token"], made["id"], made["name"])
        account.codes = made["recovery_codes"]
        return account

    def lobby(self):
        return Socket(f"{self.url}/api/lobby/live", self.headers)

    def request(self, method, path, headers=None, **options):
        return self._http.request(method, self.url + path, headers={**self.headers, **(headers or {})}, **options)

    def get(self, path, **params):
        return self.request("GET", path, params=params or None)

    def post(self, path, /, **body):
        return self.request("POST", path, json=body)

    def open(self, variant, seats, **options):
        """`seats` is a mapping, or the choices in the game's order of seats, as in "me bot:1 open open"."""
        if isinstance(seats, str):
            seats = dict(zip(gammonhall.variant(variant).seats, seats.split(), strict=True))
        return succeeded(self.post("/api/tables", variant=variant, seats=seats, **options))

    def view(self, table):
        return succeeded(self.get(f"/api/tables/{table_id(table)}"))

    def send(self, table, command, /, **body):
        return self.post(f"/api/tables/{table_id(table)}/{command}", **body)

    def do(self, table, command, /, **body):
        return succeeded(self.send(table, command, **body))

    def play(self, table, play=None):
        """Play the current turn, with the first legal play unless one is given."""
        view = self.view(table)
        return self.do(table, "play", turn=view["turn"], play=play or first_play(view))

    def wait_for(self, table, wanted):
        """The first view that satisfies `wanted`. That may take bots a whole game, and they yield to other work."""
        return eventually(lambda: wanted(view := self.view(table)) and view, "the table to change", 4 * PATIENCE)

    def socket(self, table, query="", **options):
        return Socket(f"{self.url}/api/tables/{table_id(table)}/live{query}", self.headers, **options)


class Socket:
    def __init__(self, url, headers, **options):
        address = url.replace("http", "ws", 1)
        # With many messages unread, the library stops reading, and would wait ten seconds for the closing frame.
        options = {"close_timeout": 1, **options}
        self.raw = connect(
            address, additional_headers=headers, open_timeout=PATIENCE, proxy=None, **options
        ).__enter__()
        self.received = []

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.raw.close()

    def send(self, type, **body):
        self.raw.send(json.dumps({"type": type, **body}))

    def next(self):
        self.received.append(json.loads(self.raw.recv(PATIENCE)))
        return self.received[-1]

    def until(self, wanted):
        while not wanted(message := self.next()):
            pass
        return message

    def drain(self):
        """Read all that has been sent so far: a pong follows every earlier update."""
        self.send("ping")
        self.until(lambda message: message["type"] == "pong")
        self.received.pop()
        return self.received


def http_client():
    # No connection is kept, so that one from before a server's restart is never reused.
    return httpx.Client(
        timeout=PATIENCE, trust_env=False, verify=False, limits=httpx.Limits(max_keepalive_connections=0)
    )


def table_id(table):
    return table if isinstance(table, str) else table["id"]


def succeeded(response):
    assert response.is_success, f"{response.status_code} {response.text}"
    return response.json() if response.content else None
