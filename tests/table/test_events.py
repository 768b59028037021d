"""Tables that belong to a tournament."""

import pytest

from gammonhall.errors import InvalidError, NotYoursError
from gammonhall.rules import fair
from gammonhall.rules.records.verify import verify_record
from gammonhall.table import commands as c
from gammonhall.table.limits import ABANDON_AFTER
from gammonhall.table.record import record_of
from gammonhall.table.values import Player
from gammonhall.table.view.public import outline
from tests.table.bench import MINUTES, Bench

GIVEN = "24x8/18x8/1x8/7x8 GBPS"


def test_a_game_of_an_event_starts_at_once_from_its_opening_and_only_the_server_calls_it_off():
    bench = Bench.seated(event="cup", opening=GIVEN, rated=True, clock=MINUTES)
    seen = bench.view("silver")
    assert (seen["status"], seen["start"], seen["set_up"], outline(bench.table)["event"]) == (
        "playing",
        GIVEN,
        False,
        "cup",
    )
    bench.now += 50
    assert bench.view("silver")["offers"]["abort"] is None
    with pytest.raises(NotYoursError, match="organiser"):
        bench.do("silver", "abort")
    assert bench.submit(c.Close(cause="no_show"))["ending"]["cause"] == "no_show"
    with pytest.raises(InvalidError, match="no rematch"):
        bench.do("silver", "rematch")


@pytest.mark.parametrize("player", [Player("eve", "Eve"), None])
def test_a_substitute_plays_on_with_dice_that_still_verify(player):
    bench = Bench.seated(event="cup", opening=GIVEN, chance=fair)
    bench.play("gold")
    bench.do("silver", "chat", channel="team", text="Before")
    bench.submit(c.Substitute(seat="bronze", player=player))
    bench.do("silver", "chat", channel="team", text="After")
    with pytest.raises(NotYoursError):
        bench.play("bronze")
    bench.play(player and "eve")
    read = {person: [message["text"] for message in bench.view(person)["chat"]] for person in ("bronze", "eve")}
    assert read == {"bronze": ["Before"], "eve": ["After"] if player else []}
    bench.submit(c.Close(cause="organiser"))
    assert verify_record(str(record_of(bench.table))).faults == ()


def test_a_substitute_has_time_to_reach_the_table():
    bench = Bench.seated(event="cup", opening=GIVEN)
    bench.now += 600
    bench.submit(c.Substitute(seat="gold", player=Player("eve", "Eve")))
    assert ("eve" in bench.table.last_played, bench.view("silver")["offers"]["abandon"]) == (True, ABANDON_AFTER)


def test_a_no_show_is_the_seat_that_was_waited_for_even_if_the_roll_is_anothers():
    bench = Bench.seated(event="cup", opening=GIVEN, cube=True)
    bench.play("gold")
    bench.choose("double")
    assert bench.submit(c.Close(cause="no_show"))["ending"]["seat"] == "pearl"


def test_a_game_against_bots_that_counts_in_an_event_has_no_hints_or_takebacks():
    bench = Bench.seated(event="cup", opening=GIVEN)
    for seat in ("silver", "bronze"):
        bench.submit(c.Substitute(seat=seat, player=None))
    assert not bench.play("gold")["hints"]
    with pytest.raises(InvalidError, match="no takebacks"):
        bench.do("gold", "takeback")
