import threading
from functools import partial

import pytest

from gammonhall.features.reviews import backlog
from tests.analysis.games import analysed, finished_analysis
from tests.support.client import PATIENCE, eventually


@pytest.fixture(autouse=True)
def no_rest(monkeypatch):
    monkeypatch.setattr(backlog, "REST", 0.02)


def resigned(player):
    table = player.open("tourne-case", "me me")["id"]
    player.play(table)
    player.play(table)
    player.do(table, "resign", seat="white")
    return table


def status(site, table):
    return site.stranger.get(f"/api/reviews/{table}/analysis").json()["status"]


def test_a_finished_game_is_analysed_unasked_if_a_person_played_it(make_site):
    site = make_site(analysis_backlog=5)
    ada = site.guest()
    among_bots = ada.open("tourne-case", "bot:1 bot:1", start="11,12,12/0,0,0 W")["id"]
    ada.wait_for(among_bots, lambda view: view["result"])
    table = resigned(ada)
    assert finished_analysis(site.stranger, table)["review"]["final"]
    assert ada.get(f"/api/players/{ada.id}/errors/tourne-case").json()["items"][0]["table"] == table
    assert (status(site, among_bots), len(site.core.workers.analysis)) == ("none", 0)


def test_a_busy_server_waits_keeps_the_latest_games_and_goes_on_after_a_restart(database, make_site, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backlog, "BUSY", -1)
        site = make_site(database=database, analysis_backlog=2)
        ada = site.guest()
        oldest, *others = (resigned(ada) for _ in range(3))
        eventually(lambda: status(site, oldest) == "none", "the oldest to give way")
        assert [status(site, table) for table in others] == ["queued", "queued"]
        site.stop()
    site.start()
    assert [finished_analysis(site.stranger, table)["status"] for table in others] == ["done", "done"]
    assert status(site, oldest) == "none"
    assert analysed(ada, oldest)["status"] == "done"


def test_nothing_that_somebody_waits_for_is_held_up_by_the_backlog(make_site):
    site, release = make_site(analysis_backlog=5), threading.Event()

    async def stall():
        site.core.tasks.spawn(site.core.workers.backlog.run(0, partial(release.wait, PATIENCE)))

    site.run(stall())
    table = resigned(site.guest())
    eventually(lambda: status(site, table) == "running", "the job to be taken up")
    assert not site.stranger.get(f"/api/reviews/{table}/analysis").json()["asked"]
    assert site.stranger.get("/api/analysis/tourne-case", position="0,0,0/0,0,0 W").is_success
    assert analysed(site.stranger, table)["status"] == "done"
    release.set()
