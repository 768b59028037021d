import sys

import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.cli import main
from tests.support.client import succeeded


@pytest.fixture
def admin(site, monkeypatch, capsys):
    """Runs `gammonhall admin` beside the running site, and gives its status and output."""

    def run(*words):
        settings = site.settings
        where = ["--database", settings.database] if settings.database else ["--data", str(settings.data)]
        monkeypatch.setattr(sys, "argv", ["gammonhall", "admin", *words, *where])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, "".join(capsys.readouterr())

    return run


def test_a_blocked_player_cannot_join_or_invite_the_blocker(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("team-gammon", "me open open open")
    succeeded(ada.request("PUT", f"/api/me/blocks/{bo.id}"))
    assert [player["name"] for player in ada.get("/api/me/blocks").json()["items"]] == ["Bo"]
    assert bo.send(table, "join", seat="gold").status_code == 403
    assert bo.post("/api/seek", variant="team-gammon", partner=ada.id).status_code == 403
    succeeded(ada.request("DELETE", f"/api/me/blocks/{bo.id}"))
    bo.do(table, "join", seat="gold")


def test_only_a_reader_can_show_a_team_message_to_the_operator(site, admin):
    table, people = site.four()
    message = people["silver"].do(table, "chat", channel="team", text="rude")["chat"][0]["id"]
    assert people["gold"].post(f"/api/tables/{table}/report", message=message).status_code == 404
    for _ in range(2):
        succeeded(people["bronze"].post(f"/api/tables/{table}/report", message=message, reason="unkind"))
    status, output = admin("reports")
    assert (status, output.count("wrote 'rude'"), "'unkind'" in output) == (0, 1, True)
    assert admin("dismiss", output.split()[0]) == admin("reports") == (0, "")


def test_the_operators_commands_act_on_a_running_site(site, admin):
    table, people = site.four()
    silver, gold = people["silver"], people["gold"]
    admin("mute", silver.id, "--hours", "1")
    assert "muted" in silver.send(table, "chat", channel="table", text="hi").json()["detail"]
    site.time.advance(3601)
    silver.do(table, "chat", channel="table", text="hi")
    with gold.socket(table) as socket:
        socket.next()
        admin("ban", gold.id)
        with pytest.raises(ConnectionClosed):
            socket.until(lambda message: False)
    with gold.socket(table) as socket:
        socket.send("resign", command_id="r")
        assert socket.until(lambda message: message["type"] == "problem")["status"] == 403
        assert admin("close", table) == (0, "")
        assert socket.until(lambda message: message.get("result"))["result"]["reason"] == "aborted"
    assert admin("ban", "Nobody") == (2, "gammonhall: No account has that name.\n")


def test_the_operator_resets_a_password_without_learning_the_new_one(site, admin):
    ada = site.stranger.sign_up("Ada")
    _, code = admin("reset", "ada")
    assert ada.get("/api/me").status_code == 401
    assert (
        site.stranger.post("/api/recovery", name="Ada", code=ada.codes[0], password="something new").status_code == 403
    )
    succeeded(site.stranger.post("/api/recovery", name="Ada", code=code, password="something new"))
