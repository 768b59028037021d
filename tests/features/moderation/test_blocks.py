import pytest

from tests.features.accounts.doors import unread
from tests.support.client import succeeded


def block(blocker, other):
    succeeded(blocker.request("PUT", f"/api/me/blocks/{other.id}"))


def finished(ada, bo):
    return bo.do(bo.do(ada.open("tourne-case", "me open"), "join", seat="black"), "resign")


def test_a_blocked_player_cannot_join_the_blocker_or_seek_with_them(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("team-gammon", "me open open open")
    block(ada, bo)
    assert [player["name"] for player in ada.get("/api/me/blocks").json()["items"]] == ["Bo"]
    assert bo.send(table, "join", seat="gold").status_code == 403
    assert bo.post("/api/seek", variant="team-gammon", partner=ada.id).status_code == 403
    succeeded(ada.request("DELETE", f"/api/me/blocks/{bo.id}"))
    bo.do(table, "join", seat="gold")


def test_a_blocked_player_cannot_offer_or_accept_a_rematch_but_can_play_a_bot(site):
    ada, bo = site.guest(), site.guest("Bo")
    table, offered = finished(ada, bo), ada.do(finished(ada, bo), "rematch")
    block(ada, bo)
    assert [bo.send(each, "rematch").status_code for each in (table, offered)] == [403, 403]
    assert (ada.view(table)["rematch"], ada.send(table, "rematch").status_code) == (None, 403)
    assert bo.do(table, "rematch", bot="bot:1")["next"]


@pytest.mark.parametrize("seats", ["me {ada} open open", "me {ada} {bo} open"])
def test_no_reserved_seat_brings_a_blocker_and_the_blocked_together(site, seats):
    ada, bo, cy = site.guest(), site.guest("Bo"), site.guest("Cy")
    block(ada, bo)
    host = cy if "{bo}" in seats else bo
    choices = seats.format(ada=f"player:{ada.id}", bo=f"player:{bo.id}").split()
    seats = dict(zip(("silver", "bronze", "pearl", "gold"), choices, strict=True))
    assert host.post("/api/tables", variant="team-gammon", seats=seats).status_code == 403
    table = bo.open("tourne-case", "me open")
    assert bo.send(table, "assign", seat="black", to=f"player:{ada.id}").status_code == 403
    assert unread(ada) == []


def test_a_seat_reserved_before_the_block_does_not_let_the_blocked_in(site):
    ada, bo, cy = site.guest(), site.guest("Bo"), site.guest("Cy")
    table = cy.open("team-gammon", f"me player:{ada.id} player:{bo.id} open")
    block(ada, bo)
    assert bo.send(table, "join", seat="pearl").status_code == 403


def test_a_block_does_not_cost_a_player_their_share_in_a_matchs_next_dice(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = bo.do(ada.open("tourne-case", "me open", match_to=5), "join", seat="black")
    block(ada, bo)
    bo.do(table, "resign")
    ada.do(table, "rematch", contribution="hers")
    following = bo.do(table, "rematch", contribution="his")["next"]
    assert [seed["contribution"] for seed in bo.view(following)["seeds"]] == ["hers", "his"]
