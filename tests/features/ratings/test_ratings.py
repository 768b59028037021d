import io
import zipfile

import pytest

from gammonhall.features.ratings import queries as standings
from gammonhall.features.ratings.service import PROVISIONAL_GAMES
from gammonhall.store.errors import UnavailableError
from tests.support.client import PASSWORD


def rated_game(winner, loser, **options):
    table = loser.do(winner.open("tourne-case", "me open", **{"rated": True, **options}), "join", seat="black")
    return loser.do(table, "resign")["id"]


def standing(player):
    return player.get(f"/api/players/{player.id}").json()["standings"][0]


def test_a_team_game_changes_each_players_own_rating_and_counts_their_partner(site):
    table, people = site.four(rated=True)
    assert people["gold"].get(f"/api/tables/{table}/ratings").json()["gold"] == {
        **{"rating": 1500, "provisional": True, "change": None}
    }
    for seat in ("pearl", "gold"):
        people[seat].do(table, "resign")
    changes = {seat: own["change"] for seat, own in people["gold"].get(f"/api/tables/{table}/ratings").json().items()}
    assert changes["silver"] == changes["bronze"] == -changes["pearl"] == -changes["gold"] > 0
    silver = people["silver"]
    assert standing(silver)["rating"] == 1500 + changes["silver"]
    partner = silver.get(f"/api/players/{silver.id}/partners").json()["items"][0]
    assert (partner["player"]["id"], partner["games"], partner["wins"]) == (people["bronze"].id, 1, 1)


@pytest.mark.parametrize("fails", ["within", "after"])
def test_a_rating_is_applied_exactly_once_wherever_the_commit_fails(site, monkeypatch, fails):
    ada, bo = site.guest(), site.guest("Bo")
    table = bo.do(ada.open("tourne-case", "me open", rated=True), "join", seat="black")
    save, append = standings.save, site.core.database.append

    def save_and_fail(*args):
        save(*args)
        raise UnavailableError

    async def append_and_fail(*args):
        await append(*args)
        raise UnavailableError

    monkeypatch.setattr(
        *((standings, "save", save_and_fail) if fails == "within" else (site.core.database, "append", append_and_fail))
    )
    assert bo.send(table, "resign", command_id="r").status_code == 503
    monkeypatch.undo()
    site.restart()
    bo.do(table, "resign", command_id="r")
    assert [standing(player)["rated_games"] for player in (ada, bo)] == [1, 1]


def test_the_leaderboard_has_accounts_whose_rating_is_no_longer_provisional(site):
    def leaders():
        return [row["player"]["name"] for row in ada.get("/api/leaderboards/tourne-case").json()["items"]]

    ada, bo = site.stranger.sign_up("Ada"), site.guest("Bo")
    for _ in range(PROVISIONAL_GAMES):
        assert leaders() == []
        rated_game(ada, bo)
    assert leaders() == ["Ada"]
    bo.sign_up("Bob")
    assert leaders() == ["Ada", "Bob"]
    graph = [point["rating"] for point in bo.get(f"/api/players/{ada.id}/ratings/tourne-case").json()["items"]]
    assert graph == sorted(set(graph), reverse=True)
    assert (len(graph), graph[0]) == (PROVISIONAL_GAMES, standing(ada)["rating"])


def test_a_casual_game_by_link_is_counted_but_listed_to_its_players_alone(site):
    def listed(viewer):
        archive = zipfile.ZipFile(io.BytesIO(viewer.get(f"/api/players/{ada.id}/records").content))
        ids = [game["id"] for game in viewer.get(f"/api/players/{ada.id}/games").json()["items"]]
        assert archive.namelist() == [f"{id}.gmn" for id in ids]
        return ids

    ada, bo = site.guest(), site.guest("Bo")
    private, public = rated_game(ada, bo, rated=False), rated_game(ada, bo, rated=False, public=True)
    assert (listed(ada), listed(site.stranger)) == ([public, private], [public])
    assert (standing(ada)["wins"], standing(ada)["rating"]) == (2, None)


def test_an_account_marked_as_a_bot_plays_by_token_but_not_for_a_rating_against_people(site):
    program, ada = site.stranger.sign_up("Program"), site.guest()
    program.post("/api/me/bot", password=PASSWORD)
    program.token = program.post("/api/me/token", password=PASSWORD).json()["token"]
    assert program.send(ada.open("tourne-case", "me open", rated=True), "join", seat="black").status_code == 422
    assert program.do(ada.open("tourne-case", "me open"), "join", seat="black")["seats"]["black"]["player"]["bot"]


def test_a_rated_match_changes_ratings_only_with_its_last_game(site):
    ada, bo = site.guest(), site.guest("Bo")
    table = rated_game(ada, bo, match_to=25)
    assert ada.get(f"/api/tables/{table}/ratings").json()["white"] == {
        "rating": 1500,
        "provisional": True,
        "change": None,
    }
    assert (standing(ada)["wins"], standing(ada)["rated_games"]) == (1, 0)
    rated_game(ada, bo, match_to=1)
    assert (standing(ada)["rated_games"], standing(ada)["rating"] > 1500) == (1, True)
