"""What the table does about people who have gone, with real sockets, timers and restarts."""

from gammonhall.play.scheduler import OTHERS_SLACK
from gammonhall.table.limits import PRESENT_AFTER_ACTING
from tests.support.client import eventually

CLOCK = {"initial": 600, "increment": 0}


def finished(view):
    return view["status"] == "finished"


def test_a_resignation_goes_through_when_the_partners_page_closes(site):
    table, people = site.four()
    with people["bronze"].socket(table) as socket:
        socket.next()
        site.time.advance(PRESENT_AFTER_ACTING)
        assert people["silver"].do(table, "resign")["status"] == "playing"
    assert site.stranger.wait_for(table, finished)["ending"]["by"] == "silver"


def test_a_waiting_resignation_outlives_a_restart(site):
    table, people = site.four()
    assert people["silver"].do(table, "resign")["status"] == "playing"
    site.restart()
    site.time.advance(PRESENT_AFTER_ACTING + OTHERS_SLACK)
    eventually(lambda: finished(people["gold"].get("/api/me/tables").json()[0]), "the resignation")


def test_a_closed_page_frees_its_seat_at_a_timed_table_even_after_a_restart(site):
    site.time.freeze()
    ada, bo = site.guest("Ada"), site.guest("Bo")
    table = ada.open("tourne-case", "me open", clock=CLOCK)["id"]
    with ada.socket(table) as socket:
        socket.next()
        eventually(lambda: site.core.cache.loaded(table).table.watchers, "the open page to be noted")
    site.restart()
    assert bo.do(table, "join", seat="black")["status"] == "waiting"
    site.time.advance(40)
    view = bo.wait_for(table, lambda view: view["seats"]["white"]["vacated"])
    assert (view["status"], view["seats"]["white"]["vacated"]["why"]) == ("waiting", "away")


def test_a_game_that_waited_for_a_reloading_page_starts_when_it_is_back(site):
    site.time.freeze()
    ada, bo = site.guest("Ada"), site.guest("Bo")
    table = ada.open("tourne-case", "me open", clock=CLOCK)["id"]
    with ada.socket(table) as socket:
        socket.next()
    bo.wait_for(table, lambda view: not view["presence"]["white"] and site.core.cache.loaded(table).table.watchers)
    assert bo.do(table, "join", seat="black")["status"] == "waiting"
    with ada.socket(table) as socket:
        socket.until(lambda message: message.get("status") == "playing")
    assert bo.get("/api/me/tables").json()[0]["status"] == "playing"
