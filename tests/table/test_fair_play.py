"""Nobody loses through somebody else, or gains by a trick."""

import pytest

from gammonhall.errors import NotNowError
from gammonhall.play.listings import changed_listing
from gammonhall.table import commands as c
from gammonhall.table.limits import (
    ABORT_AFTER,
    ABORT_CONNECTED_AFTER,
    COME_BACK_WITHIN,
    GRACE_PER_TURN,
    LEFT_AFTER_TAKEBACK,
    PRESENT_AFTER_ACTING,
)
from gammonhall.table.timers import next_due
from tests.support.client import first_play
from tests.table.bench import MINUTES, OPENING, Bench

EVERYBODY = ("silver", "pearl", "bronze", "gold")


def against_bots(rounds, **options):
    bench = Bench("team-gammon", "me bot:1 bot:1 bot:1", start=OPENING, **options)
    for person in rounds * ["ada", None, None, None]:
        bench.play(person)
    return bench


def under_way(**options):
    bench = Bench.four(**options)
    for _ in EVERYBODY:
        bench.play(bench.view()["to_move"])
    return bench


def test_a_play_is_timed_by_its_arrival_and_the_opponent_pays_nothing_for_the_wait():
    bench = Bench.four(clock={"initial": 5})
    arrived = bench.now + GRACE_PER_TURN + 1
    bench.now += 9
    view = bench.submit(c.Play(turn=1, play=first_play(bench.view())), "silver", arrived)
    assert (view["turn"], view["clocks"]) == (2, {"top": 4, "bottom": 5})


def test_a_takeback_gives_back_no_increment():
    bench = against_bots(0, clock={"initial": 600, "increment": 30})
    for taken in range(3):
        for person in ("ada", None, None, None):
            bench.play(person)
        assert bench.do("ada", "takeback", takebacks=taken)["clocks"] == {"top": 600, "bottom": 600}


def test_consenting_to_a_takeback_does_not_bring_the_flag_down():
    bench = under_way(clock={"initial": 2, "increment": 30})
    bench.play("silver")
    bench.now += 55
    bench.do("gold", "takeback")
    assert bench.do("silver", "takeback")["clocks"]["bottom"] == LEFT_AFTER_TAKEBACK


@pytest.mark.parametrize("body", [{"takebacks": 0}, {}])
def test_a_double_click_takes_back_one_play(body):
    bench = against_bots(2)
    bench.do("ada", "takeback", **body)
    bench.now += 0.3
    assert bench.do("ada", "takeback", **body)["turn"] == 5
    bench.now += 1
    assert bench.do("ada", "takeback")["turn"] == 1


def test_a_double_click_on_consent_asks_for_nothing():
    bench = under_way()
    for person in ("gold", "silver", "silver"):
        view = bench.do(person, "takeback")
    assert (view["takebacks"], view["takeback"]) == (1, None)


@pytest.mark.parametrize("clock", [MINUTES, {"days": 3}])
def test_a_removed_player_is_gone_at_once_though_still_connected(clock):
    bench = under_way(start=None, rated=True, clock=clock)
    mover = bench.view()["to_move"]
    (partner,) = bench.table.partners(mover)
    bench.submit(c.Remove(player=mover))
    bench.submit(c.Return(), mover)
    view = bench.view(partner)
    assert (view["presence"][mover], view["seats"][mover]["gone"], view["you"]["moving"]) == (False, True, True)
    assert [bench.view(person)["offers"]["abandon"] for person in EVERYBODY] == [None] * 4
    assert bench.do(partner, "resign")["status"] == "finished"


def test_a_game_whose_whole_other_team_is_removed_can_be_claimed_at_once():
    bench = under_way(clock={"days": 3})
    for person in ("silver", "bronze"):
        bench.submit(c.Remove(player=person))
    assert bench.do("gold", "abandon")["result"]["winner"] == "bottom"


def test_a_player_who_is_let_back_in_gets_their_seat_back():
    bench = under_way()
    bench.submit(c.Remove(player="silver"))
    bench.submit(c.Remove(player="silver", gone=False))
    bench.open_page("silver")
    assert bench.view("silver")["you"]["moving"]


def test_a_resignation_goes_through_once_the_partner_is_no_longer_present():
    bench = Bench.four()
    bench.now += 100
    bench.do("bronze", "chat", channel="team", text="Back soon")
    bench.disconnect("bronze")
    lapses = bench.now + PRESENT_AFTER_ACTING
    bench.do("silver", "resign")
    assert bench.due() == lapses
    bench.now = lapses - 1
    assert bench.tick()["status"] == "playing"
    bench.now = lapses
    view = bench.tick()
    assert (view["result"]["reason"], view["result"]["winner"], view["ending"]["by"]) == ("resign", "bottom", "silver")


def test_a_resignation_waits_while_the_partner_is_connected_but_its_stored_time_does_not():
    bench = Bench.four()
    bench.do("silver", "resign")
    bench.now += 1000
    assert next_due(bench.table, 1.0) < bench.now < bench.due()
    assert bench.tick()["status"] == "playing"
    bench.disconnect("bronze")
    assert bench.tick()["status"] == "finished"


