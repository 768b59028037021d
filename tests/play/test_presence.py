"""What happens at a table because somebody has gone, on any process and after a restart."""

import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.features.moderation.queries import sanction
from gammonhall.store import bulletins
from gammonhall.table.limits import COME_BACK_WITHIN, PRESENT_AFTER_ACTING
from tests.support.client import eventually

CLOCK = {"initial": 600, "increment": 0}


def settled(site, table):
    """The view once whatever is due has been done."""

    async def attend():
        await site.core.scheduler._do_what_is_due(await site.core.tables.current(table))

    site.run(attend())
    return site.stranger.view(table)


def test_a_resignation_goes_through_when_the_partner_leaves_another_process(two_sites):
    first, second = two_sites
    table, people = first.four()
    first.time.advance(PRESENT_AFTER_ACTING + 1)
    with people["bronze"].at(second.url).socket(table):
        people["silver"].wait_for(table, lambda view: view["presence"]["bronze"])
        people["silver"].do(table, "resign")
        first.time.advance(1000)
        assert settled(first, table)["result"] is settled(second, table)["result"] is None
    first.time.advance(COME_BACK_WITHIN + 1)
    assert people["gold"].wait_for(table, lambda view: view["result"])["result"]["reason"] == "resign"


def test_a_resignation_goes_through_after_a_restart_with_nobody_looking(site):
    table, people = site.four()
    assert people["silver"].do(table, "resign")["result"] is None
    site.restart()
    site.time.advance(PRESENT_AFTER_ACTING + 1)
    eventually(lambda: people["gold"].get("/api/me/tables").json()[0]["status"] == "finished", "the resignation")


@pytest.mark.parametrize("restart", [False, True])
def test_a_timed_game_does_not_start_with_somebody_who_has_closed_the_page(site, restart):
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("tourne-case", "me open", clock=CLOCK)["id"]
    with ada.socket(table):
        eventually(lambda: ada.id in site.core.cache.loaded(table).table.watchers, "the open page to be stored")
    bo.wait_for(table, lambda view: not view["presence"]["white"])
    site.time.advance(40)
    if restart:
        site.restart()
    assert bo.do(table, "join", seat="black")["status"] == "waiting"
    site.time.advance(COME_BACK_WITHIN + 1)
    assert bo.wait_for(table, lambda view: not view["seats"]["white"]["player"])["status"] == "waiting"


def test_a_game_that_waited_for_a_reload_starts_when_the_page_is_back(site):
    site.time.freeze()
    ada, bo = site.guest(), site.guest("Bo")
    table = ada.open("tourne-case", "me open", clock=CLOCK)["id"]
    with ada.socket(table):
        eventually(lambda: ada.id in site.core.cache.loaded(table).table.watchers, "the open page to be stored")
    bo.wait_for(table, lambda view: not view["presence"]["white"])
    assert bo.do(table, "join", seat="black")["status"] == "waiting"
    with ada.socket(table) as page:
        page.until(lambda message: message.get("status") == "playing")


def test_a_banned_player_who_watches_is_not_present(site):
    table, people = site.four()

    def ban(connection):
        sanction(connection, people["bronze"].id, site.time(), banned=True)
        bulletins.post(connection, bulletins.PLAYER, people["bronze"].id)

    with people["bronze"].socket(table) as before:
        assert before.next()["presence"]["bronze"]
        site.run(site.core.database.write(ban))
        with pytest.raises(ConnectionClosed, match="4409"):
            before.until(lambda _: False)
    people["silver"].wait_for(table, lambda view: not view["presence"]["bronze"])
    with people["bronze"].socket(table) as after:
        assert not after.next()["presence"]["bronze"]
