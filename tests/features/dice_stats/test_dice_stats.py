import pytest

from gammonhall.features.dice_stats.service import compared, tally
from tests.support.client import eventually

ROLLS = [(6, 6), (2, 2), (1, 1), (6, 1), (3, 3)]


def test_runs_are_counted_by_the_rolls_that_follow_them():
    found = compared(tally(ROLLS))
    assert [face["count"] for face in found["faces"]] == [3, 2, 2, 0, 0, 3]
    assert (found["rolls"], found["doubles"]["count"]) == (5, 4)
    assert [(run["length"], run["count"], run["of"]) for run in found["runs"]] == [(2, 2, 3), (3, 1, 2), (4, 0, 1)]


def test_the_band_is_two_standard_deviations_around_one_in_six():
    doubles = compared(tally([(2, 1)] * 3600))["doubles"]
    assert doubles == {"count": 0, "of": 3600, "expected": 600, "low": 556, "high": 644}


@pytest.mark.parametrize("database", ["sqlite", "postgresql"])
def test_finished_games_are_counted_once_with_people_apart_from_bots(database, request):
    url = request.getfixturevalue("postgres_url") if database == "postgresql" else None
    site = request.getfixturevalue("make_site")(database=url)
    ada, bo = site.guest("Ada"), site.guest("Bo")
    site.dice.script("66", "21", "55")
    table = ada.open("tourne-case", "me bot:1", start="0,0,0/0,0,0 W")
    ada.play(table)
    ada.wait_for(table, lambda view: view["turn"] == 3)
    ada.do(ada.open("tourne-case", "me open"), "abort")
    assert ada.get("/api/dice").json()["people"]["rolls"] == 0
    ada.do(table, "resign")
    for _ in range(2):
        found = eventually(lambda: (seen := ada.get("/api/dice").json())["complete"] and seen)
    faces = {who: [face["count"] for face in found[who]["faces"]] for who in ("player", "people", "bots")}
    assert faces == {"player": [0, 0, 0, 0, 2, 2], "people": [0, 0, 0, 0, 2, 2], "bots": [1, 1, 0, 0, 0, 0]}
    assert found["player"]["runs"][0]["count"] == 1
    assert bo.get("/api/dice").json()["player"]["rolls"] == 0
    assert site.stranger.get("/api/dice", player=ada.id).json()["player"] == found["player"]
    assert site.stranger.get("/api/dice", player="nobody").status_code == 404
