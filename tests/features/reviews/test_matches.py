import pytest

from tests.analysis.games import analysed, resigned_match


def test_each_game_of_a_match_lists_them_all_and_is_judged_at_its_own_score(site):
    first, second = resigned_match(site)
    matches = [site.stranger.get(f"/api/reviews/{table}").json()["match"] for table in (first, second)]
    assert [[game["id"] for game in match["games"]] for match in matches] == [[first, second]] * 2
    assert [match["score"] for match in matches] == [{"white": 0, "black": 0}, {"white": 0, "black": 2}]
    whole = [analysed(site.stranger, table)["review"] for table in (first, second)]
    assert whole[0]["match_share"] != whole[1]["match_share"]
    brief = site.stranger.post(f"/api/reviews/{second}/analysis?brief=true").json()["review"]
    assert brief == {key: whole[1][key] for key in ("variant", "exact", "final", "seats", "balance", "match_share")}


def test_the_analysis_board_takes_a_cube_and_a_score(site):
    def ask(**stakes):
        return site.stranger.get("/api/analysis/team-gammon", position="2,2/-/24/- SPBG", **stakes)

    assert ask().json()["cube"] is ask(cube=2, owner="bottom").json()["cube"] is None
    assert ask(cube=2, owner="top").json()["cube"]["take"] == pytest.approx(2 * (2 * 26 / 36 - 1), abs=1e-5)
    trailing = ask(cube=1, match_to=3, score="1-2").json()
    assert (trailing["cube"]["should_take"], trailing["match_win"]) == (False, pytest.approx(0.5))
    for stakes, cause in (
        ({"cube": 3}, "The cube shows"),
        ({"cube": 2}, "needs an owner"),
        ({"match_to": 3, "score": "3-0"}, "not a score"),
        ({"cube": 1, "match_to": 3, "crawford": True}, "Crawford"),
    ):
        assert (ask(**stakes).status_code, cause in ask(**stakes).json()["detail"]) == (422, True)
