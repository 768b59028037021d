"""The opening roll (B1), and offers to resign for fewer points (B6)."""

import time

import pytest

from gammonhall.bots.thinking import think
from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.features.dice_stats.service import _rolls_by_seat
from gammonhall.rules import fair
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.records.verify import verify_record
from gammonhall.table.questions import question, reply
from gammonhall.table.record import record_of
from tests.support.scripted import Dice
from tests.table.bench import Bench

START = "6x5,8x3,13x5,24x2/6x5,8x3,13x5,24x2 W"


def two(name="backgammon", *rolls, **options):
    bench = Bench(name, "me open", *rolls, **options)
    bench.do("bo", "join", seat="black")
    return bench


@pytest.mark.parametrize(("name", "first_roll"), [("backgammon", (5, 2)), ("plakoto", (6, 6))])
def test_only_in_backgammon_are_the_opening_dice_the_first_roll(name, first_roll):
    dice = Dice()
    dice.opening(2, 2, 1, 4)
    seen = two(name, "66", chance=dice).view()
    assert (seen["opening_rolls"], seen["to_move"], seen["dice"]) == (((3, 3), (2, 5)), "black", first_roll)


def test_the_opening_roll_can_be_verified_and_stays_out_of_the_statistics():
    bench = two(chance=fair)
    bench.do("ada", "resign")
    assert not _rolls_by_seat(bench.table, fair)
    bench = two(chance=fair)
    for _ in range(3):
        bench.play(bench.table.person_to_move)
    bench.do("ada", "resign")
    assert not verify_record(str(record_of(bench.table))).faults
    counted = [dice for rolls in _rolls_by_seat(bench.table, fair).values() for dice in rolls]
    assert sorted(counted) == sorted(fair.turn_dice(bench.table.game.key, turn) for turn in (2, 3, 4))


def test_resigning_costs_what_finishing_now_would_give():
    assert two(start=START).do("ada", "resign")["result"] == {"winner": "black", "points": 3, "reason": "resign"}


def test_an_offer_of_fewer_points_ends_the_game_once_the_other_side_accepts():
    bench = two(start=START)
    seen = bench.do("ada", "resign", points=1)
    assert (seen["status"], seen["concession"]) == ("playing", {"team": "white", "points": 1, "seat": "white"})
    with pytest.raises(NotYoursError):
        bench.do("ada", "accept")
    assert bench.do("bo", "accept")["result"] == {"winner": "black", "points": 1, "reason": "resign"}
    assert read_record(str(record_of(bench.table))).result == bench.table.result


def test_an_offer_that_is_lowered_just_before_it_is_accepted_stays_open():
    bench = two(start=START)
    bench.do("ada", "resign", points=2)
    bench.do("ada", "resign", points=1)
    with pytest.raises(NotNowError, match="lowered"):
        bench.do("bo", "accept", points=2)
    assert bench.do("bo", "accept", points=1)["result"]["points"] == 1


def test_a_declined_offer_is_told_and_only_a_higher_one_can_follow_before_the_next_play():
    bench = two(start=START)
    bench.do("ada", "resign", points=1)
    seen = bench.do("bo", "decline", what="concession")
    assert (seen["concession"], seen["declined_concession"]["points"]) == (None, 1)
    with pytest.raises(NotNowError, match="Offer more"):
        bench.do("ada", "resign", points=1)
    assert bench.do("ada", "resign", points=2)["concession"]["points"] == 2
    assert bench.do("ada", "decline", what="concession")["declined_concession"] is None


def test_an_offer_outlasts_its_own_sides_play_but_not_the_others():
    bench = two(start=START)
    bench.do("ada", "resign", points=1)
    assert bench.play("ada")["concession"]
    assert bench.play("bo")["concession"] is None
    assert bench.play("ada")["declined_concession"] is None


def test_offers_count_the_cube_and_lapse_when_it_turns():
    bench = two(start=START, cube=True)
    bench.play("ada")
    bench.do("ada", "resign", points=1)
    bench.choose("double")
    assert bench.choose("take")["concession"] is None
    with pytest.raises(InvalidError, match="only: 2, 4, 6"):
        bench.do("ada", "resign", points=3)
    bench.do("ada", "resign", points=4)
    assert bench.do("bo", "accept")["result"]["points"] == 4


def test_a_game_without_that_rule_has_no_offers():
    with pytest.raises(InvalidError, match="only: 2"):
        two("tourne-case").do("ada", "resign", points=1)


def test_partners_consent_in_private_both_to_offering_and_to_accepting():
    bench = Bench.doubles("backgammon", start=START)
    assert bench.do("white", "resign", points=1)["resignation"] == {"seat": "white", "points": 1}
    assert bench.do("white-2", "resign", points=2)["resignation"] == {"seat": "white-2", "points": 2}
    assert (bench.view("black")["resignation"], bench.view("black")["concession"]) == (None, None)
    assert bench.do("white", "resign")["concession"]["points"] == 2
    assert bench.do("black", "accept")["acceptance"] == {"seat": "black"}
    assert (bench.do("black", "accept")["status"], bench.view("white")["acceptance"]) == ("playing", None)
    assert bench.do("black-2", "accept")["result"]["points"] == 2


def test_an_offer_and_its_acceptance_go_through_once_the_partners_have_gone():
    bench = Bench.doubles("backgammon", start=START)
    for asker, command, partner in (("white", "resign", "white-2"), ("black", "accept", "black-2")):
        bench.do(asker, command, **{"points": 1} if command == "resign" else {})
        bench.disconnect(partner)
        bench.now = bench.due()
        bench.tick()
    assert bench.view()["result"] == {"winner": "black", "points": 1, "reason": "resign"}


def answered(bench):
    asked = question(bench.table)
    return bench.submit(reply(asked, think(asked, time.monotonic())[0]))


@pytest.mark.parametrize(
    ("start", "offer", "accepted"),
    [
        (START, 1, True),
        ("1x5,2x5,3x4,7/1x8,2x7 W", 1, True),
        ("6x5,13x5,16x5/1x2,2x2 W", 1, False),
        ("6x5,13x4,16x5,19/1x2,2x2 W", 2, True),
    ],
)
def test_bots_accept_what_playing_on_would_bring_them(start, offer, accepted):
    bench = Bench("backgammon", "me bot:1", "21", start=start)
    bench.do("ada", "resign", points=offer)
    assert bench.due() <= bench.now
    seen = answered(bench)
    assert (seen["status"] == "finished", seen["declined_concession"] is None) == (accepted, accepted)


@pytest.mark.parametrize(
    ("start", "points"),
    [("1x5,2x5/1x5,2x5,3x4,7 B", 1), ("1x2,2x2/6x5,13x5,16x5 B", 2), ("1x5,2x3/6x12,9x3 B", None)],
)
def test_bots_offer_what_the_game_is_all_but_sure_to_cost_them(start, points):
    offer = answered(Bench("backgammon", "me bot:3", "21", start=start))["concession"]
    assert (offer and offer["points"]) == points
