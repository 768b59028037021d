"""Backgammon and Plakoto: what the worked cases leave out."""

import pytest

import gammonhall
from gammonhall.rules import IllegalPlayError, NotationError, Outcome
from tests.rules.test_rules import typed

BACKGAMMON, PLAKOTO = map(gammonhall.variant, ("backgammon", "plakoto"))


@pytest.mark.parametrize("text", ["bar/22 6/4", "25/22 6/4", "6-4 IN/22", "b/22 6/4", "barre/22, 6/4"])
def test_the_bar_as_people_type_it(text):
    assert str(typed(BACKGAMMON, "8/6,bar B", "32", text).result) == "8/4,22 W"


@pytest.mark.parametrize("rules", [BACKGAMMON, PLAKOTO], ids=lambda rules: rules.name)
@pytest.mark.parametrize("text", ["6/off(2)", "6/0 6/0", "6/sortie(2)"])
def test_bearing_off_as_people_type_it(rules, text):
    assert str(typed(rules, "6x2/8 W", "66", text)) == "6/off 6/off"


@pytest.mark.parametrize(
    ("rules", "position", "dice", "text", "message"),
    [
        (BACKGAMMON, "8,bar/6x2 W", "63", "8/2 8/5", r"must enter before anything else moves \(B3\)"),
        (BACKGAMMON, "6x2/8,bar B", "63", "bar/19 8/5", r"Point 19 is blocked .* \(B2\)"),
        (BACKGAMMON, "3,9/6 W", "31", "3/off 9/8", r"until its checker on 8 is home \(B4\)"),
        (BACKGAMMON, "3,5/6 W", "61", "3/off 5/4", r"farthest checker, which is the one on . \(B4\)"),
        (BACKGAMMON, "8,13/20 W", "32", "8/3", r"could mean 8/5 5/3 .* or 8/6 6/3"),
        (PLAKOTO, "9p,13/16 W", "21", "9/6", r"checker on 9 is pinned .* \(P2\)"),
        (PLAKOTO, "9p,13/16 W", "41", "13/9", r"cannot land on 9 while its own checker is pinned there \(P2\)"),
        (PLAKOTO, "3,5p/20 W", "31", "3/off", r"cannot bear off while its checker on 5 is pinned \(P3\)"),
    ],
)
def test_a_refusal_names_the_games_own_rule_in_the_movers_numbers(rules, position, dice, text, message):
    with pytest.raises(IllegalPlayError, match=message):
        typed(rules, position, dice, text)


@pytest.mark.parametrize(
    ("rules", "position", "message"),
    [
        (BACKGAMMON, "6x15,bar/6 W", "White has 16 checkers"),
        (BACKGAMMON, "6/19x2 W", "White's 6 is Black's 19"),
        (BACKGAMMON, "6p/19 W", "No checker is ever pinned"),
        (BACKGAMMON, "25/6 W", "points run from 1 to 24"),
        (BACKGAMMON, "-/- W", "Both sides have finished"),
        (BACKGAMMON, "6/6", "whose roll it is"),
        (PLAKOTO, "bar/6 W", "this game has no bar"),
        (PLAKOTO, "6p/6 W", "no enemy checker on top"),
        (PLAKOTO, "6p/19p W", "no enemy checker on top"),
        (PLAKOTO, "6p,6/19 W", "has another beside it"),
    ],
)
def test_an_impossible_position_is_refused_with_its_reason(rules, position, message):
    with pytest.raises(NotationError, match=message):
        rules.parse(position)


@pytest.mark.parametrize(
    ("rules", "white", "points", "why"),
    [
        (BACKGAMMON, "6x13,bar", 1, None),
        (BACKGAMMON, "6x14,18", 2, "a gammon"),
        (BACKGAMMON, "6x14,19", 3, "a backgammon"),
        (BACKGAMMON, "6x14,bar", 3, "a backgammon"),
        (PLAKOTO, "6x14", 1, None),
        (PLAKOTO, "6x14,24", 2, "borne off nothing"),
    ],
)
def test_resigning_costs_what_the_other_sides_finishing_would(rules, white, points, why):
    position = rules.parse(f"{white}/10 W")
    assert rules.forfeit_points(position, "white") == points
    said = rules.why_points(position, Outcome("black", points, "resign"))
    assert why in said if why else said is None
    assert rules.why_points(position, Outcome("black", points - 1, "resign")) is None


@pytest.mark.parametrize(
    ("rules", "position", "outcome"),
    [
        (PLAKOTO, "12,24p/1,10 W", Outcome("black", 2, "mother")),
        (PLAKOTO, "1,24p/1,24p W", Outcome(None, 0, "mother")),
        (BACKGAMMON, "/".join(["1x2,2x2,3x2,4x2,5x2,6x2,bar"] * 2) + " W", Outcome(None, 0, "deadlock")),
    ],
)
def test_the_endings_without_a_last_checker(rules, position, outcome):
    assert rules.outcome(rules.parse(position)) == outcome


def test_a_pinned_mother_that_has_not_lost_yet_is_explained():
    assert PLAKOTO.notice(PLAKOTO.parse("1,24x2/12,24p B")).startswith("Black's mother is pinned.")
    assert PLAKOTO.notice(PLAKOTO.parse("1,23/12,24p B")) is None


def test_it_is_a_race_once_the_last_checkers_have_passed_each_other():
    races = [BACKGAMMON.is_race(BACKGAMMON.parse(f"{board} W")) for board in ("12/12", "13/13", "bar/1")]
    assert races == [True, False, False]
    assert not PLAKOTO.is_race(PLAKOTO.parse("12p/13 W"))


def test_a_roll_that_cannot_enter_says_so_and_one_that_can_says_nothing():
    position = BACKGAMMON.parse("8,bar/5x2,6x2 W")
    assert BACKGAMMON.why_no_play(position, (6, 5)) == "No move: entry is blocked (B3)."
    assert BACKGAMMON.why_no_play(position, (6, 4)) is None
