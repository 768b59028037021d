"""Web Push, against a push service of the test's own on loopback."""

import json
import os
import queue
import re
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer

import http_ece
import jwt
import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from gammonhall.errors import InvalidError
from gammonhall.features.notifications import delivery
from gammonhall.features.notifications import queries as reminders
from gammonhall.features.notifications import service as push
from gammonhall.features.notifications.reminders import push_news
from gammonhall.i18n.words import say
from gammonhall.runtime.settings import Settings
from gammonhall.store import news
from gammonhall.table.limits import DAY
from tests.support.client import PATIENCE, eventually, first_play, succeeded
from tests.table.bench import OPENING

SLOW = {"days": 2}


class PushService(HTTPServer):
    def __init__(self):
        self.posts, self.status, self.retry_after = queue.Queue(), 201, None
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

        class Handler(BaseHTTPRequestHandler):
            def do_POST(handler):
                body, status = handler.rfile.read(int(handler.headers["content-length"])), self.status
                self.posts.put((handler.headers, body))
                handler.send_response(status)
                if self.retry_after:
                    handler.send_header("Retry-After", self.retry_after)
                handler.end_headers()

        super().__init__(("127.0.0.1", 0), Handler)
        self.address = f"127.0.0.1:{self.server_port}"

    def subscription(self):
        public = self.key.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        keys = {"p256dh": public, "auth": self.auth}
        encoded = {name: urlsafe_b64encode(key).decode().rstrip("=") for name, key in keys.items()}
        return {"endpoint": f"http://{self.address}/box", "keys": encoded}

    def next(self):
        self.headers, body = self.posts.get(timeout=PATIENCE)
        return json.loads(http_ece.decrypt(body, private_key=self.key, auth_secret=self.auth))


@contextmanager
def serving():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=(0.02,), daemon=True).start()
        yield service
        service.shutdown()


@pytest.fixture
def service():
    with serving() as service:
        yield service


@pytest.fixture
def ada(make_site, service):
    """A subscribed player on a site whose time stands still. `ada.later(seconds)` sends what is due by then."""
    site = make_site(push_services=service.address)
    site.time.freeze()
    return subscribed(site, service)


def ring_timers(site):
    async def rung():
        await site.core.timers.sweep()
        return not site.core.timers._ringing["push"]

    eventually(lambda: site.run(rung()), "the pushes")


def subscribed(site, *services):
    def later(seconds=0):
        site.time.advance(seconds)
        ring_timers(site)
        return [service.posts.qsize() for service in services]

    player = site.guest()
    player.site, player.later = site, later
    for service in services:
        succeeded(player.post("/api/push/subscribe", **service.subscription()))
    return player


def test_a_player_is_told_of_their_turn_of_a_suggestion_and_before_the_flag(database, make_site, service):
    site = make_site(database=database, push_services=service.address)
    table, people = site.four(clock=SLOW, start=OPENING)
    pearl = people["pearl"]
    succeeded(pearl.post("/api/push/subscribe", **service.subscription()))
    view = people["silver"].play(table)
    assert service.next() == {
        "title": "Your turn",
        "body": "The others are waiting for you.",
        "path": f"/t/{table}",
        "tag": table,
    }
    key = ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_b64decode(pearl.get("/api/push").json()["key"] + "=")
    )
    token = service.headers["authorization"].split("t=")[1].split(",")[0]
    assert jwt.decode(token, key, ["ES256"], audience=f"http://{service.address}")["sub"].startswith("mailto:")
    assert [(row["moving"], row["suggesting"]) for row in pearl.get("/api/me/tables").json()] == [(True, False)]
    people["gold"].do(table, "suggest", turn=2, play=first_play(view))
    site.time.advance(61)
    assert service.next()["title"] == "Your partner has a suggestion"
    site.restart()
    site.time.advance(1.6 * DAY)
    assert service.next()["title"] == "Your time is running out"
    assert pearl.view(table)["suggestion"]["complete"]


def test_a_failed_push_is_tried_again_and_a_dead_subscription_is_dropped(ada, service):
    service.status = 503
    ada.open("tourne-case", "me me", clock=SLOW)
    assert ada.later() == [1]
    service.status = 410
    assert ada.later(push.RETRY) == [2]
    assert ada.site.run(ada.site.core.database.read(reminders.subscriptions_of, ada.id)) == []


def test_a_page_left_open_only_delays_your_turn_and_playing_cancels_it(ada, service):
    bo = ada.site.guest("Bo")
    table = ada.open("tourne-case", "me open", clock=SLOW, start="0,0,0/0,0,0 W")
    ada.site.dice.script("21", "21", "21")
    with ada.socket(table) as locked_phone:
        locked_phone.next()
        bo.do(table, "join", seat="black")
        assert ada.later() == [0]
        ada.play(table)
        assert ada.later(push.GRACE) == [0]
        bo.play(table)
        assert ada.later() == [0]
        assert ada.later(push.GRACE) == [1]
    assert service.next()["title"] == "Your turn"


