"""Playing out (M7), the bots' resignation, races played for their player, and the pace."""

import pytest

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.rules.records.reader import read_record
from gammonhall.table import commands as c
from gammonhall.table.questions import question
from gammonhall.table.record import record_of
from tests.table.bench import MINUTES, OPENING, Bench

RACE = "5,9/6,8/14,20/15,21 SPBG"
ALONE = "me bot:1 bot:1 bot:1"


def test_playing_out_needs_both_partners_of_both_teams_and_each_team_confers_in_private():
    bench = Bench.four(start=RACE)
    before = bench.view("pearl")
    assert before["race"]
    assert not Bench.four().view()["race"]
    assert bench.do("silver", "playout")["playout_request"] == {"seat": "silver"}
    assert bench.view("pearl") == before
    bench.do("bronze", "playout")
    assert bench.do("pearl", "playout")["playout"] == {"seat": "silver", "agreed": False}
    assert bench.do("gold", "playout")["playout"] == {"seat": "silver", "agreed": True}


def test_a_partner_who_has_gone_is_not_waited_for():
    bench = Bench.four(start=RACE)
    bench.do("silver", "playout")
    bench.disconnect("bronze")
    bench.now = bench.due()
    assert bench.tick()["playout"] == {"seat": "silver", "agreed": False}


def test_a_proposal_can_be_declined_and_lapses_when_the_others_play_on():
    bench = Bench.four(start=RACE)
    for refuse in (
        lambda: bench.do("gold", "decline", what="playout"),
        lambda: (bench.play("silver"), bench.play("pearl")),
    ):
        bench.do("silver", "playout")
        assert bench.do("bronze", "playout")["playout"]
        refuse()
        assert bench.view()["playout"] is None


def test_the_strongest_bot_plays_out_at_once_with_no_clock_or_cube_and_the_record_says_so():
    bench = Bench("team-gammon", ALONE, "21", start=RACE, cube=True, clock=MINUTES)
    assert bench.play("ada")["cube"]["decision"] == "double"
    bench.do("ada", "playout")
    with pytest.raises(NotNowError, match="being played out"):
        bench.do("ada", "takeback")
    while not bench.table.result:
        asked, seen = question(bench.table), bench.view("ada")
        assert (asked.level, asked.decision, bench.due(), seen["running"]) == (5, None, bench.now, None)
        assert not seen["you"]["moving"]
        bench.bot()
    record = read_record(str(record_of(bench.table)))
    assert [(record.automatic(turn), record.could_double(turn)) for turn in (1, 2)] == [(False, False), (True, False)]


def test_the_servers_order_needs_no_consent_and_a_bot_answers_a_waiting_double():
    bench = Bench.seated(cube=True, opening=OPENING)
    bench.play("silver")
    bench.choose("double")
    assert bench.submit(c.Playout())["playout"] == {"seat": None, "agreed": True}
    assert bench.bot("take")["cube"]["value"] == 2
    assert bench.bot()["cube"]["decision"] is None


def test_hopeless_bots_offer_to_resign_while_they_stay_so():
    bench = Bench("team-gammon", ALONE, start=OPENING)
    bench.play("ada")
    assert bench.bot(hopeless=True)["concession"] == {"team": "bottom", "points": 1}
    assert not question(bench.table).may_resign
    assert bench.bot()["concession"]
    assert bench.bot()["concession"] is None
    with pytest.raises(NotNowError, match="Nobody has offered"):
        bench.do("ada", "accept")
    bench.play("ada")
    bench.bot(hopeless=True)
    with pytest.raises(NotYoursError):
        bench.do("eve", "accept")
    assert bench.do("ada", "accept")["result"] == {"winner": "top", "points": 1, "reason": "resign"}


def test_bots_do_not_offer_again_to_people_who_play_on():
    bench = Bench("team-gammon", ALONE, start=OPENING)
    bench.play("ada")
    bench.bot(hopeless=True)
    bench.do("ada", "decline", what="concession")
    bench.bot()
    assert bench.bot(hopeless=True)["concession"] is None


def test_a_players_race_is_played_for_them_until_they_stop_it():
    assert Bench.four().do("silver", "autoplay", on=True)["you"]["moving"]
    bench = Bench.four(*["21"] * 5, start=RACE, clock=MINUTES)
    seen = bench.do("silver", "autoplay", on=True)
    assert (seen["you"]["moving"], seen["running"], question(bench.table).level) == (False, None, 5)
    bench.bot()
    for seat in ("pearl", "bronze", "gold"):
        bench.play(seat)
    seen = bench.do("silver", "autoplay", on=False)
    assert (seen["you"]["moving"], seen["running"]["team"], question(bench.table)) == (True, "top", None)
    record = read_record(str(record_of(bench.table)))
    assert [record.automatic(turn) for turn in (1, 2)] == [True, False]


@pytest.mark.parametrize(("pace", "wait"), [("slow", 6), ("normal", 3), ("fast", 1.2)])
def test_the_pace_sets_a_lone_players_wait_and_passes_to_the_rematch(pace, wait):
    bench = Bench("team-gammon", ALONE, start=OPENING)
    bench.do("ada", "pace", pace=pace)
    bench.play("ada")
    while not bench.table.person_to_move:
        bench.now = bench.due()
        bench.bot()
    assert bench.now - 1000 == pytest.approx(wait)
    bench.do("ada", "resign")
    bench.do("ada", "rematch")
    assert bench.sequel.table.pace == pace
