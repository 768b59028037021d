"""A match leaves the site, and comes to it, in another program's format."""

from gammonhall.rules.records.files import read_games
from tests.analysis.games import uploaded
from tests.rules.mat.matches import Layout, seeded_match
from tests.support.client import succeeded


def test_a_match_downloads_up_to_and_including_a_game(site):
    players = {"white": site.guest("Ada: 9"), "black": site.guest("Bo")}
    first = players["white"].open("backgammon", "me open", match_to=5)["id"]
    view = players["black"].do(first, "join", seat="black")
    players[view["to_move"]].play(first)
    players["white"].do(first, "resign")
    second = [player.do(first, "rematch") for player in players.values()][-1]["next"]
    answers = [site.stranger.get(f"/api/tables/{table}/record", format="mat") for table in (first, second)]
    assert f'filename="{second}.mat"' in answers[1].headers["Content-Disposition"]
    matches = [read_games(answer.text) for answer in answers]
    assert [(len(match.games), match.score) for match in matches] == [(1, [0, 3]), (2, [0, 3])]
    assert matches[1].games[0].tags["White"] == "Ada 9"
    assert f"/api/tables/{first}/record?format=mat" in site.stranger.get(f"/t/{first}/review").text


def test_a_format_that_cannot_hold_the_game_is_refused(site):
    ada = site.guest("Ada")
    for table, cause in (
        (ada.open("tourne-case", "me me"), "has no file format 'mat'; choose gmn"),
        (ada.open("backgammon", "me me", start="6x2/6x2 W"), "set-up position"),
    ):
        answer = ada.get(f"/api/tables/{table['id']}/record", format="mat")
        assert (answer.status_code, cause in answer.json()["detail"]) == (422, True)


def test_an_uploaded_match_is_kept_game_by_game_under_the_same_ids_however_it_was_saved(site):
    games = seeded_match(3, 3, longest=14)
    first = uploaded(site.stranger, Layout().text(games))
    assert uploaded(site.stranger, Layout(35, words=True).text(games)) == first
    listed = succeeded(site.stranger.get(f"/api/reviews/{first}"))["games"]
    assert [(game["winner"], game["reason"]) for game in listed] == [(g.result.winner, g.result.reason) for g in games]
    last = succeeded(site.stranger.get(f"/api/reviews/{listed[-1]['id']}"))
    assert last["match"] == {"to": 3, "score": {"white": 2, "black": 1}, "crawford": True, "games": listed}
    assert [turn["play"] for turn in last["turns"]] == [str(turn.play) for turn in games[-1].turns]
