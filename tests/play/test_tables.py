"""Tables through the real server, on both databases."""

import re

import pytest
from sqlalchemy import func, select

from gammonhall.app.cleanup import clean
from gammonhall.features.moderation.queries import sanction
from gammonhall.rules.stakes_question import Answer
from gammonhall.runtime.heartbeat import OUTAGE
from gammonhall.store.errors import UnavailableError
from gammonhall.store.schema.core import players, tables
from gammonhall.table.limits import COVER_AFTER, DAY
from tests.support.client import eventually, first_play

OPENING = "24x8/18x8/1x8/7x8 SPBG"
CLOCK = {"initial": 100, "increment": 0}


def test_four_people_play_a_whole_game_and_a_watcher_sees_every_turn(site):
    table, people = site.four(start="5,9/3,12/20,21/16,24 SPBG")
    with site.stranger.socket(table) as socket:
        view = socket.next()
        while view["status"] == "playing":
            view = people[view["to_move"]].play(table)
        seen = [turn for message in socket.drain() for turn in message.get("turns", ())]
    assert seen == view["turns"]
    assert f'[Result "{view["result"]["winner"]} 1 home"]' in site.stranger.get(f"/api/tables/{table}/record").text


def test_a_restart_keeps_plays_dice_chat_suggestions_and_receipts(site):
    site.time.freeze()
    table, people = site.four(start=OPENING)
    play = {"turn": 1, "play": first_play(people["silver"].view(table)), "command_id": "once"}
    people["silver"].do(table, "play", **play)
    people["gold"].do(table, "chat", channel="team", text="go on")
    before = people["gold"].do(table, "suggest", turn=2, play=first_play(people["gold"].view(table)))
    site.restart()
    assert people["gold"].view(table) == before
    assert people["silver"].do(table, "play", **play)["turn"] == 2


def test_a_flag_falls_with_nobody_connected(site):
    table, people = site.four(start=OPENING, clock=CLOCK)
    site.restart()
    site.time.advance(110)
    eventually(lambda: people["gold"].get("/api/me/tables").json()[0]["status"] == "finished", "the flag")
    assert people["gold"].view(table)["result"] == {"winner": "bottom", "points": 1, "reason": "time"}


def test_time_without_a_server_is_given_back(site):
    site.time.freeze()
    table, people = site.four(start=OPENING, clock=CLOCK)
    site.time.advance(20.8)
    site.stop()
    site.time.advance(500)
    site.pretend_stopped_for(500)
    site.start()
    assert 80 <= people["gold"].view(table)["clocks"]["top"] < 95


def test_a_stall_of_three_seconds_is_given_back(site, monkeypatch):
    monkeypatch.setattr("gammonhall.runtime.heartbeat.OUTAGE", OUTAGE)
    site.time.freeze()
    table, people = site.four(start=OPENING, clock=CLOCK)
    site.time.advance(20.8)
    site.pretend_stopped_for(3)
    eventually(lambda: people["gold"].view(table)["clocks"]["top"] >= 83, "the time to be given back")


def test_bots_carry_on_after_a_restart(database, make_site):
    site = make_site(database=database, bot_pause=1000)
    ada = site.guest()
    table = ada.open("tourne-case", "me bot:5", start="0,0,0/0,0,0 B")
    site.restart()
    site.time.advance(1002)
    assert ada.wait_for(table, lambda view: view["turn"] == 2)["turns"][0]["dice"] == table["dice"]


def test_a_bot_follows_its_partners_suggestion_and_gives_a_hint(database, make_site):
    site = make_site(database=database, bot_pause=1000)
    site.dice.script("64", "64")
    ada = site.guest()
    table = ada.open("team-gammon", "bot:5 me bot:1 bot:1", start="13,24/18/1x2/7x2 SPBG")
    ada.do(table, "suggest", turn=1, play="24/14")
    site.time.advance(1001)
    assert ada.wait_for(table, lambda view: view["turn"] > 1)["turns"][0]["position"] == "13,14/18/1x2/7x2 PBGS"
    site.dice.script("64")
    table = ada.open("team-gammon", "me bot:2 bot:1 bot:1", start=OPENING, hints=True)
    ada.do(table, "hint", turn=1)
    hint = ada.wait_for(table, lambda view: view["suggestion"])["suggestion"]
    assert (hint["seat"], hint["hint"], hint["complete"]) == ("bronze", True, True)


