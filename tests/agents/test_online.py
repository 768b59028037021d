"""`gammonhall connect`, against a real site."""

import json
import re
import signal
import stat
import subprocess
import sys
import threading
from pathlib import Path
from unittest.mock import AsyncMock

import pytest

import gammonhall
from gammonhall.agents.agent import AgentError
from gammonhall.cli.connect import connect
from tests.support.agents import First, listed
from tests.support.client import PATIENCE, eventually, succeeded
from tests.support.process import GAMMONHALL, environment, free_port

PAGE = (Path(__file__).parents[2] / "docs/agents.md").read_text("utf-8")
RACE = "10,11,12/6,9,12 B"
"""Black needs several turns, and White cannot be hit."""


def play_out(person, table):
    while not (view := person.wait_for(table, lambda view: view["result"] or view["you"]["moving"]))["result"]:
        person.play(table)
    return view


def test_it_accepts_what_it_plays_and_has_room_for_and_plays_those_tables_at_once(site, online):
    bot, ada = online("Runner", First("tourne-case"), tables=2), site.guest()
    assert listed(site) == {"Runner": ["tourne-case"]}

    def invite(game):
        table = ada.open(game, f"me player:{bot.id}", start=RACE if game == "tourne-case" else None)
        return ada.wait_for(table, lambda view: not view["seats"]["black"]["reserved"])

    unknown, *accepted, one_too_many = map(invite, ["backgammon", "tourne-case", "tourne-case", "tourne-case"])
    assert {view["seats"]["black"]["vacated"]["why"] for view in (unknown, one_too_many)} == {"declined"}
    for table in accepted:
        ada.wait_for(table, lambda view: view["turn"] > 1)
    assert [play_out(ada, table)["result"]["reason"] for table in accepted] == ["home", "home"]
    assert '[Black "Runner (BOT)"]' in ada.get(f"/api/tables/{accepted[0]['id']}/record").text


def test_it_follows_a_match_with_its_cube_and_score_and_then_a_rematch(site, online):
    bot, ada = online("Runner", agent := First("backgammon")), site.guest()
    table = ada.open("backgammon", f"me player:{bot.id}", match_to=3, cube=True, start="6x3/6x3 B")
    view = ada.wait_for(table, lambda view: view["you"]["moving"])
    ada.do(table, "double", turn=view["turn"])
    assert ada.wait_for(table, lambda view: view["cube"]["value"] == 2)["cube"]["owner"] == "black"
    assert (agent.asked[-1][0], agent.asked[-1][1].cube.value) == (view["position"], 1)

    for score in ((1, 3), (3, 3)):
        ada.do(table, "resign")
        ada.do(table, "rematch")
        table = ada.wait_for(table, lambda view: view["next"])["next"]
        ada.wait_for(table, lambda view: view["you"]["moving"])
        assert agent.asked[-1][1].needs("black") == score


def test_a_play_that_a_restart_cuts_off_is_made_once_and_thought_of_once(site, online):
    thinking, restarted = threading.Event(), threading.Event()
    agent = First("tourne-case", before=lambda: (thinking.set(), restarted.wait(PATIENCE)))
    bot, ada = online("Runner", agent), site.guest()
    site.dice.script((2, 1), (1, 1))
    table = ada.open("tourne-case", f"me player:{bot.id}", start=RACE)
    assert thinking.wait(PATIENCE)
    site.stop()
    restarted.set()
    site.start()
    turns = play_out(ada, table)["turns"]
    assert len(agent.asked) == sum(turn["mover"] == "black" and turn["play"] != "pass" for turn in turns)
    assert eventually(lambda: listed(site)) == {"Runner": ["tourne-case"]}


def test_it_allows_a_takeback_and_goes_on_when_its_agent_fails(site, online, caplog):
    def fail():
        raise AgentError("mine.py:Agent raised ZeroDivisionError")

    bot, ada = online("Runner", First("backgammon", before=fail)), site.guest()
    table = ada.open("backgammon", f"me player:{bot.id}", start="24x2/6x9 W")
    ada.wait_for(table, lambda view: view["you"]["moving"])
    ada.play(table)
    ada.wait_for(table, lambda view: view["turn"] == 3)
    ada.do(table, "takeback")
    ada.wait_for(table, lambda view: view["turn"] == 1)
    ada.play(table)
    ada.wait_for(table, lambda view: view["turn"] == 3)
    assert "raised ZeroDivisionError (The first legal choice is made instead.)" in caplog.text


def test_it_agrees_to_a_pause_but_neither_to_fewer_points_nor_to_a_playout(site, online):
    bot, ada = online("Runner", First("backgammon")), site.guest()
    table = ada.open("backgammon", f"me player:{bot.id}", start="24x15/6x9 W", clock={"days": 2})
    ada.wait_for(table, lambda view: view["status"] == "playing")
    assert ada.do(table, "playout")["playout"] == {"seat": "white", "agreed": False}
    assert ada.wait_for(table, lambda view: not view["playout"])["turn"] == 1
    ada.do(table, "resign", points=2)
    assert not ada.wait_for(table, lambda view: view["declined_concession"])["result"]
    ada.do(table, "pause", on=True)
    ada.wait_for(table, lambda view: view["pause"]["agreed"])


