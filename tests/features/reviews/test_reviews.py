import json
import threading
from dataclasses import replace
from functools import partial

import psutil
import pytest
from sqlalchemy import select, update

from gammonhall.bots.registry import MAKERS
from gammonhall.features.reviews import jobs, service, uploads
from gammonhall.features.reviews import queries as reviews
from tests.analysis.games import ENDGAME, analysed, fair_game, finished_analysis, uploaded
from tests.support.client import PATIENCE, eventually
from tests.support.workers import has_ended, workers_of

GAME = fair_game("tourne-case")


def stored(site, *columns):
    return site.run(site.core.database.read(lambda connection: connection.execute(select(*columns)).all()))


def change(site, **values):
    site.run(site.core.database.write(lambda connection: connection.execute(update(reviews.reviews).values(values))))


def hold_elsewhere(site, review_id, asker="another"):
    """Leave the job as a server does that is working on it, or was until it was killed."""
    write, now = site.core.database.write, site.time()
    site.run(write(reviews.enqueue, review_id, asker, now + 1000))
    site.run(write(reviews.claim, "elsewhere", now + 1000, now + 1000, ()))


def test_an_analysis_is_asked_for_once_and_kept(site):
    client = site.stranger
    review_id = uploaded(client, GAME)
    assert client.get(f"/api/reviews/{review_id}/analysis").json()["status"] == "none"
    assert client.get(f"/api/reviews/{review_id}/turns/1", play="pass").status_code == 409
    assert len(site.core.workers.analysis) == 0
    found = analysed(client, review_id)
    assert [turn["play"] for turn in found["review"]["turns"]] == [str(turn.play) for turn in GAME.turns]
    site.restart()
    assert client.post(f"/api/reviews/{review_id}/analysis").json() == found
    assert client.get(f"/api/reviews/{review_id}/analysis", have=found["version"]).json()["review"] is None
    assert client.get(f"/api/reviews/{review_id}/turns/1", play=found["review"]["turns"][0]["best"]).json()["loss"] == 0
    assert client.get(f"/api/reviews/{review_id}/turns/0", play="pass").status_code == 404
    assert len(site.core.workers.analysis) == 0


def test_a_job_is_taken_up_again_when_its_lease_runs_out(site):
    review_id = uploaded(site.stranger, GAME)
    hold_elsewhere(site, review_id)
    site.restart()
    assert site.stranger.post(f"/api/reviews/{review_id}/analysis").json()["status"] == "running"
    assert stored(site, reviews.reviews.c.holder) == [("elsewhere",)]
    site.time.advance(1001)
    site.restart()
    assert finished_analysis(site.stranger, review_id)["review"]["final"]
    assert not site.run(site.core.database.write(reviews.renew, review_id, "elsewhere", 0, 0))


def test_a_job_that_keeps_dying_fails_and_can_be_asked_for_again(site):
    review_id = uploaded(site.stranger, GAME)
    change(site, status="running", asker="another", due=0, attempts=jobs.ATTEMPTS)
    site.restart()
    assert finished_analysis(site.stranger, review_id)["status"] == "failed"
    assert analysed(site.stranger, review_id)["status"] == "done"


def test_a_review_remembers_its_engine_and_is_renewed_for_a_new_one(site):
    review_id = uploaded(site.stranger, GAME)
    assert not analysed(site.stranger, review_id)["outdated"]
    for earlier in ({"engine": "tourne-case 000000000000"}, {"version": "tourne-case final"}):
        change(site, **earlier)
        assert finished_analysis(site.stranger, review_id)["outdated"]
        assert not analysed(site.stranger, review_id)["outdated"]


