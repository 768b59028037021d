"""What a program meets: statuses, problem documents, identity and the socket."""

import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from gammonhall.app.console import greeting
from gammonhall.runtime import rate_limits
from gammonhall.runtime.settings import Settings
from tests.support.client import Client, Socket, first_play

OPENING = "24x8/18x8/1x8/7x8 SPBG"
TWO = {"white": "me", "black": "open"}


def refusal(response):
    problem = response.json()
    assert response.headers["content-type"] == "application/problem+json"
    assert problem["status"] == response.status_code
    return response.status_code, problem["detail"]


def test_every_kind_of_bad_command_gets_its_status_and_cause_and_changes_nothing(site):
    site.time.freeze()
    site.dice.script("64")
    table, people = site.four(start=OPENING)
    silver, before, play = people["silver"], people["silver"].view(table), {"turn": 1, "play": "24/14"}

    def raw(content):
        return silver.request("POST", f"/api/tables/{table}/play", content=content)

    def opening(**body):
        return silver.post("/api/tables", **{"variant": "tourne-case", "seats": TWO, **body})

    for response, status, cause in [
        (site.stranger.send(table, "play", **play), 401, "Say who you are"),
        (Client(site.url, site.http, "wrong").get(f"/api/tables/{table}"), 401, "unknown"),
        (people["pearl"].send(table, "play", **play), 403, "Silver's turn"),
        (site.guest("Eve").send(table, "resign"), 403, "no seat"),
        (silver.send("nothing", "play", **play), 404, "no table 'nothing'"),
        (silver.send("%00", "play", **play), 404, "no table"),
        (silver.send(table, "play", turn=7, play="24/14"), 409, "at turn 1"),
        (site.guest("Eve").send(table, "join", seat="gold"), 409, "has started"),
        (raw(b" " * 20_000), 413, "at most"),
        (silver.send(table, "play", turn=1, play="24/18"), 422, "(G3)"),
        (silver.send(table, "play", turn=1, play="north"), 422, "not a step"),
        (silver.send(table, "play", turn="1", play="24/14"), 422, "turn"),
        (silver.send(table, "chat", channel="team", text="a\u202eb"), 422, "invisible control character"),
        (raw(b"{"), 422, "not valid JSON"),
        (raw(b"\xff"), 422, "UTF-8"),
        (raw(b"[" * 5000), 422, "nested"),
        (raw(b'{"turn": 1, "play": "\\ud800"}'), 422, "play"),
        (opening(variant="chess"), 422, "no game called 'chess'"),
        (opening(seats={"white": "me"}), 422, "white, black"),
        (opening(seats={"white": "me", "black": "bot:6"}), 422, "cannot go to 'bot:6'"),
        (opening(seats={"white": "me", "black": "player:nobody"}), 404, "no such player"),
        (opening(clock={"initial": 0, "increment": 0}), 422, "clock.initial"),
        (opening(clok={}), 422, "clok"),
        (opening(start="0,4,4/0,0,0 W"), 422, "two checkers on 4"),
    ]:
        assert refusal(response)[0] == status, cause
        assert cause in refusal(response)[1]
    assert silver.view(table) == before


def test_a_reserved_seat_is_for_the_invited_alone_who_may_decline(site):
    ada, bo, eve = site.guest("Ada"), site.guest("Bo"), site.guest("Eve")
    table = ada.open("tourne-case", {"white": "me", "black": f"player:{bo.id}"})["id"]
    assert refusal(eve.send(table, "join", seat="black")) == (403, "Black is reserved for Bo.")
    bo.do(table, "decline")
    (listed,) = ada.get("/api/me/tables").json()
    assert listed["seats"]["black"]["vacated"]["why"] == "declined"
    ada.do(table, "assign", seat="black", to=f"player:{eve.id}")
    assert eve.do(table, "join", seat="black")["status"] == "playing"


def test_the_rule_that_cost_a_turn_and_the_reason_for_two_points_come_in_the_readers_language(site):
    site.dice.script("66")
    ada = site.guest()
    table = ada.open("tourne-case", "me me", start="9,10,11/0,0,0 W")["id"]
    english = ada.do(table, "resign", seat="black")
    french = ada.request("GET", f"/api/tables/{table}", headers={"Accept-Language": "fr"}).json()
    for text in (lambda view: view["turns"][0]["blocked"], lambda view: view["ending"]["why"]):
        assert text(english) != text(french)
        assert re.search(r"\(C\d+\)", text(french))


def test_a_repeated_command_id_succeeds_and_changes_nothing_but_only_for_its_sender(site):
    table, people = site.four(start=OPENING)
    for _ in range(2):
        view = people["silver"].do(table, "chat", channel="table", text="once", command_id="1")
    assert len(view["chat"]) == 1
    assert len(people["gold"].do(table, "chat", channel="table", text="mine", command_id="1")["chat"]) == 2


