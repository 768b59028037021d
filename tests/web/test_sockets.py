"""How messages leave the server: at once as a rule, and through ASGI for a client that is behind."""

import socket

import pytest
from websockets.frames import Frame, Opcode

from gammonhall.table.limits import MAX_MESSAGE
from gammonhall.web.protocol import Sockets, text_frame
from tests.support.client import Socket


@pytest.mark.parametrize("length", [0, 125, 126, 65535, 65536])
def test_a_frame_is_what_the_library_would_send(length):
    assert text_frame(b"x" * length) == Frame(Opcode.TEXT, b"x" * length).serialize(mask=False)


@pytest.mark.parametrize("at_once", [True, False], ids=["at once", "through ASGI"])
def test_an_update_comes_before_its_ack_and_in_each_readers_language(site, monkeypatch, at_once):
    if not at_once:
        monkeypatch.setattr(Sockets, "_send_at_once", lambda self, texts: False)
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
