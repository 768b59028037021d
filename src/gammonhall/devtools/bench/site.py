"""How quickly a real server answers a person's play, alone and beside level-5 bots, and how often those hurry."""

import json
import os
import re
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from http.client import HTTPConnection
from statistics import median, quantiles
from typing import Any

from gammonhall import bots
from gammonhall.rules import DEFAULT

BUSY_TABLES = 10
_VARIANT = DEFAULT.name
_SECONDS_BETWEEN_PLAYS = 0.05
_SECONDS_TO_START = 120


class _Guest:
    def __init__(self, connection: HTTPConnection) -> None:
        self._connection, self._headers = connection, {"Content-Type": "application/json"}
        self._headers["Authorization"] = f"Bearer {self.call('/api/guests', {'name': 'Bench'})['token']}"

    def call(self, path: str, body: dict[str, Any] | None = None) -> Any:
        self._connection.request("POST" if body else "GET", path, json.dumps(body) if body else None, self._headers)
        response = self._connection.getresponse()
        answer = json.load(response)
        if response.status >= 300:
            raise RuntimeError(f"The server answered {path} with {answer}.")
        return answer

    def open_table(self, holder: str) -> Any:
        seats = dict.fromkeys(bots.engine(_VARIANT).rules.seats, holder)
        return self.call("/api/tables", {"variant": _VARIANT, "seats": seats})


@contextmanager
def _server(pause: float = 0) -> Iterator[HTTPConnection]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    # The operator's own settings could point it at the real database.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("GAMMONHALL_")}
    with tempfile.TemporaryDirectory() as data, closing(HTTPConnection("127.0.0.1", port, timeout=60)) as connection:
        command = [sys.executable, "-m", "gammonhall", "serve", "--host", "127.0.0.1", "--port", str(port)]
        command += ["--data", data, "--bot-pause", str(pause), "--no-rate-limits"]
        with subprocess.Popen(command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as server:
            try:
                _connect(connection, server)
                yield connection
            finally:
                server.terminate()


def _connect(connection: HTTPConnection, server: subprocess.Popen[bytes]) -> None:
    deadline = time.monotonic() + _SECONDS_TO_START
    while server.poll() is None and time.monotonic() < deadline:
        try:
            return connection.connect()
        except ConnectionRefusedError:
            time.sleep(0.1)
    raise RuntimeError("The server did not start.")


def _time_plays(guest: _Guest, plays: int, busy_tables: int) -> tuple[list[float], int]:
    """Each play's milliseconds, and the turns that the bots took meanwhile."""
    bot, rules = bots.bot(_VARIANT, 3), bots.engine(_VARIANT).rules
    busy, table = [guest.open_table("bot:5") for _ in range(busy_tables)], guest.open_table("me")
    times, bot_turns = [], 0
    for _ in range(plays):
        if busy:
            before = busy.pop(0)
            now = guest.call(f"/api/tables/{before['id']}")
            bot_turns += now["turn"] - before["turn"]
            busy.append(now if now["status"] == "playing" else guest.open_table("bot:5"))
        if table["status"] != "playing":
            table = guest.open_table("me")
        play = bot.choose(rules.parse(table["position"]), table["dice"])
        time.sleep(_SECONDS_BETWEEN_PLAYS)
        began = time.perf_counter()
        table = guest.call(f"/api/tables/{table['id']}/play", {"turn": table["turn"], "play": str(play)})
        times.append((time.perf_counter() - began) * 1000)
    return times, bot_turns


def responsiveness(plays: int) -> Iterator[str]:
    bots.engine(_VARIANT).prepare()
    with _server() as connection:
        guest = _Guest(connection)
        (alone, _), (beside, bot_turns) = _time_plays(guest, plays, 0), _time_plays(guest, plays, BUSY_TABLES)
    for name, measure in (("median", median), ("95th percentile", lambda times: quantiles(times, n=20)[-1])):
        quiet, loaded = measure(alone), measure(beside)
        yield (
            f"a person's play, {name}: {quiet:.1f} ms alone, {loaded:.1f} ms beside {BUSY_TABLES} level-5 tables, "
            f"{loaded / quiet:.2f} times as long"
        )
    yield f"the bots took {bot_turns:,} turns meanwhile"


def _plays_and_hurried(connection: HTTPConnection) -> tuple[float, float]:
    connection.request("GET", "/metrics")
    metrics = connection.getresponse().read().decode()
    plays, hurried = re.findall(r"(?m)^gammonhall_bot_plays(?:_hurried)?_total\S* (\S+)", metrics)
    return float(plays), float(hurried)


def hurry(tables: int, seconds: float) -> Iterator[str]:
    """With the usual pause of a second. The workers get as long again to start before the count begins."""
    bots.engine(_VARIANT).prepare()
    with _server(pause=1) as connection:
        guest, counts = _Guest(connection), []
        for _ in range(tables):
            guest.open_table("bot:5")
        for _ in range(2):
            # The server would close it meanwhile.
            connection.close()
            time.sleep(seconds)
            counts.append(_plays_and_hurried(connection))
    plays, hurried = (after - before for before, after in zip(*counts, strict=True))
    yield f"{tables} level-5 tables for {seconds:g} s: {hurried:,.0f} of {plays:,.0f} plays were hurried"
