"""The doubling cube at the table (M3, M4, M6)."""

import pytest

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.stakes import Cube
from gammonhall.table.limits import BOT_WAITS, DAY, GRACE_PER_TURN
from gammonhall.table.questions import question
from gammonhall.table.record import record_of
from tests.table.bench import MINUTES, OPENING, Bench


def pearl_may_double(*rolls, **options):
    bench = Bench.four(*rolls, cube=True, **options)
    bench.play("silver")
    return bench


def test_a_plain_table_has_no_cube_and_a_game_without_one_refuses_it():
    bench = Bench.four()
    assert (bench.play("silver")["cube"], bench.view()["dice"] is None) == (None, False)
    with pytest.raises(NotNowError, match="without the cube"):
        bench.choose("double")
    with pytest.raises(InvalidError, match="not played with the cube"):
        Bench("tourne-case", "me me", cube=True)


def test_each_decision_is_one_seats_and_has_its_own_commands():
    bench = pearl_may_double("64", "31")
    with pytest.raises(NotNowError, match="Pearl must first roll or double"):
        bench.do("pearl", "play", turn=2, play="1/4 1/2")
    with pytest.raises(NotYoursError):
        bench.do("gold", "double", turn=2)
    seen = bench.choose("double")
    assert (seen["to_move"], seen["roller"], seen["cube"]["decision"], seen["turn"]) == ("bronze", "pearl", "take", 2)
    with pytest.raises(NotNowError, match="Bronze must first take or drop"):
        bench.choose("roll")
    seen = bench.choose("take")
    assert (seen["to_move"], seen["dice"], seen["forfeit"]) == ("pearl", (3, 1), {"top": 2, "bottom": 2})
    with pytest.raises(NotNowError, match="have been rolled"):
        bench.choose("double")


def test_a_turn_that_will_be_passed_is_not_given_away_before_the_decision():
    bench = Bench.four("21", "66", start="13/24/1/7x2 PSGB", cube=True)
    seen = bench.play("pearl")
    assert (seen["to_move"], seen["cube"]["decision"], len(seen["turns"])) == ("silver", "double", 1)
    assert bench.choose("roll")["turns"][1]["play"] == "pass"


def test_the_teammate_of_a_finished_seat_decides_for_it():
    bench = Bench.four(start="20/-/-/7 SGBP", cube=True)
    bench.play("silver")
    assert bench.choose("double")["to_move"] == "silver"


def test_a_suggested_decision_is_the_teams_own():
    bench = pearl_may_double()
    others = [bench.view(person) for person in ("silver", "bronze", None)]
    with pytest.raises(InvalidError, match="“roll” or “double”"):
        bench.do("gold", "suggest", turn=2, play="take")
    bench.do("gold", "suggest", turn=2, play="Double")
    assert bench.view("pearl")["suggestion"]["play"] == "double"
    assert [bench.view(person) for person in ("silver", "bronze", None)] == others
    bench.choose("double")
    assert bench.view("bronze")["suggestion"] is None
    bench.do("silver", "suggest", turn=2, play="drop")
    assert (bench.view("bronze")["suggestion"]["play"], bench.view("pearl")["suggestion"]) == ("drop", None)


def test_the_deciding_teams_clock_runs_and_only_a_whole_turn_earns_the_increment():
    bench = pearl_may_double(clock=MINUTES)
    bench.now += GRACE_PER_TURN + 10
    assert bench.choose("double")["running"]["team"] == "top"
    bench.now += GRACE_PER_TURN + 20
    seen = bench.choose("take")
    assert (seen["clocks"], seen["running"]["team"]) == ({"top": 45, "bottom": 50}, "bottom")
    bench.now += 60
    assert bench.tick()["result"] == {"winner": "top", "points": 2, "reason": "time"}


