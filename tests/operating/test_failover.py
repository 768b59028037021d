"""Four browsers on two servers finish a game, although one of the servers is killed."""

import pytest
from playwright.sync_api import expect

from tests.browser.conftest import browser, chromium_names, new_page  # noqa: F401
from tests.browser.driving import SMALL_WINDOW, click_play
from tests.browser.table.seating import arrived, at_turn, browser_state, reads, say, shows
from tests.operating.figures import figures
from tests.operating.nginx import nginx, public_url
from tests.operating.seating import four_over
from tests.support.client import eventually, first_play
from tests.support.process import free_port

# Every seat is bearing off, and needs at least two turns more.
RACE = "6x2,5x2,2x2/6x2,4x2,1x2/19x2,20x2,23x2/19x2,21x2,24x2 SPBG"
LOST_CONNECTION = ("WebSocket", "502")


@pytest.mark.slow
def test_four_browsers_on_two_servers_finish_a_game_while_one_is_killed(postgres_url, make_server, new_page, tmp_path):  # noqa: F811
    port = free_port()
    url = public_url(port)
    flags = {"database": postgres_url, "public_url": url, "trusted_proxies": "127.0.0.1"}
    doomed, survivor = servers = [make_server(wait=False, **flags) for _ in range(2)]
    for server in servers:
        server.wait_until_ready()
    table, players = four_over(servers, RACE, clock={"initial": 1800})

    def sockets():
        return [sum(figures(server, "gammonhall_sockets").values()) for server in servers]

    def play(view):
        at_turn(pages[view["to_move"]], view["turn"])
        click_play(pages[view["to_move"]], first_play(view))
        return survivor.stranger.wait_for(table, lambda later: later["result"] or later["turn"] > view["turn"])

    with nginx(tmp_path / "nginx", port, [server.port for server in servers]):
        pages = {}
        for seat, player in players.items():
            options = {"storage_state": browser_state(url, player), "expected": LOST_CONNECTION}
            page = pages[seat] = new_page(ignore_https_errors=True, **SMALL_WINDOW, **options)
            # The line for news is kept from the servers, so that the sockets that they count are the table's.
            page.route_web_socket("**/api/me/live*", lambda _: None)
            page.goto(f"{url}/t/{table}")
            arrived(page)
        for attempt in range(20):
            eventually(lambda: sum(sockets()) == 4, "a socket for each browser")
            if all(sockets()):
                break
            # nginx takes the servers in turn, so an even number of requests would bring the socket back to the same.
            if attempt % 2:
                survivor.http.get(f"{url}/healthz")
            pages["gold"].reload()
            arrived(pages["gold"])
        assert all(sockets()), "the browsers are all on one server"

        view = survivor.stranger.view(table)
        for _ in range(4):
            view = play(view)
        assert view["status"] == "playing"
        doomed.kill()
        say(pages["silver"], "team", "Still there?")
        while not view["result"]:
            view = play(view)

        assert view["result"]["reason"] == "home"
        assert sum(figures(survivor, "gammonhall_sockets").values()) == 4
        assert [message["text"] for message in players["bronze"].view(table)["chat"]] == ["Still there?"]
        for page in pages.values():
            shows(page, view["position"])
            reads(page, "#result", "bore off every checker")
            expect(page.locator("#move-list li")).to_have_count(len(view["turns"]))