def test_in_a_slow_game_a_resignation_waits_until_the_partner_is_removed():
    bench = Bench.four(clock={"days": 3})
    bench.disconnect("bronze")
    bench.do("silver", "resign")
    bench.now += 100_000
    assert next_due(bench.table, 1.0) > bench.now
    assert bench.submit(c.Remove(player="bronze"))["result"]["reason"] == "resign"


def test_a_removed_players_wish_to_resign_goes_with_them():
    bench = Bench.four()
    bench.do("silver", "resign")
    bench.submit(c.Remove(player="silver"))
    assert bench.view("bronze")["resignation"] is None


def test_a_removed_players_offer_of_a_rematch_goes_with_them():
    bench = Bench.four("21", start="1/-/19/21 SPBG")
    bench.play("silver")
    bench.do("gold", "rematch")
    assert bench.submit(c.Remove(player="pearl"))["rematch"]
    assert bench.submit(c.Remove(player="gold"))["rematch"] is None


@pytest.mark.parametrize("seconds", [30, 8])
def test_the_partner_may_take_over_before_a_short_clock_runs_out(seconds):
    bench = Bench.four(clock={"initial": seconds})
    bench.disconnect("silver")
    bench.now += bench.view("bronze")["offers"]["cover"]["silver"]
    assert bench.do("bronze", "cover", seat="silver", by="me")["clocks"]["top"] == min(seconds, 20)


def test_a_game_is_not_called_off_against_a_first_mover_who_is_there_and_active():
    bench, quiet = Bench.four(), Bench.four()
    bench.now = quiet.now = bench.now + ABORT_AFTER
    bench.do("silver", "chat", channel="team", text="What do you think?")
    for person in ("pearl", "bronze"):
        with pytest.raises(NotNowError):
            bench.do(person, "abort")
    assert bench.view("pearl") == quiet.view("pearl")
    assert quiet.do("bronze", "abort")["ending"] == {"cause": "no_play", "by": "bronze", "seat": "silver", "why": None}


def test_opponents_wait_for_a_connected_first_movers_clock_or_without_one_for_five_silent_minutes():
    timed, untimed = Bench.four(clock={"initial": 3600}), Bench.four()
    timed.now += 1000
    with pytest.raises(NotNowError, match="Silver is at the table"):
        timed.do("pearl", "abort")
    untimed.now += 100
    untimed.do("silver", "chat", channel="table", text="One moment")
    assert untimed.view("pearl")["offers"]["abort"] == ABORT_CONNECTED_AFTER


def test_a_first_mover_who_has_gone_can_be_called_off_but_not_during_a_reload():
    bench = Bench.four(clock={"initial": 3600})
    bench.now += 100
    bench.disconnect("silver")
    assert bench.view("pearl")["offers"]["abort"] == COME_BACK_WITHIN


def whose_host_has_closed_the_page(**options):
    bench = Bench("tourne-case", "me open", **options)
    bench.open_page("ada")
    bench.disconnect("ada")
    return bench


def test_a_timed_game_does_not_start_with_a_player_who_has_closed_the_page():
    bench = whose_host_has_closed_the_page(clock=MINUTES)
    bench.now += 40
    view = bench.do("bo", "join", seat="black")
    white = view["seats"]["white"]
    assert (view["status"], white["player"], white["vacated"]["why"]) == ("waiting", None, "away")
    assert bench.do("ada", "join", seat="white")["status"] == "playing"


def test_a_page_that_closed_before_the_table_heard_of_its_opening_counts_as_closed():
    bench = Bench("tourne-case", "me open", clock=MINUTES)
    bench.submit(c.Return(), "ada")
    assert bench.do("bo", "join", seat="black")["status"] == "waiting"


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_full_table_waits_for_a_page_that_may_only_be_reloading(comes_back):
    bench = whose_host_has_closed_the_page(clock=MINUTES)
    assert bench.do("bo", "join", seat="black")["status"] == "waiting"
    assert bench.due() == bench.now + COME_BACK_WITHIN
    if comes_back:
        held = bench.table
        bench.open_page("ada")
        assert changed_listing(held, bench.table).status == "playing"
    bench.now += COME_BACK_WITHIN
    assert (bench.tick()["status"], "white" in bench.table.people) == (
        "playing" if comes_back else "waiting",
        comes_back,
    )


@pytest.mark.parametrize("clock", [None, {"days": 1}])
def test_a_game_that_can_wait_starts_without_them(clock):
    assert whose_host_has_closed_the_page(clock=clock).do("bo", "join", seat="black")["status"] == "playing"


def test_whoever_offered_a_timed_rematch_and_left_is_invited_to_it():
    bench = Bench("tourne-case", "me open", clock=MINUTES)
    bench.open_page("ada", "bo")
    bench.do("bo", "join", seat="black")
    bench.do("ada", "resign")
    bench.do("ada", "rematch")
    bench.disconnect("ada")
    bench.do("bo", "rematch")
    bench.go_on()
    view = bench.view("bo")
    assert (view["status"], view["seats"]["white"]["reserved"]["id"], view["you"]["host"]) == ("waiting", "ada", True)
