import pytest

from tests.analysis.games import analysed, finished_analysis, uploaded
from tests.support.client import first_play

ELSEWHERE = "4,8,9/5,7,10 W"


@pytest.fixture
def ada(site):
    """She is White in a rated game, in 0,0,6/0,0,4 with 21 to play."""
    site.dice.opening(5, 2)
    site.dice.script("51", "31", "21")
    ada, bo = site.guest("Ada"), site.guest("Bo")
    ada.table = ada.open("tourne-case", "me open", rated=True)["id"]
    bo.do(ada.table, "join", seat="black")
    ada.play(ada.table, "0/5 5/6")
    assert bo.play(ada.table, "0/3 3/4")["position"] == "0,0,6/0,0,4 W"
    return ada


def at_the_board(player, position):
    opinion = player.get("/api/analysis/tourne-case", position=position, dice="11")
    play = first_play({"variant": "tourne-case", "position": position, "dice": (1, 1)})
    rollout = player.post("/api/analysis/tourne-case/rollout", position=position, dice="11", plays=[play])
    return {opinion.status_code, rollout.status_code}


def test_the_board_refuses_what_is_close_to_a_players_rated_game_and_nothing_else(site, ada):
    for position in ("0,0,6/0,0,4 W", "0,0,4/0,0,6 B", "0,0,7/0,0,4 W", "0,1,8/0,0,5 W"):
        assert at_the_board(ada, position) == {403}, position
    assert at_the_board(ada, ELSEWHERE) == at_the_board(site.guest("Cy"), "0,0,6/0,0,4 W") == {200}
    ada.do(ada.table, "resign")
    assert at_the_board(ada, "0,0,6/0,0,4 W") == {200}


def test_a_copy_of_the_game_is_not_analysed_for_its_players(site, ada):
    copy = uploaded(ada, ada.get(f"/api/tables/{ada.table}/record").text)
    analysed(site.stranger, copy)
    asked = ada.post(f"/api/reviews/{copy}/analysis"), ada.get(f"/api/reviews/{copy}/analysis")
    assert [each.status_code for each in (*asked, ada.get(f"/api/reviews/{copy}/turns/1", play="0/6"))] == [403] * 3


def test_an_upload_that_passes_close_by_is_analysed_without_those_turns(site, ada):
    turns = "1. W 21: 0/2 0/1 2. B 53: 4/9 0/3 3. W 43: 6/10 2/5 4. B 21: 0/2 3/4"
    passing = uploaded(ada, f'[Variant "tourne-case"][Start "0,0,6/0,0,4 W"] {turns}')
    whole, seen = analysed(site.stranger, passing), finished_analysis(ada, passing)
    assert (whole["withheld"], seen["withheld"]) == ([], [1, 2])
    assert whole["review"]["turns"][0]["loss"] > 0
    for turn in seen["review"]["turns"][:2]:
        assert (turn["best"], turn["plays"], turn["loss"], turn["equity"], turn["luck"]) == (turn["play"], [], 0, 0, 0)
    assert seen["review"]["turns"][3] == whole["review"]["turns"][3]
    brief = ada.get(f"/api/reviews/{passing}/analysis", brief=True).json()["review"]
    assert brief["seats"]["white"]["loss"] == whole["review"]["turns"][2]["loss"]
    assert ada.get(f"/api/reviews/{passing}/turns/1", play="6/9").status_code == 403
    assert ada.get(f"/api/reviews/{passing}/turns/3", play="6/10 2/5").is_success


def test_a_table_that_was_set_up_is_no_way_round(site, ada):
    table = ada.open("tourne-case", "me me", start="0,0,6/0,0,4 W")["id"]
    ada.do(table, "resign", seat="white")
    assert ada.post(f"/api/reviews/{table}/analysis").status_code == 403


def test_nor_are_bots_hints_and_the_tutor(site, ada):
    terms = {"variant": "tourne-case", "seats": {"white": "me", "black": "bot:1"}}
    assert [ada.post("/api/tables", start=at, **terms).status_code for at in ("0,0,6/0,0,4 W", ELSEWHERE)] == [403, 201]
    site.dice.script("21")
    table = ada.open("tourne-case", "me open", start="0,0,6/0,0,4 W")["id"]
    ada.do(table, "assign", seat="black", to="bot:1")

    def advice():
        return {ada.send(table, "tutor", turn=1, play="6/9").status_code, ada.send(table, "hint", turn=1).status_code}

    assert advice() == {403}
    ada.do(ada.table, "resign")
    assert advice() == {200}
