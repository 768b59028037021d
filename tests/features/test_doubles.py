"""Consulting doubles (M8) in the hall: pairing, ratings, reviews and events."""

from contextlib import ExitStack

import pytest

from tests.features.clubs.club import Club
from tests.features.tournaments.night import Night
from tests.support.client import eventually, succeeded

SEATS = ["white", "white-2", "black", "black-2"]
TERMS = {"variant": "tourne-case", "doubles": True, "rated": True}


def test_a_pair_and_two_singles_are_seated_apart_from_singles_seekers_and_get_ratings_of_their_own(site):
    people = ada, bo, cy, di = [site.guest(name) for name in ("Ada", "Bo", "Cy", "Di")]
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.lobby()) for player in people]
        single = site.guest("Ed")
        stack.enter_context(single.lobby())
        succeeded(single.post("/api/seek", variant="tourne-case", rated=True))
        for player, partner in ((ada, bo.id), (bo, ada.id), (cy, None), (di, None)):
            succeeded(player.post("/api/seek", partner=partner, **TERMS))
        (table,) = {
            line.until(lambda lobby: lobby["seek"] and lobby["seek"]["table"])["seek"]["table"] for line in sockets
        }
    view = ada.view(table)
    assert (list(view["seats"]), view["you"]["team"]) == (SEATS, bo.view(table)["you"]["team"])
    cy.do(table, "resign")
    (standing,) = ada.get(f"/api/players/{ada.id}").json()["standings"]
    assert (standing["variant"], standing["wins"], standing["rating"] > 1500) == ("tourne-case-doubles", 1, True)
    graphs = [ada.get(f"/api/players/{ada.id}/ratings/tourne-case{end}").json()["items"] for end in ("", "-doubles")]
    assert list(map(len, graphs)) == [0, 1]
    assert ada.get(f"/api/players/{ada.id}/partners").json()["items"][0]["player"]["id"] == bo.id
    assert ada.get("/api/leaderboards/tourne-case-doubles").status_code == 200
    assert ada.get("/api/leaderboards/team-gammon-doubles").status_code == 404
    assert ada.post("/api/seek", variant="team-gammon", doubles=True).status_code == 422


def test_a_review_charges_each_turn_to_the_seat_that_played_it(site):
    ada = site.guest()
    site.dice.script("21", "21", "43", "43", "21")
    table = ada.open("tourne-case", dict.fromkeys(SEATS, "me"), doubles=True, start="0,0,0/0,0,0 B")["id"]
    for play in ("0/2 2/3", "0/1 1/3", "bar/4 4/7", "3/7 7/10"):
        ada.play(table, play)
    ada.do(table, "resign", seat="white")
    succeeded(ada.post(f"/api/reviews/{table}/analysis"))
    review = eventually(lambda: ada.get(f"/api/reviews/{table}/analysis").json()["review"])
    assert [turn["mover"] for turn in review["turns"]] == ["black", "white", "black-2", "white-2"]
    assert {seat: own["loss"] for seat, own in review["seats"].items()} == {
        turn["mover"]: turn["loss"] for turn in review["turns"]
    }


@pytest.mark.parametrize(("format", "entrants", "in_pairs"), [("mixer", 7, False), ("swiss", 8, True)])
def test_a_tournament_of_doubles_seats_four_at_a_table_and_counts_both_partners(site, format, entrants, in_pairs):
    night = Night(site, entrants, "tourne-case", format, doubles=True, rounds=1, bot_level=1)
    assert night.do("start")["in_pairs"] == in_pairs
    assert [list(table["seats"]) for table in night.tables()] == [SEATS, SEATS]
    end = night.resign_all()
    winners = {table["seats"][seat] for table in end["rounds"][0]["tables"] for seat in SEATS[2:]} - {None}
    assert {player for player, points in night.points().items() if points} == winners


def test_a_clubs_event_can_be_doubles_and_so_is_its_next(site):
    club = Club(site)
    event = club.event(doubles=True)
    assert succeeded(club.organiser.post(f"{event}/again"))["doubles"]