def test_a_seat_comes_back_to_its_player_when_they_connect(site):
    table, people = site.four(start=OPENING)
    site.time.advance(COVER_AFTER + 1)
    people["bronze"].do(table, "cover", seat="silver", by="me")
    with people["silver"].socket(table):
        view = people["bronze"].wait_for(table, lambda view: view["seats"]["silver"]["cover"] is None)
        assert view["presence"]["silver"]
    people["bronze"].wait_for(table, lambda view: not view["presence"]["silver"])


def test_a_rematch_opens_the_next_table(site):
    ada = site.guest()
    table = ada.open("tourne-case", "me bot:1")
    ada.do(table, "resign")
    assert ada.view(ada.do(table, "rematch")["next"])["series"]["score"] == {"white": 0, "black": 2}


def test_a_commit_whose_answer_was_lost_is_found_and_not_made_twice(site, monkeypatch):
    table, people = site.four(start=OPENING)
    append = site.core.database.append

    async def append_and_lose_the_answer(*args):
        await append(*args)
        raise UnavailableError

    play = {"turn": 1, "play": first_play(people["silver"].view(table)), "command_id": "once"}
    with people["pearl"].socket(table) as socket:
        monkeypatch.setattr(site.core.database, "append", append_and_lose_the_answer)
        assert people["silver"].send(table, "play", **play).status_code == 503
        monkeypatch.undo()
        socket.until(lambda message: message.get("turn") == 2)
    assert people["silver"].do(table, "play", **play)["turn"] == 2


@pytest.mark.parametrize("refused", [{"seat": "white"}, {"seat": "black", "seed_hash": "0" * 64}])
def test_a_seat_uses_up_the_seed_whose_hash_was_shown_and_a_refusal_does_not(site, refused):
    ada, bo = site.guest(), site.guest("Bo")
    table, promised = ada.open("tourne-case", "me open"), bo.get("/api/me").json()["next_seed_hash"]
    assert bo.send(table, "join", **refused).status_code == 409
    seed = bo.do(table, "join", seat="black", contribution="abc", seed_hash=promised)["seeds"][1]
    assert (seed["hash"], seed["contribution"]) == (promised, "abc")
    assert bo.get("/api/me").json()["next_seed_hash"] != promised


def test_unused_guests_and_tables_that_never_started_are_cleared_out(site):
    def counts(connection):
        return [connection.scalar(select(func.count()).select_from(table)) for table in (players, tables)]

    idle, host, player = (site.guest(name) for name in ("Idle", "Host", "Player"))
    site.stranger.sign_up("Keeper")
    host.do(host.open("tourne-case", "me open"), "abort")
    played = player.do(player.open("tourne-case", "me bot:1"), "resign")
    site.time.advance(8 * DAY)
    site.run(clean(site.core))
    assert site.run(site.core.database.read(counts)) == [2, 1]
    assert idle.get("/api/me").status_code == 401
    assert player.view(played)["status"] == "finished"


def test_a_bot_thinks_during_its_pause_and_plays_when_that_ends(make_site, monkeypatch):
    site, asked = make_site(bot_pause=0.5), []

    async def answer(question, due_in):
        asked.append(due_in)
        return Answer("24/18 24/20")

    monkeypatch.setattr(site.core.workers, "answer", answer)
    site.time.freeze()
    site.dice.script("64", "64")
    ada = site.guest()
    table = ada.open("team-gammon", "bot:5 bot:1 me bot:1", start=OPENING)
    eventually(lambda: asked, "the bot to think")
    assert ada.do(table, "chat", channel="table", text="Well?")["turn"] == 1
    site.time.advance(0.5)
    assert ada.wait_for(table, lambda view: view["turn"] == 2)["turns"][0]["play"] == "24/18 24/20"
    assert asked == [0.5]


def test_hurried_plays_show_in_the_metrics(site):
    site.core.workers.hurried = 3
    assert re.search(r"^gammonhall_bot_plays_hurried_total\S* 3.0$", site.stranger.get("/metrics").text, re.MULTILINE)


def test_a_muted_player_is_told_for_how_long_in_ordinary_words(site):
    site.time.freeze()
    table, people = site.four()
    site.run(site.core.database.write(sanction, people["gold"].id, site.time(), muted_until=site.time() + 7 * DAY))
    refusal = people["gold"].send(table, "chat", channel="table", text="Hello")
    assert (refusal.status_code, refusal.json()["detail"].endswith("in 7 days.")) == (403, True)
