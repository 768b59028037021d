import pytest

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.table import commands as c
from gammonhall.table.limits import ABANDON_AFTER, ABORT_AFTER, COVER_AFTER
from gammonhall.table.questions import question
from gammonhall.table.record import record_of
from tests.table.bench import MINUTES, OPENING, Bench


def without_silver(**options):
    bench = Bench.four(**options)
    bench.disconnect("silver")
    return bench


def test_a_partner_may_play_for_a_player_who_has_been_away_long_enough():
    bench = without_silver()
    assert bench.view("bronze")["offers"]["cover"] == {"silver": COVER_AFTER}
    with pytest.raises(NotNowError, match="in 30 s"):
        bench.do("bronze", "cover", seat="silver", by="me")
    bench.now += COVER_AFTER
    with pytest.raises(NotYoursError):
        bench.do("pearl", "cover", seat="silver", by="me")
    assert bench.do("bronze", "cover", seat="silver", by="me")["you"]["moving"]
    assert bench.play("bronze")["turns"][0]["mover"] == "silver"


def test_a_bot_that_stands_in_stops_the_clock_until_the_player_returns():
    bench = without_silver(clock=MINUTES)
    bench.now += COVER_AFTER
    assert bench.do("bronze", "cover", seat="silver", by="bot")["running"] is None
    assert question(bench.table).level == 5
    view = bench.submit(c.Return(), "silver")
    assert (view["seats"]["silver"]["cover"], view["running"]["team"], view["you"]["moving"]) == (None, "top", True)


def test_playing_takes_the_seat_back():
    bench = without_silver()
    bench.now += COVER_AFTER
    bench.do("bronze", "cover", seat="silver", by="me")
    assert bench.play("silver")["seats"]["silver"]["cover"] is None


def test_no_bot_stands_in_during_a_rated_game():
    bench = without_silver(start=None, rated=True)
    bench.now += COVER_AFTER
    with pytest.raises(InvalidError, match="rated"):
        bench.do("bronze", "cover", seat="silver", by="bot")


def test_without_a_clock_those_who_remain_can_claim_the_game():
    bench = without_silver()
    assert [bench.view(person)["offers"]["abandon"] for person in ("gold", "bronze")] == [ABANDON_AFTER, None]
    bench.now += ABANDON_AFTER
    assert bench.do("gold", "abandon")["result"] == {"winner": "bottom", "points": 1, "reason": "abandoned"}
    assert without_silver(clock=MINUTES).view("gold")["offers"]["abandon"] is None


def test_the_others_may_call_the_game_off_when_somebody_makes_no_first_play():
    bench = Bench.four()
    for seat in ("silver", "pearl", "bronze"):
        bench.play(seat)
    bench.now += ABORT_AFTER
    with pytest.raises(NotNowError):
        bench.do("gold", "abort")
    assert bench.do("pearl", "abort")["result"] == {"winner": None, "points": 0, "reason": "aborted"}


def test_a_takeback_against_bots_is_immediate_and_keeps_the_dice():
    bench = Bench("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING)
    first, second = bench.view()["dice"], bench.play("ada")["dice"]
    bench.play(None)
    view = bench.do("ada", "takeback")
    assert (view["turn"], view["position"], view["dice"], view["turns"]) == (1, OPENING, first, [])
    assert bench.play("ada")["dice"] == second
    record = str(record_of(bench.table))
    assert '[Takebacks "1"]' in record
    assert "on turn 1; the dice stayed as they fell." in record


def test_a_takeback_against_people_needs_an_opponents_consent():
    bench = Bench.four()
    bench.play("silver")
    assert bench.do("silver", "takeback")["takeback"] == {"seat": "silver", "turn": 1, "waiting_for": ["pearl", "gold"]}
    with pytest.raises(NotNowError):
        bench.do("bronze", "takeback")
    assert bench.do("pearl", "decline", what="takeback")["takeback"] is None
    bench.do("silver", "takeback")
    assert bench.do("gold", "takeback")["turn"] == 1


def test_a_takeback_that_undoes_the_partners_play_needs_their_consent_too():
    bench = Bench.four()
    for seat in ("silver", "pearl", "bronze"):
        bench.play(seat)
    bench.do("silver", "takeback")
    assert bench.do("gold", "takeback")["takeback"]["waiting_for"] == ["bronze"]
    assert bench.do("bronze", "takeback")["turn"] == 1


def test_a_rated_game_has_no_takebacks():
    with pytest.raises(InvalidError, match="rated"):
        Bench.four(start=None, rated=True).do("silver", "takeback")


def test_a_rematch_with_swapped_partners_needs_everybody_and_carries_each_persons_score():
    bench = Bench.four("21", start="1/-/19/21 SPBG")
    old_hashes = {seed["hash"] for seed in bench.play("silver")["seeds"]}
    bench.do("silver", "rematch")
    for person in ("bronze", "pearl", "gold"):
        view = bench.do(person, "rematch", swap=True)
    assert (view["rematch"], view["next"]) == ({"swap": True, "bot": None, "agreed": ["bronze", "pearl", "gold"]}, None)
    next_id = bench.do("silver", "rematch", swap=True)["next"]
    bench.go_on()
    view = bench.view()
    assert view["id"] == next_id
    assert [seat["player"]["id"] for seat in view["seats"].values()] == ["silver", "gold", "bronze", "pearl"]
    assert view["series"]["score"] == {"silver": 1, "bronze": 0, "pearl": 1, "gold": 0}
    assert old_hashes.isdisjoint(seed["hash"] for seed in view["seeds"])
