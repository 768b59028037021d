"""Days per turn, and pauses."""

from gammonhall.table.limits import DAY, MAX_PAUSE
from tests.table.bench import Bench

SLOW = {"days": 2}


def test_every_turn_has_its_days_afresh_and_any_partner_has_a_say():
    bench = Bench.four(clock=SLOW)
    bench.disconnect("bronze")
    bench.now += DAY
    assert bench.play("silver")["clocks"] == {"top": 2 * DAY, "bottom": 2 * DAY}
    assert bench.view("silver")["offers"]["cover"] == {}
    assert bench.do("silver", "resign")["status"] == "playing"


def test_a_pause_needs_the_other_teams_consent_and_stops_the_clock():
    bench = Bench.four(clock=SLOW)
    bench.do("silver", "pause", on=True)
    assert bench.do("bronze", "pause", on=True)["pause"] == {"seat": "silver", "agreed": False}
    assert bench.do("gold", "pause", on=True)["running"] is None
    bench.now += 10 * DAY
    assert bench.tick()["clocks"]["top"] == 2 * DAY
    assert bench.do("pearl", "pause", on=False)["running"]["team"] == "top"
    for person in ("pearl", "silver"):
        bench.do(person, "pause", on=True)
    bench.now += MAX_PAUSE
    assert bench.tick()["pause"] is None
