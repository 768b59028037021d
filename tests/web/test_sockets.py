"""What all sockets share: order, beats, languages and slow readers."""

import json
import socket
import weakref
from contextlib import ExitStack

import pytest

import gammonhall
from gammonhall.play.cached_table import TableFeed
from gammonhall.table.limits import MAX_MESSAGE
from gammonhall.web.http.payloads import encoded
from tests.support.client import Socket, eventually


@pytest.mark.parametrize("pieces", [lambda text: text, lambda text: [text[:5], text[5:]]], ids=["whole", "split"])
def test_messages_are_answered_in_order(site, pieces):
    table, people = site.four()
    texts = ["plain", "é", "plain again", "plain still", "🎲"] * 8
    with people["silver"].socket(table) as live:
        for text in texts:
            message = {"type": "chat", "channel": "table", "text": text}
            live.raw.send(pieces(json.dumps(message, ensure_ascii=False)))
        live.raw.send(b"{}")
        heard = live.drain()
    assert [said["text"] for message in heard for said in message.get("chat", [])] == texts
    assert heard[-1]["detail"] == "Messages are JSON text, not binary."
    eventually(lambda: not site.core.cache.loaded(table).feeds, "the closed socket to be let go")


def test_beats_come_only_to_those_who_ask_and_end_with_the_socket(site, monkeypatch):
    monkeypatch.setattr("gammonhall.web.sockets.sender.BEAT", 0.15)
    table, _ = site.four()
    with site.stranger.socket(table) as quiet:
        with site.stranger.socket(table, "?beat=true") as beating:
            assert beating.next()["type"] == "snapshot"
            assert [beating.next() for _ in range(3)] == [{"type": "pong", "database": True}] * 3
            speakers = [weakref.ref(watcher.wake.__self__) for watcher in site.core.cache.loaded(table).feeds]
        assert [message["type"] for message in quiet.drain()] == ["snapshot"]
    eventually(lambda: not any(speaker() for speaker in speakers), "the beat to let go of the socket")


def test_an_update_comes_before_its_ack_and_in_each_readers_language(site):
    site.dice.script((6, 4), (6, 4))
    table, people = site.four(start="5x2,24x6/18x8/1x8/7x8 SPBG")
    address = f"{site.url}/api/tables/{table}/live?steps=true"
    with (
        people["silver"].socket(table) as silver,
        Socket(address, people["pearl"].headers | {"Accept-Language": "fr"}) as pearl,
        people["gold"].socket(table, "?steps=true") as gold,
    ):
        for live in (pearl, gold, silver):
            live.drain().clear()
        silver.send("play", command_id="one", turn=1, play="24/18 24/20")
        assert [message["type"] for message in silver.drain()] == ["update", "ack"]
        (french,), (english,) = (
            [m["steps"]["reasons"] for m in live.drain() if "steps" in m] for live in (pearl, gold)
        )
    assert "is blocked" in english[0]
    assert "bloqué" in french[0]


def test_an_ack_is_merged_into_its_update_for_those_who_ask(site):
    site.dice.script((6, 4), (6, 4))
    table, people = site.four(start="24x8/18x8/1x8/7x8 SPBG")
    with people["silver"].socket(table, "?merge_acks=true") as silver:
        silver.drain().clear()
        for _ in range(2):
            silver.send("play", command_id="one", turn=1, play="24/14")
            silver.next()
        update, repeat = silver.drain()
    assert (update["ack"], update["turn"]) == ("one", 2)
    assert repeat == {"type": "ack", "command_id": "one"}


def test_only_the_mover_and_partner_get_the_legal_steps(site):
    site.dice.script((6, 4), (6, 4))
    table, people = site.four(start="5x2,24x6/18x8/1x8/7x8 SPBG")
    rules = gammonhall.variant("team-gammon")
    legal = json.loads(encoded(rules.legal_steps(rules.parse("5x2,24x6/18x8/1x8/7x8 SPBG"), (6, 4))))
    with people["bronze"].socket(table, "?steps=legal") as bronze, people["gold"].socket(table, "?steps=legal") as gold:
        assert (bronze.next()["steps"], gold.next()["steps"]) == (legal, None)
        people["silver"].play(table)
        assert bronze.until(lambda message: "position" in message)["steps"] is None
        assert gold.until(lambda message: "position" in message)["steps"]["seat"] == "pearl"


def test_a_reader_that_falls_behind_catches_up_in_one_update(site):
    table, people = site.four()
    narrow = socket.socket()
    narrow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    narrow.connect(("127.0.0.1", site.port))
    with site.stranger.socket(table, sock=narrow, max_queue=1) as behind, people["silver"].socket(table) as talker:
        site.narrow_sockets()
        said = [f"{number:03} " + "🎲" * (MAX_MESSAGE - 4) for number in range(90)]
        for text in said:
            talker.send("chat", channel="table", text=text)
            talker.until(lambda message: message["type"] == "ack")
        view = site.stranger.view(table)
        people[view["to_move"]].play(table)
        heard = behind.drain()
    assert [line["text"] for message in heard for line in message.get("chat", [])] == said
    assert len(heard) < len(said)
    assert heard[-1]["turn"] > view["turn"]


def test_a_sketch_wakes_only_the_partner_and_nobody_misses_the_next_play(site, monkeypatch):
    table, people = site.four(start="5x2,24x6/18x8/1x8/7x8 SPBG")
    with ExitStack() as stack:
        live = {seat: stack.enter_context(person.socket(table)) for seat, person in people.items()}
        live["stranger"] = stack.enter_context(site.stranger.socket(table))
        for line in live.values():
            line.drain()
        asked, news = [], TableFeed.news
        monkeypatch.setattr(TableFeed, "news", lambda feed: asked.append(feed.viewer) or news(feed))
        live["silver"].send("sketch", turn=1, draft="24/18")
        update = live["bronze"].next()
        assert [sketch["draft"] for sketch in update["sketches"]] == ["24/18"]
        assert asked == [people["bronze"].view(table)["you"]["id"]]
        people["silver"].play(table)
        updates = {seat: line.next() for seat, line in live.items()}
    assert {update["turns_from"] for update in updates.values()} == {0}
    assert {seat for seat, update in updates.items() if "sketches" in update} == {"bronze"}
