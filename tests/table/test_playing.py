import pytest

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.rules import VARIANTS, IllegalPlayError
from gammonhall.rules.records.reader import read_record
from gammonhall.table.record import record_of
from tests.support.toy import Toy
from tests.table.bench import MINUTES, Bench


def test_a_play_is_refused_for_its_own_reason():
    bench = Bench.four("64")
    for person, body, error, cause in [
        ("eve", {"turn": 1, "play": "24/14"}, NotYoursError, "no seat"),
        ("bronze", {"turn": 1, "play": "24/14"}, NotYoursError, "Silver's turn"),
        ("silver", {"turn": 2, "play": "24/14"}, NotNowError, "at turn 1"),
        ("silver", {"turn": 1, "play": "24/18"}, IllegalPlayError, "G3"),
        ("silver", {"turn": 1, "play": "24/14", "position": "other"}, NotNowError, "takeback"),
    ]:
        with pytest.raises(error, match=cause):
            bench.do(person, "play", **body)


def test_the_server_passes_turns_that_have_no_move():
    bench = Bench.four("21", "65", "21", start="14,20/16/14p/21 SPBG")
    view = bench.play("silver", "20/17")
    assert [(turn["roller"], turn["play"]) for turn in view["turns"]] == [("silver", "20/18 18/17"), ("pearl", "pass")]
    assert (view["turn"], view["to_move"]) == (3, "bronze")


def test_a_finished_seats_roll_is_played_by_its_partner():
    bench = Bench.four("43", start="-/3,9/19/21 SPBG")
    assert (bench.view()["roller"], bench.view()["to_move"]) == ("silver", "bronze")
    with pytest.raises(NotYoursError):
        bench.play("silver")
    assert bench.play("bronze", "9/2")["turns"][0]["mover"] == "bronze"


def test_the_last_checker_off_ends_the_game():
    view = Bench.four("21", start="1/-/19/21 SPBG").play("silver")
    assert (view["status"], view["dice"], view["to_move"]) == ("finished", None, None)
    assert view["result"] == {"winner": "top", "points": 1, "reason": "home"}


def test_a_deadlock_is_won_on_pips():
    view = Bench.four("21", start="-/1,4,24p/-/1p,24x3 BGSP").play("bronze", "4/1")
    assert view["result"] == {"winner": "top", "points": 1, "reason": "deadlock"}


def test_a_foregone_game_can_be_played_out_by_either_player():
    bench = Bench("tourne-case", "me bot:1", start="bar,1,5/7,8,9 W")
    assert bench.view()["foregone"]
    assert bench.do("ada", "playout")["result"] == {"winner": "black", "points": 2, "reason": "home"}
    bench = Bench("tourne-case", "me open", start="bar,1,5/0,8,9 B")
    bench.do("bo", "join", seat="black")
    assert bench.do("ada", "playout")["playout"] == {"seat": "white", "agreed": False}


def test_the_record_replays_to_the_same_end():
    bench = Bench("tourne-case", "me me", host='a "b" \\')
    while bench.table.mover:
        bench.play('a "b" \\')
    record = read_record(str(record_of(bench.table)))
    assert (str(record.positions[-1]), record.result) == (bench.view()["position"], bench.table.result)
    assert record.tags["White"] == 'A "B" \\'


def test_a_game_that_the_table_has_never_heard_of_plays_with_all_its_features(monkeypatch):
    monkeypatch.setitem(VARIANTS, "toy", Toy())
    bench = Bench("toy", "me open open", "21", "43", host="ant", start="0/0/0 0", clock=MINUTES)
    bench.do("bee", "join", seat="bee")
    bench.do("fox", "join", seat="fox")
    bench.do("bee", "chat", channel="team", text="buzz")
    assert bench.do("bee", "suggest", turn=1, play="0/1")["suggestion"]["complete"]
    assert (bench.view("fox")["suggestion"], bench.view("fox")["chat"]) == (None, [])
    assert bench.play("ant")["clocks"] == {"insects": 65, "foxes": 60}
    while bench.table.mover:
        bench.play(bench.table.mover)
    assert bench.view()["result"]["winner"] in ("insects", "foxes")
    assert "1. A 21: 0/1\n2. F 43: 0/3\n" in str(record_of(bench.table))
    for person in ("ant", "bee", "fox"):
        bench.do(person, "rematch")
    bench.go_on()
    assert bench.do("fox", "resign")["result"] == {"winner": "insects", "points": 3, "reason": "resign"}
