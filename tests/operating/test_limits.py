"""A server whose memory is capped is offered more than the cap, and must refuse it and go on."""

import resource
import socket
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from itertools import chain, cycle, islice, repeat

import psutil
import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.runtime import rate_limits
from gammonhall.table.limits import MAX_MESSAGE
from gammonhall.web.http.payloads import MAX_BODY, MAX_SOCKET_MESSAGE
from tests.operating.seating import four_over
from tests.support.client import PATIENCE
from tests.support.process import Server
from tests.support.process_deaf import MESSAGE, PINGS, never_reading, pester

MEGABYTE = 2**20
HEADROOM = 100
"""Megabytes, of which threads' stacks take some."""
NEW_TABLE = {"variant": "tourne-case", "seats": {"white": "me", "black": "open"}}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with closing(Server(tmp_path_factory.mktemp("capped"), no_rate_limits=False, trusted_proxies="127.0.0.1")) as one:
        four_over([one])
        cap = psutil.Process(one.process.pid).memory_info().data + HEADROOM * MEGABYTE
        resource.prlimit(one.process.pid, resource.RLIMIT_DATA, (cap, cap))
        yield one


@pytest.fixture
def game(server):
    """It can be played on afterwards, and the server has logged no fault."""
    table, players = four_over([server])
    faults = len(server.faults)
    yield table, players["silver"]
    assert players["silver"].play(table)["turn"] > 1
    assert server.faults[faults:] == []


def offer(server, head, megabyte):
    """Send twice the headroom, or as much as the server takes, and give the beginning of its answer."""
    with socket.create_connection(("127.0.0.1", server.port), PATIENCE) as connection:
        with suppress(ConnectionError):
            for piece in chain([head], repeat(megabyte, 2 * HEADROOM)):
                connection.sendall(piece)
        return connection.recv(12)


@pytest.mark.parametrize("path", ["/api/guests", "/api/reviews"])
def test_an_endless_body_is_refused(server, game, path):
    head = f"POST {path} HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n".encode()
    assert offer(server, head, b"100000\r\n" + b" " * MEGABYTE + b"\r\n") == b"HTTP/1.1 413"


@pytest.mark.parametrize(
    ("head", "piece"),
    [(b"GET /", b"x"), (b"GET / HTTP/1.1\r\nName: ", b"x"), (b"GET / HTTP/1.1\r\n", b"Name: " + b"x" * 1016 + b"\r\n")],
    ids=["address", "header", "headers"],
)
def test_an_endless_request_head_is_refused(server, game, head, piece):
    assert offer(server, head, piece * (MEGABYTE // len(piece))).startswith(b"HTTP/1.1 4")


def test_a_body_has_a_limit_in_size_and_in_depth(game):
    table, ada = game

    def chat(content):
        return ada.request("POST", f"/api/tables/{table}/chat", content=content)

    body = '{"channel": "table", "text": "Hello"}'
    assert [chat(body.ljust(size)).status_code for size in (MAX_BODY, MAX_BODY + 1)] == [200, 413]
    assert "nested" in chat("[" * MAX_BODY).json()["detail"]


@pytest.mark.parametrize(
    "message", ["x" * (MAX_SOCKET_MESSAGE + 1), ["x" * 4096] * 256 * 2 * HEADROOM], ids=["whole", "in fragments"]
)
def test_a_socket_message_that_is_too_large_closes_the_socket(game, message):
    table, ada = game
    with ada.socket(table) as live:
        live.send("ping", padding=[[[[[[[[[]]]]]]]]])
        assert "nested" in live.until(lambda answer: answer["type"] == "problem")["detail"]
        with suppress(ConnectionClosed):
            live.raw.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            live.until(lambda answer: False)
    # A client that is still sending may lose the close frame to the reset that follows it.
    assert closed.value.rcvd is None or closed.value.rcvd.code == 1009


@pytest.mark.parametrize("frames", [MESSAGE, PINGS], ids=["messages", "pings"])
def test_answers_do_not_pile_up_for_a_client_that_never_reads(server, game, frames):
    with never_reading(server.port, game[0]) as deaf:
        assert pester(deaf, frames, HEADROOM // 2 * MEGABYTE // len(frames))
        assert game[1].view(game[0])["status"] == "playing"


def test_chat_has_a_limit_in_length_and_in_rate(game):
    table, ada = game
    assert ada.send(table, "chat", channel="table", text="x" * (MAX_MESSAGE + 1)).status_code == 422
    answers = (
        ada.send(table, "chat", channel="table", text="x" * MAX_MESSAGE) for _ in range(10 * rate_limits.MESSAGES.most)
    )
    number, refusal = next((number, answer) for number, answer in enumerate(answers) if not answer.is_success)
    assert number >= rate_limits.MESSAGES.most
    assert (refusal.status_code, "retry-after" in refusal.headers) == (429, True)


def test_a_player_has_a_limit_in_tables(server):
    ada = server.guest()
    for _ in range(rate_limits.MAX_UNFINISHED_TABLES - 2):
        ada.open("tourne-case", "me open")
    with ThreadPoolExecutor(8) as pool:
        answers = list(pool.map(lambda _: ada.post("/api/tables", **NEW_TABLE).status_code, range(8)))
    assert sorted(answers) == [201] * 2 + [429] * 6


def test_a_player_has_a_limit_in_new_tables_even_if_they_close_them(server):
    ada = server.guest()
    for _ in range(rate_limits.TABLES_BY_PLAYER.most):
        ada.do(ada.request("POST", "/api/tables", {"X-Forwarded-For": "192.0.2.4"}, json=NEW_TABLE).json(), "abort")
    refusal = ada.post("/api/tables", **NEW_TABLE)
    assert (refusal.status_code, rate_limits.TABLES_BY_PLAYER.what in refusal.json()["detail"]) == (429, True)


@pytest.mark.slow
def test_an_address_has_a_limit_in_new_tables(server):
    def ask(player):
        return player.request("POST", "/api/tables", {"X-Forwarded-For": "192.0.2.3"}, json=NEW_TABLE).status_code

    most = rate_limits.TABLES_BY_ADDRESS.most
    guests = [server.guest() for _ in range(most // rate_limits.MAX_UNFINISHED_TABLES + 1)]
    with ThreadPoolExecutor(4) as pool:
        assert Counter(pool.map(ask, islice(cycle(guests), most + 5))) == {201: most, 429: 5}
    assert guests[0].post("/api/tables", **NEW_TABLE).status_code == 201


def test_a_player_has_a_limit_in_sockets(game):
    table, ada = game
    with ExitStack() as sockets:
        for _ in range(rate_limits.MAX_SOCKETS_PER_PLAYER):
            assert sockets.enter_context(ada.socket(table)).next()["type"] == "snapshot"
        with pytest.raises(ConnectionClosed, match="4429"):
            sockets.enter_context(ada.socket(table)).next()
