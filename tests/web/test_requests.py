"""Requests as people's links, monitors and proxies send them."""

import socket
from typing import get_args

import pytest
from pydantic_core.core_schema import ErrorType

from gammonhall.web.http.protocol import MAX_HEAD
from gammonhall.web.http.validation import describe
from tests.support.client import PATIENCE
from tests.support.site import Site

FRENCH = {"Accept-Language": "fr"}
DUEL = {"variant": "tourne-case", "seats": {"white": "me", "black": "open"}}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = Site(data=tmp_path_factory.mktemp("site"), public_url="http://127.0.0.1/games")
    yield site
    site.stop()
    site.http.close()


def exchange(site, *pieces):
    with socket.create_connection(("127.0.0.1", site.port), PATIENCE) as connection:
        for piece in pieces:
            connection.sendall(piece)
        return connection.makefile("rb").read()


@pytest.mark.parametrize("marks", ["/", ".", ",", ")", ").", "/.", "!", ">", "»", "。", "…", "%20", "**", "_"])
def test_a_link_finds_its_page_whatever_a_sentence_put_after_it(site, marks):
    table = site.guest().open(**DUEL)["id"]
    for path in (f"/t/{table}", "/lobby", "/rules/team-gammon", f"/api/tables/{table}/invitation"):
        answer = site.stranger.request("GET", f"{path}{marks}?a=b", follow_redirects=True)
        assert (answer.status_code, answer.url) == (200, f"{site.url}{path}?a=b")


def test_so_does_a_link_to_the_front_page(site):
    for link in (f"{site.url}.", f"{site.url}/)."):
        assert site.http.get(link).headers["location"] == "/games/"


def test_a_link_is_never_sent_on_to_another_site(make_site):
    site = make_site()
    assert site.stranger.get("//example.org/").headers["location"] == "/example.org"
    assert site.stranger.get("/%5Cexample.org/").headers["location"] == "/%5Cexample.org"
    assert site.stranger.request("GET", "/t/unknown.", follow_redirects=True).status_code == 404


@pytest.mark.parametrize("path", ["/", "/healthz", "/readyz", "/lobby", "/worker.js", "/api/me/tables", "/nothing"])
def test_head_answers_as_get_does_without_the_body(site, path):
    got, head = site.stranger.get(path), site.stranger.request("HEAD", path)
    assert head.status_code == got.status_code
    assert [head.headers[name] for name in ("content-type", "content-length")] == [
        got.headers[name] for name in ("content-type", "content-length")
    ]
    raw = exchange(site, f"HEAD {path} HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n".encode())
    assert raw.partition(b"\r\n\r\n")[2] == b""


def test_a_wrong_method_is_told_the_right_ones(site):
    answer = site.stranger.request("DELETE", "/healthz")
    assert (answer.status_code, answer.headers["allow"]) == (405, "GET, HEAD")
    assert answer.json()["detail"] == "This address does not take this kind of request."


@pytest.mark.parametrize(
    ("change", "detail"),
    [
        ({"start": "x" * 301}, "The starting position may have at most 300 characters."),
        ({"variant": 3}, "The field “variant” must be a text."),
        ({"colour": "red"}, "The field “colour” is not known here."),
        ({"clock": {"initial": 0}}, "The field “clock.initial” must be at least 1."),
        ({"clock": {"days": 1.5}}, "The field “clock.days” must be a whole number."),
        ({"clock": 5}, "The field “clock” must be a JSON object."),
        ({"rated": "yes"}, "The field “rated” must be true or false."),
        ({"seed_hash": "z"}, "The field “seed_hash” must have the form ^[0-9a-f]{64}$."),
    ],
)
def test_a_bad_value_is_explained_in_plain_words(site, change, detail):
    answer = site.guest().post("/api/tables", **DUEL | change)
    assert (answer.status_code, answer.json()["detail"]) == (422, detail)


def test_it_is_explained_in_the_players_language_and_on_a_socket_too(site):
    ada = site.guest()
    table = ada.open(**DUEL)["id"]
    answer = ada.request("POST", "/api/guests", FRENCH, json={"name": ""})
    assert answer.json()["detail"] == "Le nom est vide."
    with ada.socket(table) as live:
        live.send("chat", channel="all", text="Hello")
        refusal = live.until(lambda message: message["type"] == "problem")
    assert refusal["detail"] == "The field “channel” must be one of these: team, table."


def test_no_kind_of_fault_shows_the_frameworks_words():
    for kind in get_args(ErrorType):
        fault = {"type": kind, "loc": ("body", "name"), "msg": "Input should be", "ctx": {"expected": "'a'"}}
        if kind == "string_too_short":
            fault["ctx"] = {"min_length": 2}
        assert "should" not in describe(fault)
        assert describe(fault).template


@pytest.mark.parametrize("form", [b"GET /?%b HTTP/1.1\r\n", b"GET /healthz HTTP/1.1\r\nCookie: %b\r\n"])
def test_a_request_head_over_the_limit_is_told_the_limit(site, form):
    def head(size):
        whole = form + b"Connection: close\r\n\r\n"
        return whole % (b"x" * (size - len(whole) + 2))

    assert exchange(site, head(MAX_HEAD)).startswith(b"HTTP/1.1 200")
    for size in (MAX_HEAD + 1, 70_000):
        answer = exchange(site, head(size))
        assert answer.startswith(b"HTTP/1.1 431")
        assert b"may be at most 64 kB" in answer
