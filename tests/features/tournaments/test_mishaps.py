"""Real evenings go wrong."""

import asyncio
import io
import json
import zipfile

import pytest

from gammonhall.app.cleanup import UNUSED_GUESTS, clean
from gammonhall.features.tournaments import director, rounds
from gammonhall.store import news
from gammonhall.store.errors import UnavailableError
from tests.features.tournaments.night import Night
from tests.support.client import succeeded


def code_of(link):
    return link["url"].partition("#")[2]


def test_whoever_never_sits_down_forfeits_and_is_out_until_they_join_again(site):
    night = Night(site, 4, rounds=2, forfeit_seconds=120, break_seconds=None)
    started = night.do("start")
    assert started["forfeit_at"] == started["rounds"][0]["began"] + 120
    deserted, attended = started["rounds"][0]["tables"]
    absent, there = (night.people[each["seats"][site.stranger.view(each)["to_move"]]] for each in (deserted, attended))
    with there.socket(attended) as socket:
        socket.next()
        assert [table["result"] for table in night.settled(119)["rounds"][0]["tables"]] == [None, None]
        view = night.settled(1)
    assert [table["result"] and table["result"]["how"] for table in view["rounds"][0]["tables"]] == ["forfeit", None]
    assert [(own["players"], own["points"]) for own in view["standings"] if own["withdrawn"]] == [([absent.id], 0)]
    assert [(line["what"], line["players"]) for line in view["log"]] == [("forfeit", [absent.id])]
    told = {player: site.run(site.core.database.read(news.unread, player)).values() for player in night.people}
    assert [player for player in told if any(each["type"] == "tournament" for each in told[player])] == [absent.id]
    assert not any(own["withdrawn"] for own in night.do("join", absent)["standings"])


@pytest.mark.parametrize("match_to", [None, 2])
def test_at_the_rounds_time_limit_the_rest_is_played_out(site, match_to):
    night = Night(site, 2, rounds=1, round_seconds=900, forfeit_seconds=None, match_to=match_to)
    [table] = night.do("start")["rounds"][0]["tables"]
    assert night.settled(899)["status"] == "playing"
    night.until(lambda view: site.time.advance(1) or view["status"] == "finished")
    assert site.stranger.view(table)["result"]["reason"] == "home"
    assert sorted(night.points().values()) == [0, 1]


def test_a_time_limit_that_passes_while_the_tables_are_being_looked_at_is_still_due(site, monkeypatch):
    night, looking = Night(site, 2, round_seconds=900, forfeit_seconds=None), site.services.tournaments.director
    limit, follow = night.do("start")["round_ends_at"], looking._follow_tables

    async def slowly(tournament_id):
        tournament = await follow(tournament_id)
        if asyncio.current_task().get_name() == "slow":
            site.time.advance(900)
        return tournament

    async def attend():
        return await asyncio.create_task(looking.attend(night.id), name="slow")

    monkeypatch.setattr(looking, "_follow_tables", slowly)
    assert site.run(attend()) == limit


def test_a_match_counts_once_at_its_end(site):
    night = Night(site, 2, rounds=1, match_to=3)
    night.do("start")
    night.resign_all()
    assert (night.view()["status"], set(night.points().values())) == ("playing", {0})
    while night.settled(60)["status"] == "playing":
        night.resign_all()
    assert sorted(night.points().values()) == [0, 1]


def test_a_match_that_the_operator_stops_between_two_games_goes_to_its_leader(site):
    night = Night(site, 2, rounds=1, match_to=5, forfeit_seconds=None)
    [table] = night.do("start")["rounds"][0]["tables"]
    night.resign_all()
    site.run(site.core.timers.sweep())
    site.run(site.services.moderation.close_table(table["id"]))
    night.until(lambda view: view["status"] == "finished")
    assert night.points() == {table["seats"]["white"]: 0, table["seats"]["black"]: 1}


def test_a_link_gives_a_player_their_seat_and_points_back_on_another_phone(site):
    night = Night(site, 2, rounds=2)
    [table] = night.do("start")["rounds"][0]["tables"]
    night.resign_all()
    lost = table["seats"]["black"]
    [table] = night.do("start")["rounds"][1]["tables"]
    code, phone = code_of(night.do("link", player=lost)), night.enter("New phone")
    view = night.do("claim", phone, code=code)
    assert (view["standings"][0]["players"], view["standings"][0]["points"], len(view["standings"])) == (
        [phone.id],
        1,
        2,
    )
    assert phone.view(table)["you"]["seats"]
    assert not night.people[lost].view(table)["you"]["seats"]
    assert night.send(site.guest(), "claim", code=code).status_code == 404


def test_results_on_a_real_board_are_entered_and_corrected_by_either_organiser_for_all_to_see(site):
    night, second = Night(site, 3, rounds=2, break_seconds=None), site.guest("Second")
    night.do("add", names=["Grandpa"])
    assert night.send(second, "start").status_code == 403
    night.do("claim", second, code=code_of(night.do("link", player=None)))
    tables = sorted(night.do("start", second)["rounds"][0]["tables"], key=lambda table: table["real_board"])
    assert [bool(table["id"]) for table in tables] == [True, False]
    night.do("real-board", round=1, table=tables[0]["number"])
    assert night.settled(3600)["rounds"][0]["ended"] is None
    assert site.stranger.view(tables[0])["status"] == "finished"
    for table in tables:
        night.do("result", round=1, table=table["number"], winner="white")
    night.do("start")
    view = night.do("result", second, round=1, table=tables[1]["number"], winner="draw")
    assert sorted(night.points().values()) == [0, 0.5, 0.5, 1]
    assert [line["what"] for line in view["log"]] == ["organiser", "real_board", "result", "result", "corrected"]
    assert view["log"][-1]["by"] == second.id
    assert night.send(second, "result", round=1, table=9, winner="white").status_code == 404


