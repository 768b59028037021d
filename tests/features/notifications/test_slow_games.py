"""Days per turn, pauses, and Web Push against a push service of the test's own on loopback."""

import json
import os
import queue
import threading
from base64 import urlsafe_b64decode, urlsafe_b64encode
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
from gammonhall.table.limits import DAY, MAX_PAUSE
from tests.support.client import PATIENCE, eventually, first_play, succeeded
from tests.table.bench import OPENING, Bench

SLOW = {"days": 2}


class PushService(HTTPServer):
    def __init__(self):
        self.posts, self.status = queue.Queue(), 201
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)

        class Handler(BaseHTTPRequestHandler):
            def do_POST(handler):
                body, status = handler.rfile.read(int(handler.headers["content-length"])), self.status
                self.posts.put((handler.headers, body))
                handler.send_response(status)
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


@pytest.fixture
def service():
    with PushService() as service:
        threading.Thread(target=service.serve_forever, args=(0.05,), daemon=True).start()
        yield service
        service.shutdown()


def test_every_turn_has_its_days_afresh_and_any_partner_has_a_say():
    bench = Bench.four(clock=SLOW)
    bench.disconnect("bronze")
    bench.now += DAY
    assert bench.play("silver")["clocks"] == {"top": 2 * DAY, "bottom": 2 * DAY}
    assert bench.view("silver")["offers"]["cover"] == {}
    assert bench.do("silver", "resign")["status"] == "playing"


def test_a_pause_needs_the_other_teams_consent_and_stops_the_clock():
    bench = Bench.four(clock=SLOW)
    bench.do("silver", "pause", on=True)
    assert bench.do("bronze", "pause", on=True)["pause"] == {"seat": "silver", "agreed": False}
    assert bench.do("gold", "pause", on=True)["running"] is None
    bench.now += 10 * DAY
    assert bench.tick()["clocks"]["top"] == 2 * DAY
    assert bench.do("pearl", "pause", on=False)["running"]["team"] == "top"
    for person in ("pearl", "silver"):
        bench.do(person, "pause", on=True)
    bench.now += MAX_PAUSE
    assert bench.tick()["pause"] is None


def test_a_player_is_told_of_their_turn_of_a_suggestion_and_before_the_flag(database, make_site, service):
    site = make_site(database=database, push_services=service.address)
    table, people = site.four(clock=SLOW, start=OPENING)
    pearl = people["pearl"]
    succeeded(pearl.post("/api/push/subscribe", **service.subscription()))
    view = people["silver"].play(table)
    assert service.next() == {
        "title": "Your turn",
        "body": "The dice are on the table.",
        "path": f"/t/{table}",
        "tag": table,
    }
    key = ec.EllipticCurvePublicKey.from_encoded_point(
        ec.SECP256R1(), urlsafe_b64decode(pearl.get("/api/push").json()["key"] + "=")
    )
    token = service.headers["authorization"].split("t=")[1].split(",")[0]
    assert jwt.decode(token, key, ["ES256"], audience="http://127.0.0.1")["sub"].startswith("mailto:")
    assert [(row["moving"], row["suggesting"]) for row in pearl.get("/api/me/tables").json()] == [(True, False)]
    people["gold"].do(table, "suggest", turn=2, play=first_play(view))
    site.time.advance(61)
    assert service.next()["title"] == "Your partner has a suggestion"
    site.restart()
    site.time.advance(1.6 * DAY)
    assert service.next()["title"] == "Your time is running out"
    assert pearl.view(table)["suggestion"]["complete"]


def test_a_failed_push_is_tried_again_and_a_dead_subscription_is_dropped(database, make_site, service):
    site = make_site(database=database, push_services=service.address)
    ada = site.guest()
    succeeded(ada.post("/api/push/subscribe", **service.subscription()))
    service.status = 503
    ada.open("tourne-case", "me me", clock=SLOW)
    service.next()
    service.status = 410
    site.time.advance(push.RETRY)
    service.next()
    eventually(lambda: not site.run(site.core.database.read(reminders.subscriptions_of, ada.id)), "it to be dropped")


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
