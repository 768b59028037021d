"""examples/bot.py, run as its users run it."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.client import Client, succeeded

BOT = Path(__file__).parents[1] / "examples" / "bot.py"
PASSWORD = "a long enough password"


@pytest.fixture
def token(site):
    made = succeeded(site.stranger.post("/api/accounts", name="Deep Teal", password=PASSWORD))
    owner = Client(site.url, site.http, made["token"])
    assert owner.post("/api/me/bot", password=PASSWORD).status_code == 204
    return succeeded(owner.post("/api/me/token", password=PASSWORD))["token"]


def run_bot(site, table, token):
    environment = {**os.environ, "GAMMONHALL_TOKEN": token, "no_proxy": "*"}
    command = [sys.executable, BOT, f"{site.url}/t/{table}"]
    return subprocess.run(command, env=environment, capture_output=True, text=True, timeout=240)


def test_the_example_is_under_60_lines():
    assert len(BOT.read_text().splitlines()) < 60


def test_the_example_takes_the_free_seat_and_plays_a_whole_game(site, token):
    seat, table = "white", site.guest().open("tourne-case", "open bot:1")["id"]

    run = run_bot(site, table, token)

    view = site.stranger.view(table)
    assert (run.returncode, run.stderr) == (0, "")
    assert json.loads(run.stdout) == view["result"]
    assert view["result"]["reason"] in ("home", "deadlock")
    assert (view["seats"][seat]["player"]["name"], view["seats"][seat]["player"]["bot"]) == ("Deep Teal", True)
    assert any(turn["mover"] == seat and turn["play"] != "pass" for turn in view["turns"])


def test_the_example_says_why_it_cannot_sit_at_a_rated_table(site, token):
    table = site.guest().open("tourne-case", "me open", rated=True)["id"]

    run = run_bot(site, table, token)

    assert run.returncode == 1
    assert "among people only" in run.stderr