def test_rolling_at_once_costs_no_time_even_on_a_slow_line():
    bench = pearl_may_double(clock=MINUTES)
    bench.now += 0.1
    assert bench.choose("roll", thought=0)["running"] == {"team": "bottom", "grace": 0.7}
    bench.play("pearl")
    bench.now += 1.5
    assert bench.choose("roll", thought=0)["clocks"]["top"] == 65


def test_in_a_slow_game_each_side_has_its_days_for_each_decision():
    bench = pearl_may_double(clock={"days": 1})
    for choice in ("double", "take"):
        bench.now += 0.9 * DAY
        assert bench.choose(choice)["clocks"] == {"top": DAY, "bottom": DAY}


def test_a_partner_who_covers_decides_too():
    bench = pearl_may_double()
    bench.choose("double")
    bench.disconnect("bronze")
    bench.now += 31
    bench.do("silver", "cover", seat="bronze", by="me")
    assert bench.do("silver", "drop", turn=2)["result"] == {"winner": "bottom", "points": 1, "reason": "drop"}


def test_a_takeback_neither_undoes_a_double_nor_lets_anybody_double_on_a_known_roll():
    bench = Bench("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING, cube=True)
    bench.play("ada")
    bench.bot("roll")
    bench.bot()
    bench.do("ada", "takeback")
    assert bench.play("ada")["cube"]["decision"] is None
    assert bench.bot()["cube"]["decision"] == "double"
    bench.bot("double")
    with pytest.raises(NotNowError, match="once a double has followed"):
        bench.do("ada", "takeback")


def test_bots_are_asked_with_the_stakes_and_a_waiting_one_follows_its_partner():
    bench = Bench("team-gammon", "me bot:2 bot:3 bot:4", start=OPENING, cube=True, match_to=5)
    bench.do("ada", "wait", on=True)
    bench.play("ada")
    asked = question(bench.table)
    assert (asked.decision, asked.dice, asked.level, asked.score, bench.due()) == ("double", None, 3, (5, 5), bench.now)
    bench.bot("double")
    asked = question(bench.table)
    assert (asked.decision, asked.team, asked.stakes.cube, bench.due()) == (
        "take",
        "top",
        Cube(),
        bench.now + BOT_WAITS,
    )
    bench.do("ada", "suggest", turn=2, play="take")
    assert bench.due() == bench.now + 1
    assert bench.bot("drop")["cube"] == {"value": 2, "owner": "top", "decision": None}


def test_a_hint_is_about_the_decision_and_knows_no_roll():
    bench = pearl_may_double(hints=True)
    bench.choose("hint")
    assert (question(bench.table).decision, question(bench.table).dice) == ("double", None)
    bench.bot("roll")
    assert bench.view("pearl")["suggestion"]["play"] == "roll"


@pytest.mark.parametrize(("choices", "points"), [((), 1), (("double",), 1), (("double", "take"), 2)])
def test_a_resignation_in_mid_decision_is_recorded_at_the_cubes_value(choices, points):
    bench = pearl_may_double()
    for choice in choices:
        bench.choose(choice)
    bench.do("silver", "resign")
    bench.do("bronze", "resign")
    record = read_record(str(record_of(bench.table)))
    assert (record.last_cube, record.result.points, record.result) == (choices, points, bench.table.result)


def test_a_request_to_resign_does_not_go_through_at_twice_the_price():
    bench = pearl_may_double()
    bench.do("silver", "resign")
    bench.choose("double")
    bench.choose("take")
    assert bench.view("silver")["dropped_resignation"] == {"seat": "silver", "how": "lapsed"}
    bench.disconnect("bronze")
    bench.now += 120
    assert bench.tick()["result"] is None


def test_in_a_slow_game_a_late_roll_does_not_put_the_partners_cover_off_past_the_flag():
    bench = pearl_may_double(clock={"days": 1})
    bench.now += 0.9 * DAY
    bench.choose("roll")
    bench.disconnect("pearl")
    assert bench.view("gold")["offers"]["cover"] == {"pearl": 0}
