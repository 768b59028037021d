from contextlib import ExitStack

import pytest

from gammonhall.features.lobby import queries as seeks
from gammonhall.features.lobby.matching import BOTS_OFFERED_AFTER
from gammonhall.features.lobby.pairing import RELOAD
from tests.support.client import eventually, succeeded

TERMS = {"variant": "team-gammon", "clock": {"initial": 300, "increment": 5}, "rated": True}


@pytest.fixture
def in_lobby():
    with ExitStack() as stack:
        yield lambda player: stack.enter_context(player.lobby())


def seek_state(socket, wanted):
    return socket.until(lambda message: message["seek"] and wanted(message["seek"]))["seek"]


def test_the_lobby_shows_public_tables_as_they_open_start_and_end(site, in_lobby):
    ada, bo = site.guest(), site.guest("Bo")
    socket = in_lobby(bo)
    assert [player["name"] for player in socket.next()["online"]["items"]] == ["Bo"]
    ada.open("tourne-case", "me open")
    table = ada.open("tourne-case", "me open", public=True)["id"]
    assert [row["id"] for row in socket.until(lambda lobby: lobby["open"]["items"])["open"]["items"]] == [table]
    bo.do(table, "join", seat="black")
    socket.until(lambda lobby: lobby["playing"]["items"] and not lobby["open"]["items"])
    bo.do(table, "resign")
    socket.until(lambda lobby: not lobby["playing"]["items"])


def test_four_players_on_two_servers_are_seated_once_with_a_chosen_pair_together(two_sites, in_lobby):
    people = [two_sites[number % 2].guest(name) for number, name in enumerate(("Ada", "Bo", "Cy", "Di"))]
    sockets = list(map(in_lobby, people))
    ada, bo, cy, di = people
    succeeded(ada.post("/api/seek", partner=bo.id, contribution="abc", **TERMS))
    invitation = sockets[1].until(lambda lobby: lobby["invitations"])["invitations"][0]
    assert invitation.pop("player")["id"] == ada.id
    succeeded(bo.post("/api/seek", partner=ada.id, **invitation))
    for single in (cy, di):
        succeeded(single.post("/api/seek", **TERMS))
    (table,) = {seek_state(socket, lambda seek: seek["table"])["table"] for socket in sockets}
    view = ada.view(table)
    assert (view["status"], view["rated"], view["you"]["team"]) == ("playing", True, bo.view(table)["you"]["team"])
    assert "abc" in [seed["contribution"] for seed in view["seeds"]]
    assert [len(player.get("/api/me/tables").json()) for player in people] == [1] * 4


def test_after_a_short_wait_bots_are_offered_and_the_game_is_unrated(site, in_lobby):
    ada = site.guest()
    socket = in_lobby(ada)
    succeeded(ada.post("/api/seek", variant="tourne-case", rated=True))
    assert ada.post("/api/seek/bots").status_code == 409
    site.time.advance(BOTS_OFFERED_AFTER)
    seek_state(socket, lambda seek: seek["bots_offered"])
    succeeded(ada.post("/api/seek/bots"))
    view = ada.view(seek_state(socket, lambda seek: seek["table"])["table"])
    assert (view["rated"], {seat["bot"] for seat in view["seats"].values()}) == (False, {None, 5})


def test_a_seek_ends_when_its_player_leaves(site, in_lobby):
    ada, bo = site.guest(), site.guest("Bo")
    socket = in_lobby(bo)
    with ada.lobby():
        succeeded(ada.post("/api/seek", variant="tourne-case"))
        socket.until(lambda lobby: lobby["pools"])
    socket.until(lambda lobby: not lobby["pools"])
    succeeded(bo.post("/api/seek", variant="tourne-case"))
    site.time.advance(RELOAD + 1)
    eventually(lambda: len(site.run(site.core.database.read(seeks.oldest))) == 1, "the seek to end")
    assert seek_state(socket, bool)["table"] is None
