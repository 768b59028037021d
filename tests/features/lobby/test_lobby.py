from contextlib import ExitStack

import pytest

from gammonhall.features.lobby import queries as seeks
from gammonhall.features.lobby.matching import BOTS_OFFERED_AFTER
from gammonhall.features.lobby.pairing import RELOAD
from tests.features.news.line import unread
from tests.support.client import eventually, succeeded
from tests.support.toy.serving import add_toy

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


@pytest.mark.parametrize(("clock", "goes_on"), [(TERMS["clock"], False), ({"days": 3}, True), (None, True)])
def test_a_seek_ends_when_its_player_sits_down_against_a_running_clock(site, in_lobby, clock, goes_on):
    ada, bo = site.guest(), site.guest("Bo")
    table = bo.open("tourne-case", "me open", clock=clock)
    for player in (ada, bo):
        in_lobby(player).next()
        succeeded(player.post("/api/seek", **TERMS))
    ada.do(table, "join", seat="black")
    assert len(site.run(site.core.database.read(seeks.oldest))) == 2 * goes_on


def test_a_partner_is_asked_on_any_page_and_whoever_is_left_alone_is_told(site, in_lobby):
    ada, bo = site.guest(), site.guest("Bo")
    asked = ["Ada invites you to be their partner at Team Gammon."]
    left = ["Bo will not be your partner this time, so you are no longer waiting for a game."]
    for player in (ada, bo):
        in_lobby(player).next()

    def after(player, method, path="", **body):
        succeeded(player.request(method, f"/api/seek{path}", json=body or None))
        return unread(ada), unread(bo), len(site.run(site.core.database.read(seeks.oldest)))

    assert after(ada, "POST", partner=bo.id, **TERMS) == ([], asked, 1)
    assert after(ada, "POST", **TERMS) == ([], [], 1)
    assert after(bo, "DELETE", f"/invitations/{ada.id}") == ([], [], 1)
    after(ada, "POST", partner=bo.id, **TERMS)
    assert after(bo, "DELETE", f"/invitations/{ada.id}") == (left, [], 0)
    assert after(ada, "POST", partner=bo.id, **TERMS) == ([], asked, 1)
    assert after(bo, "POST", partner=ada.id, **TERMS) == ([], [], 2)
    assert after(bo, "DELETE") == (left, [], 0)


def test_four_seekers_held_up_by_a_block_all_learn_the_same_that_one_more_is_needed(site, in_lobby):
    people = [site.guest(name) for name in ("Ada", "Bo", "Cy", "Di")]
    succeeded(people[0].request("PUT", f"/api/me/blocks/{people[1].id}"))
    sockets = list(map(in_lobby, people))
    for player in people:
        succeeded(player.post("/api/seek", **TERMS))
    told = [seek_state(socket, lambda seek: seek["waiting"] == 4) for socket in sockets]
    assert told == [told[0]] * 4
    assert (told[0]["missing"], told[0]["table"]) == (1, None)


def test_bots_are_not_offered_in_a_game_that_has_none(site, in_lobby, monkeypatch):
    add_toy(site, monkeypatch)
    ada, bo = site.guest(), site.guest("Bo")
    sockets = in_lobby(ada), in_lobby(bo)
    succeeded(ada.post("/api/seek", variant="toy"))
    site.time.advance(BOTS_OFFERED_AFTER)
    succeeded(bo.post("/api/seek", variant="toy"))
    assert not seek_state(sockets[0], lambda seek: seek["waiting"] == 2)["bots_offered"]
    assert ada.post("/api/seek/bots").status_code == 422


def test_a_pair_is_invited_to_a_match_with_the_cube_and_meets_only_those_who_want_the_same(site, in_lobby):
    ada, bo, cy, di, plain = people = [site.guest(name) for name in ("Ada", "Bo", "Cy", "Di", "Plain")]
    sockets, match = list(map(in_lobby, people)), {**TERMS, "match_to": 5, "cube": True}
    succeeded(plain.post("/api/seek", **TERMS))
    succeeded(ada.post("/api/seek", partner=bo.id, **match))
    invitation = sockets[1].until(lambda lobby: lobby["invitations"])["invitations"][0]
    succeeded(bo.post("/api/seek", partner=invitation.pop("player")["id"], **invitation))
    for player in (cy, di):
        succeeded(player.post("/api/seek", **match))
    view = ada.view(seek_state(sockets[0], lambda seek: seek["table"])["table"])
    assert (view["series"]["match_to"], view["with_cube"]) == (5, True)
    assert {seat["name"] for seat in view["seats"].values()} == {"Ada", "Bo", "Cy", "Di"}
    assert unread(cy) == ["Your match of Team Gammon has begun."]
    assert plain.post("/api/seek", variant="tourne-case", cube=True).status_code == 422