def test_the_socket_takes_commands_and_acknowledges_after_the_update(site):
    table, people = site.four(start=OPENING)
    with people["silver"].socket(table, "?steps=true") as socket:
        snapshot = socket.next()
        assert (snapshot["type"], snapshot["steps"]["seat"]) == ("snapshot", "silver")
        socket.send("play", turn=1, play=first_play(snapshot), command_id="a")
        update, ack = socket.next(), socket.next()
        assert (update["turn"], update["turns_from"], update["steps"]) == (2, 0, None)
        assert ack == {"type": "ack", "command_id": "a"}
        for text, status in [
            ("{", 422),
            ("[]", 422),
            ('{"type": "tick"}', 422),
            ('{"type": "leave"}', 409),
            (b"1", 422),
        ]:
            socket.raw.send(text)
            assert socket.next()["status"] == status


def test_a_socket_says_why_it_closes(site):
    table, _ = site.four()
    for client, asked, code in [(site.stranger, "nothing", 4404), (Client(site.url, site.http, "wrong"), table, 4401)]:
        with client.socket(asked) as socket, pytest.raises(ConnectionClosed) as closed:
            socket.next()
        assert closed.value.rcvd.code == code


def test_only_browsers_get_a_cookie_and_it_counts_only_from_the_sites_own_pages(site):
    def new_guest(**headers):
        return site.stranger.request("POST", "/api/guests", json={"name": "Ada"}, headers=headers)

    assert "set-cookie" not in new_guest().headers
    assert refusal(new_guest(Origin="http://elsewhere.example"))[0] == 403
    cookie = new_guest(Origin=site.url).headers["set-cookie"]
    assert ("HttpOnly" in cookie, "SameSite=lax" in cookie, "Secure" in cookie) == (True, True, False)
    table = site.stranger.open("tourne-case", TWO)["id"]
    with pytest.raises(InvalidStatus):
        Socket(
            f"{site.url}/api/tables/{table}/live", {"Cookie": cookie.split(";")[0]}, origin="http://elsewhere.example"
        )


def test_under_a_public_url_links_carry_it_and_the_path_may_be_passed_on_or_not(make_site):
    site = make_site(public_url="https://club.example/games/")
    table = site.guest().open("tourne-case", TWO)["id"]
    invitation = site.stranger.get(f"/api/tables/{table}/invitation").json()
    assert (invitation["url"], invitation["local_only"]) == (f"https://club.example/games/t/{table}", False)
    page = site.stranger.at(site.url.removesuffix("/games")).get(f"/t/{table}")
    assert '"/games/static/' in page.text
    assert "default-src 'none'" in page.headers["content-security-policy"]
    answer = site.stranger.request(
        "POST", "/api/guests", json={"name": "Bo"}, headers={"Origin": "https://club.example"}
    )
    assert {"Secure", "Path=/games"} <= set(answer.headers["set-cookie"].split("; "))


def test_the_site_says_when_only_this_machine_can_reach_it(site):
    table = site.guest().open("tourne-case", TWO)["id"]
    assert site.stranger.get(f"/api/tables/{table}/invitation").json()["local_only"]
    assert "--host 0.0.0.0" in greeting(Settings(), 8000)
    assert "Only this machine" not in greeting(Settings(host="0.0.0.0"), 8000)


def test_a_private_link_works_once_and_not_after_ten_minutes(site):
    def code():
        return ada.post("/api/me/link").json()["url"].partition("#")[2]

    ada = site.guest()
    first = code()
    assert site.stranger.post("/api/me/claim", code=first).json()["id"] == ada.id
    assert site.stranger.post("/api/me/claim", code=first).status_code == 404
    late = code()
    assert Client(site.url, site.http, late).get("/api/me").status_code == 401
    site.time.advance(601)
    assert site.stranger.post("/api/me/claim", code=late).status_code == 404


def test_past_a_rate_comes_a_refusal_that_says_when_to_try_again(make_site):
    site = make_site(no_rate_limits=False)
    site.time.freeze()
    ada = site.guest()
    table = ada.open("tourne-case", TWO)
    answers = [ada.send(table, "chat", channel="table", text="hi") for _ in range(rate_limits.MESSAGES.most + 1)]
    assert [answer.status_code for answer in answers] == [200] * rate_limits.MESSAGES.most + [429]
    assert answers[-1].headers["retry-after"] == str(rate_limits.MESSAGES.seconds)
    site.time.advance(rate_limits.MESSAGES.seconds)
    ada.do(table, "chat", channel="table", text="again")


def test_the_openapi_description_has_the_commands_and_a_page_error_is_a_page(site):
    schemas = site.stranger.get("/openapi.json").json()["components"]["schemas"]
    assert "turn" in json.dumps(schemas["Play"])
    assert set(schemas["View"]["required"]) == set(site.guest().open("tourne-case", TWO))
    page = site.stranger.request("GET", "/t/<b>x", headers={"Accept": "text/html"})
    assert (page.status_code, "&lt;b&gt;" in page.text) == (404, True)


def test_step_graphs_have_a_rate_of_their_own(make_site, monkeypatch):
    monkeypatch.setattr(rate_limits, "STEP_GRAPHS", rate_limits.STEP_GRAPHS._replace(most=2))
    stranger = make_site(no_rate_limits=False).stranger
    answers = [stranger.get("/api/rules/plakoto/steps", position="24x15/24x15 W", dice="64") for _ in range(3)]
    assert [answer.status_code for answer in answers] == [200, 200, 429]
