"""Tables that belong to a tournament."""

import pytest

from gammonhall.errors import InvalidError, NotYoursError
from gammonhall.rules import fair
from gammonhall.rules.records.verify import verify_record
from gammonhall.table import commands as c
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