@pytest.mark.parametrize(("command", "reason"), [("resign", "resign"), ("playout", "home")])
def test_it_consents_to_what_its_partner_asks(site, online, command, reason):
    bot, ada = online("Runner", First("tourne-case")), site.guest()
    seats = {"white": "me", "white-2": f"player:{bot.id}", "black": "bot:1", "black-2": "bot:1"}
    site.dice.script("21")
    table = ada.open("tourne-case", seats, doubles=True, start="10,11,12/6,9,12 W")
    ada.wait_for(table, lambda view: view["presence"].get("white-2"))
    assert not ada.do(table, command)["result"]
    assert ada.wait_for(table, lambda view: view["result"])["result"]["reason"] == reason


def test_it_enters_the_tournaments_that_admit_it_and_plays_them(site, online):
    ada, terms = site.guest(), {"name": "Open", "variant": "tourne-case", "format": "knockout", "public": True}
    others = [terms, terms | {"bot_accounts": True, "variant": "plakoto"}]
    *closed, event = (
        succeeded(ada.post("/api/tournaments", **each))["id"] for each in [*others, terms | {"bot_accounts": True}]
    )

    def look(event):
        return ada.get(f"/api/tournaments/{event}").json()

    for name in ("Runner", "Walker"):
        online(name, First("tourne-case"), tournaments=True)
    eventually(lambda: look(event)["entered"] == 2, "both to enter")
    succeeded(ada.post(f"/api/tournaments/{event}/start"))
    eventually(lambda: look(event)["status"] == "finished", "the tournament to end")
    assert look(event)["rounds"][0]["tables"][0]["result"]["how"] == "played"
    assert [look(each)["entered"] for each in closed] == [0, 0]


def test_two_bots_find_each_other_on_the_ladder(site, online):
    bots = [online(name, First("tourne-case"), ladder=1) for name in ("Runner", "Walker")]

    def rating(bot):
        return [each["rating"] for each in bot.get(f"/api/players/{bot.id}").json()["standings"]]

    assert sorted(eventually(lambda bot=bot: rating(bot), "a rating")[0] > 1500 for bot in bots) == [False, True]


@pytest.fixture
def runner(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("runner.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    return "runner.py:Runner"


@pytest.mark.slow
def test_the_command_keeps_its_account_and_its_games_between_runs(site, runner, tmp_path):
    def start():
        command = [GAMMONHALL, *re.search(r"gammonhall (connect .*)", PAGE)[1].split()]
        command[2] = site.url
        variables = environment() | {"XDG_CONFIG_HOME": str(tmp_path), "HOME": str(tmp_path), "no_proxy": "*"}
        return subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True)

    def stop(process):
        process.send_signal(signal.SIGINT)
        return process.communicate(timeout=PATIENCE)[1]

    ada, process = site.guest(), start()
    try:
        assert eventually(lambda: listed(site)) == {"Runner": list(gammonhall.rules.VARIANTS)}
        bot = ada.get("/api/players", name="Runner").json()
        table = ada.open("backgammon", f"me player:{bot['id']}", start="24x2/6x9 W")
        ada.wait_for(table, lambda view: view["status"] == "playing")
        said = stop(process)
        assert (process.returncode, "Traceback" in said) == (130, False)
        eventually(lambda: not listed(site), "the bot to leave the list")
        ada.play(table)
        process = start()
        ada.wait_for(table, lambda view: view["turn"] == 3)
    finally:
        stop(process)
    [file] = tmp_path.rglob("runner@*.json")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert json.loads(file.read_text())["token"] not in said


def test_the_command_enters_an_unlisted_tournament_by_its_link(site, runner, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    monkeypatch.setattr("gammonhall.agents.online.Online.run", AsyncMock())
    ada, terms = site.guest(), {"name": "Open", "variant": "tourne-case", "format": "swiss"}

    def enter(**options):
        event = succeeded(ada.post("/api/tournaments", **terms | options))["id"]
        connect(
            site.url, runner, ["tourne-case"], identity=Path("own.json"), enter=[f"{site.url}/tournaments/{event}/?x=1"]
        )
        return ada.get(f"/api/tournaments/{event}").json()["entered"]

    assert enter(bot_accounts=True) == 1
    with pytest.raises(ValueError, match="among people only"):
        enter()
    with pytest.raises(ValueError, match="not a tournament of a game that this agent plays"):
        enter(bot_accounts=True, variant="plakoto")


def test_what_keeps_a_bot_offline_is_named(site, runner, monkeypatch):
    monkeypatch.setattr("sys.path", [*sys.path])
    person, own = site.stranger.sign_up("Ada"), Path("own.json")
    Path("other.json").write_text(json.dumps({"site": "https://elsewhere.example", "name": "A", "password": "b"}))
    Path("fussy.py").write_text("def Agent(rules): raise ValueError('not today')")
    for options, reason in [
        ({"url": "localhost:8000"}, "is not a site's address"),
        ({"url": f"http://127.0.0.1:{free_port()}"}, "Cannot reach"),
        ({"token": "wrong"}, "does not know the token that you gave"),
        ({"token": person.token}, "Ada is not a bot account"),
        ({"name": "Ada"}, "Give the bot its name with --name"),
        ({"identity": Path("other.json")}, "holds an account on https://elsewhere.example"),
        ({"identity": Path("runner.py")}, "does not hold a bot's identity"),
        ({"agent": "fussy.py:Agent"}, "not today .*fails in every game"),
        ({"game": ["chess"]}, "no game called 'chess'"),
    ]:
        with pytest.raises((ValueError, OSError), match=reason):
            connect(**{"url": site.url, "agent": runner, "identity": own} | options)
        assert not own.exists()