def test_team_gammon_is_deepened_in_a_low_priority_process_that_ends_with_a_killed_server(make_server):
    server = make_server()
    found = analysed(server.stranger, uploaded(server.stranger, fair_game("team-gammon", start=ENDGAME)))
    assert {turn["plays"][0]["depth"] for turn in found["review"]["turns"]} == {2}
    process = psutil.Process(server.process.pid)
    worker = workers_of(process)[0]
    assert worker.nice() > process.nice() or worker.nice() == 19
    assert not any("numpy" in mapped.path for mapped in process.memory_maps())
    process.kill()
    eventually(lambda: has_ended(worker), "the worker to end")


def test_the_first_pass_is_kept_for_showing_before_the_deep_one_begins(site, monkeypatch):
    saved, save = [], reviews.save

    def saving(connection, review_id, holder, found, final):
        held = save(connection, review_id, holder, found, final)
        saved.append((reviews.state(connection, review_id).status, json.loads(found.review)["final"]))
        return held

    monkeypatch.setattr(reviews, "save", saving)
    game = fair_game("team-gammon", start=ENDGAME)
    analysed(site.stranger, uploaded(site.stranger, replace(game, turns=game.turns[:2], result=None)))
    assert saved == [("running", False), ("done", True)]


def test_suggestions_are_weighed_for_their_own_team_alone_and_are_not_kept(site):
    site.dice.script("21", "21")
    table, players = site.four(start=ENDGAME)
    assert players["gold"].get(f"/api/reviews/{table}").status_code == 409
    assert players["gold"].post(f"/api/reviews/{table}/analysis").status_code == 409
    players["bronze"].do(table, "suggest", turn=1, play="9/7")
    players["silver"].play(table, "9/7 8/7")
    players["gold"].do(table, "suggest", turn=2, play="22/24 23/24")
    players["pearl"].play(table, "5/6 6/8")
    for seat in ("pearl", "gold"):
        players[seat].do(table, "resign")
    review = analysed(site.stranger, table)
    seen = {seat: finished_analysis(player, table) for seat, player in players.items()}
    assert review["suggestions"] == []
    assert all(own["review"] == review["review"] for own in seen.values())
    told = {seat: [(s["turn"], s["seat"], s["adopted"]) for s in own["suggestions"]] for seat, own in seen.items()}
    assert told["silver"] == told["bronze"] == [(1, "bronze", True)]
    assert told["pearl"] == told["gold"] == [(2, "gold", False)]
    assert seen["silver"]["suggestions"][0]["loss"] == pytest.approx(review["review"]["turns"][0]["loss"], abs=1e-5)
    kept = json.dumps(tuple(stored(site, reviews.reviews)[0]))
    assert "suggest" not in kept
    assert "Ada" not in kept
    rates = site.run(site.core.database.read(reviews.error_rates, [table, "other"]))
    assert rates == {table: {seat: review["review"]["seats"][seat]["error_rate"] for seat in ("silver", "pearl")}}


def test_the_board_ranks_every_play_and_refuses_what_cannot_be(site):
    def ask(**query):
        return site.stranger.get("/api/analysis/tourne-case", **query)

    plays = ask(position="0,0,0/0,0,0 w", dice="1-5").json()["plays"]
    assert [(play["play"], play["mark"]) for play in plays] == [("0/5 5/6", None), ("0/5 0/1", "blunder")]
    assert ask(position="12,12,12/0,0,0 B").json()["equity"] == -2
    assert "game is over" in ask(position="12,12,12/0,0,0 B", dice="21").json()["detail"]
    assert "face each other" in ask(position="0,0,3/0,0,3 B").json()["detail"]
    assert site.stranger.get("/api/analysis/chess", position="").status_code == 404


def test_jobs_past_the_limits_are_refused_at_once(database, make_site, monkeypatch):
    site = make_site(database=database, no_rate_limits=False)
    first, second = (uploaded(site.stranger, replace(GAME, comments=(word,))) for word in ("one", "two"))
    hold_elsewhere(site, first)
    limits = {"MAX_JOBS": 1, "MAX_JOBS_PER_ADDRESS": 0}
    for limit, most in limits.items():
        with monkeypatch.context() as patch:
            patch.setattr(service, limit, most)
            refused = site.stranger.post(f"/api/reviews/{second}/analysis")
        assert (refused.status_code, refused.headers["Retry-After"]) == (429, "10")
    monkeypatch.setattr(service, "MAX_WAITING_POSITIONS", 0)
    assert site.stranger.get("/api/analysis/tourne-case", position="0,0,0/0,0,0 W").status_code == 429