def test_the_deleted_the_barred_the_blocked_and_bot_accounts_are_out(site):
    night = Night(site, 4)
    gone, barred, *_ = night.people.values()
    night.do("start")
    succeeded(gone.post("/api/me/delete"))
    view = night.do("remove", player=barred.id, bar=True)
    assert view["players"][gone.id]["name"] == "Anonymous"
    assert {own["players"][0] for own in view["standings"] if own["withdrawn"]} == {gone.id, barred.id}
    blocked, bot = site.guest(), site.stranger.sign_up("Program")
    succeeded(night.organiser.request("PUT", f"/api/me/blocks/{blocked.id}"))
    succeeded(bot.post("/api/me/bot", password="correct horse"))
    assert [night.send(each, "join").status_code for each in (barred, blocked, bot)] == [403, 403, 403]
    Night(site, 0, bot_accounts=True).do("join", bot)


def test_a_players_tournaments_are_in_their_data_and_keep_a_guest_from_being_cleared_out(site):
    night = Night(site, 1)
    [player] = night.people.values()
    site.time.advance(UNUSED_GUESTS + 1)
    site.run(clean(site.core))
    files = zipfile.ZipFile(io.BytesIO(player.get("/api/me/data").content))
    assert json.loads(files.read(f"tournaments/{night.id}.json"))["standings"][0]["players"] == [player.id]


def test_a_ban_between_the_draw_and_the_seating_holds_nobody_up(site, monkeypatch):
    night, open_table = Night(site, 4, rounds=1, bot_level=1), director.open_table
    banned = next(iter(night.people))

    async def banning_first(*arguments):
        await site.services.moderation.ban(banned, on=True)
        await open_table(*arguments)

    monkeypatch.setattr(director, "open_table", banning_first)
    tables = night.do("start")["rounds"][0]["tables"]
    assert sum(bool(seat["bot"]) for table in tables for seat in site.stranger.view(table)["seats"].values()) == 1
    night.until(lambda view: site.time.advance(60) or view["status"] == "finished")


def test_a_deleted_players_name_leaves_the_news_and_a_partner_cannot_take_their_own_pairs_other_place(site):
    night, ada, bo, gone = Night(site, 0, "team-gammon"), site.guest("Ada"), site.guest("Bo"), site.guest("Zebedee")
    night.do("join", gone, partner=ada.id)

    def unread():
        return str(site.run(site.core.database.read(news.unread, ada.id)))

    assert "Zebedee" in unread()
    succeeded(gone.post("/api/me/delete"))
    assert "Zebedee" not in unread()
    night.do("join", ada, partner=bo.id)
    night.do("join", bo, partner=ada.id)
    assert night.send(bo, "claim", code=code_of(night.do("link", player=ada.id))).status_code == 409


def test_a_forgotten_tournament_ends(site):
    night = Night(site, 1)
    assert night.settled(rounds.IDLE_LIMIT - 1)["status"] == "waiting"
    assert night.settled(1)["status"] == "finished"


@pytest.mark.parametrize("stored", [False, True])
def test_a_crash_while_seating_seats_everybody_once(each_site, monkeypatch, stored):
    night, opened, open_table = Night(each_site, 6, rounds=1), [], director.open_table

    async def crashing(*arguments):
        if len(opened) < 1 + stored:
            opened.append(await open_table(*arguments))
        if len(opened) >= 1 + stored:
            raise UnavailableError("crash")

    with monkeypatch.context() as patch:
        patch.setattr(director, "open_table", crashing)
        assert night.send(night.organiser, "start").status_code == 503
        each_site.stop()
    each_site.time.advance(director.LEASE)
    each_site.start()
    night.until(lambda _: all(player.get("/api/me/tables").json() for player in night.people.values()))
    assert [len(player.get("/api/me/tables").json()) for player in night.people.values()] == [1] * 6
    for table in night.tables():
        night.resign(table)
    each_site.restart()
    each_site.time.advance(director.LEASE)
    night.until(lambda view: view["status"] == "finished")
    assert sorted(night.points().values()) == [0, 0, 0, 1, 1, 1]


def test_two_servers_start_one_round_and_count_each_result_once(two_sites):
    night = Night(two_sites[0], 8, rounds=2, break_seconds=None)

    def on_both(work):
        running = [
            asyncio.run_coroutine_threadsafe(work(site.services.tournaments.director), site._loop) for site in two_sites
        ]
        return [each.exception() is None for each in running]

    assert sorted(on_both(lambda each: each.start_round(night.id))) == [False, True]
    assert [len(player.get("/api/me/tables").json()) for player in night.people.values()] == [1] * 8
    for table in night.tables():
        night.resign(table)
    assert on_both(lambda each: each.attend(night.id)) == [True, True]
    assert (night.view()["round"], sorted(night.points().values())) == (1, [0] * 4 + [1] * 4)
