import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.i18n.words import named, say
from gammonhall.store import news
from gammonhall.store.engine import open_engine
from tests.features.news.line import line_of, next_of
from tests.support.client import PASSWORD, eventually, succeeded


def write(site, change, *arguments, **fields):
    """As a command line would: on a connection of its own."""
    engine = open_engine(site.settings.url)
    with engine.begin() as connection:
        change(connection, *arguments, **fields)
    engine.dispose()


def test_news_reaches_every_page_on_every_server_and_goes_from_all_once_read(two_sites):
    ada, bo = two_sites[0].guest(), two_sites[0].guest("Bo")
    with line_of(ada) as here, line_of(ada.at(two_sites[1].url)) as there, line_of(bo) as other:
        write(two_sites[0], news.send, ada.id, "greeting", say("Hello"), table="abc")
        heard = next_of(here, "greeting")
        assert (heard["text"], heard["table"], next_of(there, "greeting")) == ("Hello", "abc", heard)
        there.send("read", id=heard["id"])
        assert next_of(here, "withdrawn")["id"] == heard["id"]
        assert [message["type"] for message in other.drain()] == ["ready"]


def test_reading_news_keeps_what_has_replaced_it_meanwhile(site):
    ada = site.guest()
    with line_of(ada) as line:
        write(site, news.send, ada.id, "first", key="round")
        first = next_of(line, "first")
        write(site, news.send, ada.id, "second", key="round")
        second = next_of(line, "second")
        for read, left in ((first, ["round"]), (second, [])):
            line.send("read", id="round", at=read["at"])
            line.drain()
            assert list(site.run(site.core.database.read(news.unread, ada.id))) == left


def test_unread_news_waits_for_its_player_in_their_language_and_a_nudge_does_not(site):
    ada = site.guest()
    for seat in ("gold", "silver"):
        write(site, news.send, ada.id, "seat", say("{seat} has no move.", seat=named(seat)), key="seat")
    write(site, news.send, "nobody", "seat")
    site.restart()
    with line_of(ada, {"Accept-Language": "fr"}) as line:
        assert [message["type"] for message in line.received] == ["seat", "ready"]
        assert line.received[0]["text"].startswith("Argent ")
        write(site, news.nudge, ada.id, "reports")
        assert line.next() == {"type": "reports"}
        write(site, news.withdraw, [ada.id], "seat")
        assert line.next() == {"type": "withdrawn", "id": "seat"}
    with line_of(ada) as line:
        assert [message["type"] for message in line.received] == ["ready"]


def test_a_player_with_any_page_open_is_online(site):
    ada = site.guest()
    with line_of(ada):
        assert [player["id"] for player in ada.get("/api/lobby/online").json()["items"]] == [ada.id]
    eventually(lambda: not ada.get("/api/lobby/online").json()["items"], "the player to be offline")


def test_the_line_ends_with_its_token(site):
    ada = site.stranger.sign_up("Ada")
    other_device = site.stranger
    other_device.token = succeeded(site.stranger.post("/api/sessions", name="Ada", password=PASSWORD))["token"]
    with line_of(other_device) as line:
        succeeded(ada.post("/api/me/password", password=PASSWORD, new_password="another long one"))
        with pytest.raises(ConnectionClosed, match="4409"):
            line.next()
    for nobody in (other_device, site.stranger):
        with pytest.raises(ConnectionClosed, match="4401"):
            line_of(nobody)