@pytest.mark.parametrize("as_date", [False, True])
def test_a_device_that_asks_for_a_rest_gets_it_and_the_others_get_one_copy(make_site, service, as_date):
    with serving() as busy:
        site = make_site(push_services=f"{service.address},{busy.address}")
        site.time.freeze()
        ada = subscribed(site, service, busy)
        busy.status, busy.retry_after = 429, formatdate(time.time() + 3600, usegmt=True) if as_date else "3600"
        ada.open("tourne-case", "me me", clock=SLOW)
        assert ada.later() == [1, 1]
        busy.status = 201
        ada.open("tourne-case", "me me", clock=SLOW)
        assert ada.later(3000) == [2, 1]
        assert ada.later(600) == [2, 3]
        assert ada.later(3600) == [2, 3]


def test_messages_share_a_token_last_as_long_as_the_turn_and_have_their_tables_topic(ada, service):
    tables = [ada.open("tourne-case", "me me", clock={"days": 14})["id"] for _ in range(2)]
    ada.later(100)
    ada.play(tables[0])
    ada.later()
    sent = [(service.next()["tag"], service.headers) for _ in range(3)]
    assert len({headers["authorization"] for _, headers in sent}) == 1
    assert all(14 * DAY - 100 <= int(headers["ttl"]) <= 14 * DAY + 10 for _, headers in sent)
    topics = {(table, headers["topic"]) for table, headers in sent}
    assert len(topics) == len({topic for _, topic in topics}) == 2
    assert all(re.fullmatch(r"[\w-]{32}", topic) and table not in topic for table, topic in topics)


@pytest.mark.parametrize("status", [400, 401, 403, 413])
def test_a_refusal_is_logged_and_counted_and_not_repeated(ada, service, status, caplog):
    service.status = status
    ada.open("tourne-case", "me me", clock=SLOW)
    assert ada.later() == ada.later(push.RETRY) == [1]
    assert f"127.0.0.1 refused a push with status {status}" in caplog.text
    assert ada.site.services.push.outcomes == {"refused": 1}


def test_a_cube_decision_is_announced_to_whoever_must_make_it_and_their_own_roll_is_not(ada, service):
    bo = ada.site.guest("Bo")
    table = bo.open("team-gammon", "me bot:1 open bot:1", clock=SLOW, cube=True, start=OPENING)
    ada.do(table, "join", seat="pearl")
    assert bo.play(table)["cube"]["decision"] == "double"
    assert ada.later() == [1]
    assert ada.do(table, "roll", turn=2)["dice"]
    assert ada.later() == [1]


def test_news_is_pushed_unless_it_has_been_withdrawn(ada, service):
    def tell(connection):
        for key in ("kept", "withdrawn"):
            news.send(connection, ada.id, "invitation", say("Your turn"), key=key, table=key)
            push_news(connection, ada.id, key, ada.site.time())
        news.withdraw(connection, [ada.id], "withdrawn")

    ada.site.run(ada.site.core.database.write(tell))
    assert ada.later() == [1]
    assert service.next() == {"title": "Gammonhall", "body": "Your turn", "path": "/t/kept", "tag": "kept"}


@pytest.mark.parametrize(
    ("settings", "subject"),
    [
        ({"push_contact": "club@example.org"}, "mailto:club@example.org"),
        ({"push_contact": "mailto:club@example.org"}, "mailto:club@example.org"),
        ({"push_contact": "https://example.org/contact"}, "https://example.org/contact"),
        ({"public_url": "https://example.org/games"}, "https://example.org"),
        ({"public_url": "https://localhost"}, "mailto:unknown@example.com"),
        ({}, "mailto:unknown@example.com"),
    ],
)
def test_the_subject_is_one_that_push_services_take(settings, subject):
    assert push.subject_of(Settings(**settings)) == subject


def test_a_private_endpoint_is_refused_unless_the_operator_vouches_for_it(site, service):
    assert site.guest().post("/api/push/subscribe", **service.subscription()).status_code == 422


@pytest.mark.parametrize(
    "endpoint",
    [
        "http://push.example/",
        "https://127.0.0.1/",
        "https://[::1]/",
        "https://0x7f.1/",
        "https://localhost/",
        "https://push.example:22/",
        "https://a@push.example/",
        "https://[/",
    ],
)
def test_only_named_https_services_pass_the_check_of_the_address(endpoint):
    assert delivery.checked("https://push.example/box", ()).hostname == "push.example"
    with pytest.raises(InvalidError):
        delivery.checked(endpoint, ())


def test_a_name_that_leads_to_this_machine_gets_no_connection(monkeypatch):
    connections = []
    monkeypatch.setattr("socket.getaddrinfo", lambda *args, **options: [(2, 1, 6, "", ("127.0.0.1", 443))])
    monkeypatch.setattr("socket.create_connection", lambda *args: connections.append(args))
    with pytest.raises(InvalidError):
        delivery.post("https://push.example/box", {}, b"", ())
    assert connections == []


@pytest.mark.parametrize(
    "address", ["127.0.0.1", "10.1.2.3", "100.64.0.1", "fe80::1%1", "::ffff:127.0.0.1", "64:ff9b::7f00:1"]
)
def test_addresses_are_classed_without_any_connection(address):
    assert not delivery.is_public(address)
