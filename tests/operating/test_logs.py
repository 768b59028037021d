import json
import sqlite3
from contextlib import closing
from types import SimpleNamespace

from gammonhall.store.engine import SQLITE_FILE
from gammonhall.store.errors import UnavailableError
from gammonhall.web.http import problems
from tests.operating.figures import figures
from tests.operating.seating import four_over
from tests.support.client import eventually
from tests.support.process import Server

SECRET = "my partner has no idea"


def test_the_log_is_json_lines_and_holds_no_token_or_chat_even_of_a_request_that_fails(tmp_path):
    with closing(Server(tmp_path)) as server:
        table, players = four_over([server])
        ada = players["silver"]
        ada.do(table, "chat", channel="team", text=SECRET)
        assert ada.send(table, "chat", channel="nowhere", text=SECRET).status_code == 422
        assert ada.get(f"/nothing?token={ada.token}").status_code == 404
        with ada.socket(table, f"?token={ada.token}") as socket:
            socket.send("chat", channel="table", text=SECRET)
            socket.raw.send(f"not JSON: {SECRET}")
            socket.drain()
        with closing(sqlite3.connect(server.flags["data"] / SQLITE_FILE, timeout=30)) as database, database:
            # A fault whose own message quotes what was stored.
            entry = json.dumps({"format": 1, "at": 0, "events": [{"type": SECRET}]})
            database.execute("INSERT INTO log VALUES ('broken', 1, NULL, ?)", [entry])
        assert ada.send("broken", "chat", channel="team", text=SECRET).status_code == 500
        assert eventually(lambda: sum(figures(server, "gammonhall_errors_total").values()))
        assert server.stop() == 0

    assert server.faults
    assert not [secret for secret in (SECRET, *(one.token for one in players.values())) if secret in server.output]
    # The greeting ends with the operator's link.
    for line in server.output.partition("/operator/first#")[2].splitlines()[1:]:
        assert json.loads(line).keys() >= {"time", "level", "logger", "process", "message"}


def test_a_failure_of_the_database_is_logged_once_in_a_while_and_not_for_each_request(caplog, monkeypatch):
    for now in (1000, 1001, 1002, 1000 + problems.WARNING_SECONDS):
        monkeypatch.setattr(problems, "time", SimpleNamespace(monotonic=lambda now=now: now))
        assert problems.explain(UnavailableError("the disk is full"))[0] == 503
    assert caplog.text.count("the disk is full") == 2
