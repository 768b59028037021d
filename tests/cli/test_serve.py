"""What the console tells somebody who starts a site."""

import re
import socket

import pytest
import segno

from gammonhall.app import console
from gammonhall.app.server import listen
from gammonhall.cli.options import settings_from
from gammonhall.runtime.settings import Settings
from tests.support.client import eventually

LIGHT_HALVES = {" ": (0, 0), "▀": (1, 0), "▄": (0, 1), "█": (1, 1)}


def squares(output):
    """The rows of the code on the screen, without its border, with 1 for a dark square."""
    lines = [line for line in output.splitlines() if line.startswith("█")]
    rows = [[1 - LIGHT_HALVES[mark][half] for mark in line[4:-4]] for line in lines for half in (0, 1)]
    return rows[4 : 4 + len(rows[0])]


@pytest.mark.parametrize(
    ("flags", "address"),
    [({"host": "0.0.0.0"}, "http://192.168.1.7:8000/"), ({"public_url": "https://a.org/b"}, "https://a.org/b/")],
)
def test_the_address_for_friends_comes_with_its_qr_code(flags, address, capsys, monkeypatch):
    monkeypatch.setattr(console, "network_host", lambda settings: "192.168.1.7")
    console.greet(Settings(**flags), 8000, None)
    output = capsys.readouterr().out
    assert address in output
    assert squares(output) == [list(row) for row in segno.make(address, micro=False).matrix]


def test_a_site_that_nobody_else_can_reach_says_so_and_has_no_code(capsys, tmp_path):
    console.greet(Settings(data=tmp_path / "[club]"), 8000, None)
    output = capsys.readouterr().out
    assert ("--host 0.0.0.0" in output, "█" in output, str(tmp_path / "[club]") in output) == (True, False, True)


def test_the_first_start_opens_the_browser_and_offers_the_operators_link_once(make_server, tmp_path, monkeypatch):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o755)
    monkeypatch.setenv("BROWSER", str(browser))
    server = make_server(open=True)
    assert eventually(lambda: opened.exists() and opened.read_text()) == f"{server.url}/\n"

    (code,) = re.findall(rf"^{server.url}/operator/first#(\S+)$", server.output, re.MULTILINE)
    ada = server.stranger.sign_up("Ada")
    assert ada.post("/api/operator/first", code=code).is_success
    assert ada.get("/api/operator/reports").is_success
    server.stop()
    server.start()
    assert server.output.count("/operator/first") == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ({"port": 70000}, "--port may be at most 65535."),
        ({"bot_pause": "soon"}, "--bot-pause must be a number."),
        ({"trusted_proxies": "proxy"}, "--trusted-proxies: 'proxy' is not an address, or a network such as"),
    ],
)
def test_a_bad_flag_is_named(flags, message):
    with pytest.raises(ValueError, match=re.escape(message)):
        settings_from(**flags)


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(ValueError, match=r"already in use\. Choose"):
        listen("127.0.0.1", taken.getsockname()[1])
