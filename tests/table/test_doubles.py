"""Consulting doubles (M8): a game for two with a second seat on each side."""

import pytest

from gammonhall.errors import InvalidError, NotYoursError
from gammonhall.rules import RulesError
from gammonhall.rules.records.reader import read_record
from gammonhall.table import commands as c
from gammonhall.table.decide import decide_opening
from gammonhall.table.questions import question
from gammonhall.table.record import record_of
from tests.table.bench import MINUTES, Bench

START = "6x5,8x3,13x5,24x2/6x5,8x3,13x5,24x2"


def rotation(bench, turns):
    movers = []
    for _ in range(turns):
        movers.append(bench.view()["to_move"])
        bench.play(movers[-1])
    return movers


@pytest.mark.parametrize("name", ["tourne-case", "tourne-case-1699", "backgammon", "plakoto"])
def test_partners_take_their_sides_turns_in_rotation(name):
    bench = Bench.doubles(name, "21", "21", "43", "65", "65", "43", starter="black")
    assert rotation(bench, 5) == ["black", "white", "black-2", "white-2", "black"]
    assert [turn["roller"] for turn in bench.view()["turns"]] == ["black", "white", "black-2", "white-2", "black"]


def test_a_passed_turn_counts_in_the_rotation():
    bench = Bench.doubles("backgammon", "65", "21", "21", "21", start="6x14,bar/1x3,5x2,6x2,13x8 W")
    assert [(turn["mover"], turn["play"]) for turn in bench.view()["turns"]] == [("white", "pass")]
    assert rotation(bench, 2) == ["black", "white-2"]


def test_the_partner_who_is_not_on_turn_can_suggest_but_not_play():
    bench = Bench.doubles("backgammon", "31", start=f"{START} W")
    with pytest.raises(NotYoursError):
        bench.play("white-2", "8/5 6/5")
    assert bench.do("white-2", "suggest", turn=1, play="8/5 6/5")["you"]["suggesting"]
    bench.do("white-2", "chat", channel="team", text="Make the point")
    seen = {seat: bench.view(seat) for seat in ("white", "black", "black-2", None)}
    assert {seat for seat, view in seen.items() if view["suggestion"] or view["chat"]} == {"white"}


def test_the_side_has_one_clock():
    bench = Bench.doubles("backgammon", start=f"{START} W", clock=MINUTES)
    rotation(bench, 2)
    bench.now += 20
    seen = bench.view()
    assert (seen["to_move"], seen["running"]["team"], set(seen["clocks"])) == ("white-2", "white", {"white", "black"})
    assert seen["clocks"]["white"] < seen["clocks"]["black"] == 65


def test_whoever_would_move_doubles_and_whoever_moves_next_answers():
    bench = Bench.doubles("backgammon", start=f"{START} W", cube=True)
    bench.play("white")
    assert bench.choose("double")["to_move"] == "white-2"
    assert bench.do("white", "suggest", turn=2, play="take")["suggestion"]["seat"] == "white"
    assert bench.choose("take")["to_move"] == "black"
    bench.play("black")
    assert (bench.view()["to_move"], bench.choose("double")["to_move"]) == ("white-2", "black-2")
    assert bench.choose("drop")["series"]["score"] == {"white": 2, "white-2": 2, "black": 0, "black-2": 0}


def test_a_takeback_gives_the_turn_back_to_the_same_partner():
    bench = Bench.doubles("backgammon", start=f"{START} W")
    rotation(bench, 3)
    bench.do("white-2", "takeback")
    assert bench.do("black", "takeback")["to_move"] == "white-2"


def test_a_partner_covers_for_one_who_is_away():
    bench = Bench.doubles("backgammon", start=f"{START} W")
    rotation(bench, 2)
    bench.disconnect("white-2")
    bench.now += 120
    assert bench.do("white", "cover", seat="white-2", by="me")["you"]["moving"]
    assert bench.play("white")["turns"][-1]["mover"] == "white-2"


def test_a_bot_partner_plays_its_turns_within_the_suggestion():
    bench = Bench("tourne-case", "me bot:2 bot:3 bot:3", "21", "21", "43", start="0,0,0/0,0,0 W", doubles=True)
    bench.play("ada", "0/2 2/3")
    bench.bot("0/2 0/1")
    bench.do("ada", "suggest", turn=3, play="3/7 7/10")
    asked = question(bench.table)
    assert (asked.level, asked.team, asked.among) == (2, "white", ["0,0,10/0,1,2 B"])
    assert bench.view()["hints"]


def test_the_record_names_all_four_and_replays():
    bench = Bench.doubles("backgammon", start=f"{START} B")
    rotation(bench, 4)
    record = read_record(str(record_of(bench.table)))
    assert [record.tags[seat.title()] for seat in record.lineup.seats] == ["White", "White-2", "Black", "Black-2"]
    movers = [record.lineup.mover(position, turn) for turn, position in enumerate(record.positions[:-1], 1)]
    assert movers == [turn["mover"] for turn in bench.view()["turns"]]


def test_a_rematch_is_doubles_too_and_can_swap_partners():
    bench = Bench.doubles("tourne-case")
    bench.do("white", "resign")
    assert bench.do("white-2", "resign")["result"] == {"winner": "black", "points": 2, "reason": "resign"}
    for seat in bench.table.lineup.seats:
        bench.do(seat, "rematch", swap=True)
    bench.go_on()
    assert bench.view()["doubles"]
    assert bench.table.owner("white-2") == "black-2"


def test_doubles_need_a_game_for_two_and_four_seats():
    bench = Bench.doubles("tourne-case")
    two = c.OpenTable(variant="tourne-case", seats={"white": "me", "black": "open"}, doubles=True)
    with pytest.raises(InvalidError, match="doubles needs exactly these seats: white, white-2, black, black-2"):
        decide_opening("", two, bench._given("ada", two))
    four = two.model_copy(update={"variant": "team-gammon"})
    with pytest.raises(RulesError, match="Only a game for two"):
        decide_opening("", four, bench._given("ada", four))
