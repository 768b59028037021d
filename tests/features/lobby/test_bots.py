import time
from contextlib import ExitStack

import pytest

from gammonhall.play.bulletins import COMMIT_TIME
from tests.support.client import PASSWORD, Socket, eventually, succeeded


def bot_account(site, name):
    account = site.stranger.sign_up(name)
    succeeded(account.post("/api/me/bot", password=PASSWORD))
    # A line that opened sooner would be dismissed at the next reading of the bulletins.
    time.sleep(COMMIT_TIME)
    return account


@pytest.fixture
def line():
    with ExitStack() as stack:

        def opened(player, query="", headers=None):
            socket = stack.enter_context(Socket(f"{player.url}/api/me/live{query}", headers or player.headers))
            socket.until(lambda message: message["type"] == "ready")
            return socket

        yield opened


def win(winner, loser, rated=True):
    table = winner.open("tourne-case", "me open", rated=rated)
    loser.do(table, "join", seat="black")
    loser.do(table, "resign")
    return table


def test_the_lobby_lists_the_bots_whose_programs_are_online(site, line):
    line(site.stranger.sign_up("Ada"), "?games=plakoto")
    line(bot_account(site, "Chess player"), "?games=chess")
    browsing = bot_account(site, "Browsing")
    line(browsing, headers={"Cookie": f"gammonhall={browsing.token}", "Origin": site.url})
    socket = line(bot_account(site, "Runner"), "?games=plakoto,chess,tourne-case")
    with site.stranger.lobby() as lobby:
        [bot] = lobby.next()["bots"]["items"]
        assert (bot["name"], bot["bot"], bot["games"]) == ("Runner", True, ["tourne-case", "plakoto"])
        socket.raw.close()
        lobby.until(lambda message: message["bots"] == {"items": [], "next": None, "count": 0})


def test_a_ladder_game_seats_two_willing_bots_each_with_a_whole_team(site, line):
    first, second, unwilling, other_game = (bot_account(site, name) for name in ("Runner", "Walker", "Shy", "Greek"))
    assert site.guest().post("/api/ladder").status_code == 403
    assert "own line open" in first.post("/api/ladder").json()["detail"]
    line(first, "?games=team-gammon,tourne-case&ladder=true")
    line(unwilling)
    line(other_game, "?games=plakoto&ladder=true")
    assert "No other bot" in first.post("/api/ladder").json()["detail"]

    line(second, "?games=team-gammon&ladder=true")
    view, *_ = (succeeded(first.post("/api/ladder")) for _ in range(3))
    assert [seat["player"]["name"] for seat in view["seats"].values()] == ["Runner", "Runner", "Walker", "Walker"]
    assert (view["status"], view["rated"], view["time_control"]["initial"]) == ("playing", True, 180)
    assert "3 rated games going" in first.post("/api/ladder").json()["detail"]
    second.do(view, "resign", seat="pearl")
    ratings = first.get(f"/api/tables/{view['id']}/ratings").json()
    assert ratings["silver"]["change"] == -ratings["gold"]["change"] > 0

    succeeded(second.request("PUT", f"/api/me/blocks/{first.id}"))
    assert "No other bot" in first.post("/api/ladder").json()["detail"]


def test_people_and_bots_are_rated_apart_and_a_new_bot_keeps_what_it_won_among_people(site, monkeypatch):
    def leaders(kind=""):
        page = site.stranger.get(f"/api/leaderboards/tourne-case{kind}").json()
        return [(row["player"]["name"], row["rated_games"]) for row in page["items"]]

    monkeypatch.setattr("gammonhall.features.ratings.service.PROVISIONAL_GAMES", 1)
    ada, turncoat, bot = site.stranger.sign_up("Ada"), site.stranger.sign_up("Turncoat"), bot_account(site, "Runner")
    earlier, unfinished = win(turncoat, ada), turncoat.open("tourne-case", "me open", rated=True)
    ada.do(unfinished, "join", seat="black")
    succeeded(turncoat.post("/api/me/bot", password=PASSWORD))
    ada.do(unfinished, "resign")
    assert (leaders(), leaders("-bots")) == ([("Ada", 2)], [])
    assert turncoat.send(earlier, "rematch").status_code == 422

    win(bot, turncoat)
    assert (leaders(), leaders("-bots")) == ([("Ada", 2)], [("Runner", 1), ("Turncoat", 1)])
    profile = f"/api/players/{turncoat.id}"
    rated = {
        each["variant"]: (each["rated_games"], each["rating"] > 1500) for each in ada.get(profile).json()["standings"]
    }
    assert rated == {"tourne-case": (2, True), "tourne-case-bots": (1, False)}
    assert [len(ada.get(f"{profile}/ratings/{name}").json()["items"]) for name in rated] == [2, 1]


def test_a_rated_table_seats_one_kind_and_a_bot_account_may_open_one_for_people(site):
    ada, bo, bot = site.guest("Ada"), site.guest("Bo"), bot_account(site, "League")
    for host, seats, refused in ((bot, "me open", ada), (ada, "open open", bot)):
        assert refused.send(host.open("tourne-case", seats, rated=True), "join", seat="black").status_code == 422
    table = bot.open("tourne-case", "open open", rated=True)
    ada.do(table, "join", seat="white")
    assert bot.send(table, "join", seat="black").status_code == 422
    assert bo.do(table, "join", seat="black")["status"] == "playing"


@pytest.mark.slow
def test_a_bot_on_one_server_is_listed_and_paired_on_another(two_sites, line):
    first, second = (bot_account(site, name) for site, name in zip(two_sites, ("Runner", "Walker"), strict=True))
    for bot in (first, second):
        line(bot, "?games=tourne-case&ladder=true")
    eventually(lambda: first.get("/api/lobby/bots").json()["count"] == 2)
    assert succeeded(first.post("/api/ladder"))["seats"]["black"]["player"]["name"] == "Walker"