def test_a_strangers_game_goes_before_the_rest_of_a_clubs(site, monkeypatch):
    finished, save, release = [], reviews.save, threading.Event()

    def saving(connection, review_id, *found):
        finished.append(review_id)
        return save(connection, review_id, *found)

    monkeypatch.setattr(reviews, "save", saving)
    *club, strangers = (uploaded(site.stranger, replace(GAME, comments=(str(number),))) for number in range(6))
    site.core.workers.analysis.size = 1

    async def ask_while_the_engine_is_busy():
        site.core.tasks.spawn(site.core.workers.analysis.run(0, partial(release.wait, PATIENCE)))
        for review_id in (*club, strangers):
            await site.services.reviews.analyse(review_id, None, "192.0.2.1" if review_id in club else "192.0.2.2")

    site.run(ask_while_the_engine_is_busy())
    eventually(lambda: len(site.core.workers.analysis._queue) == 6, "every job to wait for the engine")
    release.set()
    eventually(lambda: len(finished) == 6, "the analyses")
    assert strangers in finished[:2]


def test_the_outline_says_what_blocked_a_turn_and_why_the_game_was_worth_two_points(site):
    record = '[Variant "tourne-case"][Start "11,12,12/bar,1,5 B"] 1. B 66: pass 2. W 11: 11/12'
    game = site.stranger.get(f"/api/reviews/{uploaded(site.stranger, record)}").json()
    blocked, played = (turn["why_no_play"] for turn in game["turns"])
    assert ("(C6)" in blocked, played) == (True, None)
    assert "on the bar" in game["why_points"]


def test_a_game_without_an_engine_is_replayed_but_not_analysed(site, monkeypatch):
    monkeypatch.delitem(MAKERS, "tourne-case")
    review_id = uploaded(site.stranger, GAME)
    assert site.stranger.get(f"/review/{review_id}").is_success
    for refused in (
        site.stranger.post(f"/api/reviews/{review_id}/analysis"),
        site.stranger.get("/api/analysis/tourne-case", position=str(GAME.start)),
    ):
        assert (refused.status_code, refused.json()["detail"]) == (422, "Tourne-Case has no bots, hints or reviews.")


def test_an_upload_is_the_same_game_however_it_was_saved_and_is_refused_with_its_cause(site):
    def upload(content):
        return site.stranger.request("POST", "/api/reviews", content=content)

    assert upload(str(GAME).replace("\n", "\r\n").encode("utf-16")).json()["id"] == uploaded(site.stranger, GAME)
    illegal = upload(b'[Variant "tourne-case"]\n[Start "0,0,0/0,0,0 W"]\nW 21: 0/6')
    assert (illegal.status_code, illegal.json()["detail"][:7]) == (422, "Line 3:")
    assert upload(b"\n" * (512 * 1024 + 1)).status_code == 413
    assert site.stranger.get("/api/reviews/a%00b/analysis").status_code == 404


def test_uploads_are_forgotten_when_they_are_old_or_too_many(site, monkeypatch):
    monkeypatch.setattr(uploads, "MAX_UPLOADS", 2)

    def upload(word):
        site.time.advance(1)
        return uploaded(site.stranger, replace(GAME, comments=(word,)))

    def kept(*ids):
        return [site.stranger.get(f"/api/reviews/{review_id}").is_success for review_id in ids]

    ids = [upload(word) for word in ("one", "two", "three")]
    assert kept(*ids) == [False, True, True]
    site.time.advance(30 * 86400)
    assert kept(upload("four"), *ids) == [True, False, False, False]
