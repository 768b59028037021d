import pytest

from gammonhall.errors import NotNowError
from gammonhall.table import commands as c
from gammonhall.table.limits import GRACE_PER_TURN, IDLE_GAME, MAX_GRACE, MAX_LAG_REFUND
from tests.table.bench import MINUTES, OPENING, Bench


def test_a_team_shares_one_clock_which_starts_after_the_grace_and_gains_the_increment():
    bench = Bench.four(clock=MINUTES)
    for seat, thought in (("silver", 10), ("pearl", 1), ("bronze", 20)):
        bench.now += GRACE_PER_TURN + thought
        view = bench.play(seat)
    assert view["clocks"] == {"top": 40, "bottom": 64}
    assert view["running"] == {"team": "bottom", "grace": GRACE_PER_TURN}


def test_the_clock_never_runs_for_a_bot_but_a_bots_turn_adds_the_increment():
    bench = Bench("team-gammon", "bot:1 me bot:1 bot:1", start=OPENING, clock=MINUTES)
    bench.now += 500
    assert bench.tick()["running"] is None
    assert bench.play(None)["clocks"] == {"top": 65, "bottom": 60}


def test_a_passed_turn_adds_the_increment_and_lengthens_the_grace():
    view = Bench.four("21", "65", "21", start="14,20/16/14p/21 SPBG", clock=MINUTES).play("silver", "20/17")
    assert view["clocks"] == {"top": 65, "bottom": 65}
    assert view["running"]["grace"] == 2 * GRACE_PER_TURN


def test_quick_bots_turns_lengthen_the_grace_up_to_a_cap():
    bench = Bench("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING, clock=MINUTES)
    for person in ("ada", None, None, None):
        view = bench.play(person)
    assert view["running"] == {"team": "top", "grace": MAX_GRACE}


def test_on_a_finished_seats_roll_the_clock_goes_by_who_moves_the_checkers():
    options = {"start": "-/3,9/19/21 SPBG", "clock": MINUTES}
    assert Bench("team-gammon", "me bot:1 bot:1 bot:1", "21", **options).view()["running"] is None
    assert Bench("team-gammon", "bot:1 me bot:1 bot:1", "21", **options).view()["running"]["team"] == "top"


def test_the_flag_falls_at_the_due_time_and_not_before():
    bench = Bench.four(clock=MINUTES)
    assert bench.due() == 1000 + GRACE_PER_TURN + 60 + MAX_LAG_REFUND
    bench.now = bench.due() - 0.01
    assert bench.tick()["status"] == "playing"
    with pytest.raises(NotNowError, match="time has run out"):
        bench.play("silver")
    bench.now = bench.due()
    view = bench.tick()
    assert (view["result"], view["clocks"]["top"]) == ({"winner": "bottom", "points": 1, "reason": "time"}, 0)
    assert bench.due() is None


@pytest.mark.parametrize(("thought", "left"), [(None, 55), (10.8, 55), (10.5, 55.3), (0.0, 56), (99.0, 55)])
def test_lag_is_refunded_within_the_cap(thought, left):
    bench = Bench.four(clock=MINUTES)
    bench.now += GRACE_PER_TURN + 10
    assert bench.play("silver", thought=thought)["clocks"]["top"] == left


def test_a_play_made_in_time_counts_although_it_arrives_late():
    bench = Bench.four(clock=MINUTES)
    bench.now += GRACE_PER_TURN + 60.5
    assert bench.play("silver", thought=60.6)["clocks"]["top"] == 5.2


def test_time_in_which_no_server_ran_is_given_back_once():
    bench = Bench.four(clock=MINUTES)
    outage = c.Excuse(start=bench.now + GRACE_PER_TURN + 10, end=bench.now + 500)
    bench.now += 503
    assert bench.submit(outage)["clocks"]["top"] == 47
    assert bench.submit(outage)["clocks"]["top"] == 47


def test_a_game_without_a_clock_is_called_off_after_a_month_of_silence():
    bench = Bench.four()
    bench.now += IDLE_GAME
    assert bench.tick()["result"]["reason"] == "aborted"
