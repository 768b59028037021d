"""What the worked cases leave out: messages, typed forms, openings, forfeits and the step graph."""

import itertools
import subprocess
import sys
from collections import Counter

import pytest

import gammonhall
from gammonhall.rules import IllegalPlayError, NotationError, Outcome, parse_dice
from gammonhall.rules.graph import step_graph

TEAM, TOURNE, OLD = map(gammonhall.variant, ("team-gammon", "tourne-case", "tourne-case-1699"))
OPENING = "24x8/18x8/1x8/7x8 SPBG"


def typed(rules, position, dice, text):
    return rules.parse_play(rules.parse(position), parse_dice(dice), text)


def graph(rules, position, dice):
    return step_graph(rules.roll(rules.parse(position), parse_dice(dice)))


def test_importing_the_package_loads_neither_the_server_nor_numba():
    check = "import gammonhall, sys; print(sorted({'numba', 'numpy', 'fastapi', 'sqlalchemy'} & set(sys.modules)))"
    assert subprocess.check_output([sys.executable, "-c", check], text=True) == "[]\n"


def test_plays_are_listed_with_the_farthest_checker_and_the_higher_die_first():
    assert list(map(str, TEAM.legal_plays(TEAM.parse(OPENING), (4, 6)))) == ["24/18 24/20", "24/18 18/14"]


@pytest.mark.parametrize("text", ["64", "6-4", "4-6", "6,4", " 6 4 "])
def test_dice_as_people_type_them(text):
    assert parse_dice(text) == (6, 4)


@pytest.mark.parametrize("dice", [(0, 1), (7, 1), (1,), (1, 2, 3), ("6", "4"), (1.5, 2), None])
def test_impossible_dice_are_refused(dice):
    with pytest.raises(NotationError, match="not a roll"):
        TEAM.legal_plays(TEAM.parse(OPENING), dice)


@pytest.mark.parametrize(
    ("rules", "position", "dice", "text", "written"),
    [
        (TEAM, OPENING, "33", "24 / 18 (2)", "24/21 21/18 24/21 21/18"),
        (TEAM, "3,13/20/10/21 SPBG", "32", "13/10*3/1", "13/10 3/1"),
        (TEAM, "3,13/20/10/21 SPBG", "32", "13/10*/8", "13/10 10/8"),
        (TEAM, "3,5,6/-/-/19 SPBG", "61", "6/off", "6/5 5/off"),
        (TEAM, "4/-/-/19 SPBG", "61", "4/off", "4/off"),
        (TOURNE, "bar,0,8/0,0,9 W", "52", "in/5 in/2", "bar/5 0/2"),
        (TOURNE, "8,10,12/5,12,12 W", "42", "8/home 10/12", "10/12 8/12"),
    ],
)
def test_typed_forms_are_written_out_one_step_a_die(rules, position, dice, text, written):
    assert str(typed(rules, position, dice, text)) == written


@pytest.mark.parametrize(
    ("rules", "position", "dice", "text", "rule"),
    [
        (TEAM, OPENING, "64", "24/19 24/20", "G2"),
        (TEAM, OPENING, "64", "24/18 24/20 24/23", "G2"),
        (TEAM, "13/18/1x8/7x8 SPBG", "21", "13/15 15/14", "G2"),
        (TEAM, OPENING, "33", "24/21(3)", "G3"),
        (TEAM, "13,20/18/9/9 SPBG", "41", "13/9 20/19", "G7"),
        (TEAM, "13,20/18/9x2/12x2 SPBG", "41", "13/8", "G7"),
        (TEAM, "14/16/3,14p/21 PBGS", "21", "14/16 3/4", "G9"),
        (TEAM, "14/16/14p/3,12 GSPB", "21", "12/14 3/4", "G9"),
        (TEAM, "13,20/18/1/7 SPBG", "61", "13/7 20/19", "G10"),
        (TEAM, "2,20/18/1/7 SPBG", "21", "2/off 20/19", "G11"),
        (TEAM, "2,5/18/19/7 SPBG", "61", "2/off 5/4", "G12"),
        (TOURNE, "0,0,0/0,0,0 W", "33", "0/3 3/6", "C4"),
        (TOURNE, "0,2,9/0,0,0 W", "61", "9/12 2/3", "C5"),
        (TOURNE, "0,2,4/0,0,0 W", "31", "2/5 0/1", "C6"),
        (TOURNE, "0,0,0/0,0,0 W", "52", "0/5", "C7"),
        (TOURNE, "bar,3,8/0,0,0 W", "21", "3/5 8/9", "C9"),
        (OLD, "0,0,0/0,0,0 W", "65", "0/6", "H1"),
    ],
)
def test_an_illegal_play_is_told_the_rule_that_it_breaks(rules, position, dice, text, rule):
    with pytest.raises(IllegalPlayError, match=rf"\({rule}\)"):
        typed(rules, position, dice, text)


def test_a_short_form_with_two_meanings_names_both():
    with pytest.raises(IllegalPlayError, match=r"0/3 3/5 \(0,0,5/bar,0,0 B\) or 0/2 2/5 \(0,0,5/0,0,3 B\)"):
        typed(TOURNE, "0,0,0/0,0,3 W", "32", "0/5")


@pytest.mark.parametrize(
    ("position", "reason"),
    [
        ("24x9/18/1/7 SPBG", "9 checkers"),
        ("14/18/14/7 SPBG", "free checkers on 14"),
        ("14p/18/14p/7 SPBG", "no enemy checker on top"),
        ("14/18/14p/14 SPBG", "teammate beside"),
        ("14/18/14,14p/7 SPBG", "teammate beside"),
        ("7/18/1/7p SPBG", "own start"),
        ("24/18/1/7 SPPG", "circle"),
        ("24x0/18/1/7 SPBG", "not a stack"),
    ],
)
def test_an_impossible_position_is_told_why(position, reason):
    with pytest.raises(NotationError, match=reason):
        TEAM.parse(position)


def test_a_position_may_be_typed_loosely():
    assert str(TEAM.parse(" 24X7, 3 / 18x8 / 1x8 / 7x4,7x4  spbg")) == "3,24x7/18x8/1x8/7x8 SPBG"
    assert str(TOURNE.parse("5, BAR, 0 / 12,3,7 w")) == "bar,0,5/3,7,12 W"


def test_team_gammon_has_eight_openings_one_for_each_draw():
    circles = Counter(TEAM.opening(lambda sides, n=n: n % sides).position.circle for n in range(8))
    assert circles == dict.fromkeys(["SPBG", "PBGS", "BGSP", "GSPB", "SGBP", "GBPS", "BPSG", "PSGB"], 1)


def test_the_higher_opening_die_starts_and_a_tie_is_rolled_again():
    draws = iter([2, 2, 0, 4])
    opening = TOURNE.opening(lambda sides: next(draws))
    assert (str(opening.position), opening.rolls) == ("0,0,0/0,0,0 B", ((3, 3), (1, 5)))


def test_giving_up_costs_two_points_but_in_1699_depends_on_a_checker_home():
    position = TOURNE.parse("3,5,12/1,2,4 W")
    assert [rules.forfeit_points(position, side) for rules in (TOURNE, OLD) for side in rules.seats] == [2, 2, 1, 2]


def test_the_trap_is_foregone_only_when_no_checker_is_left_to_hit_point_one():
    hopeless, hopeful = TOURNE.parse("bar,1,5/7,8,9 W"), TOURNE.parse("bar,1,5/0,8,9 W")
    assert TOURNE.is_foregone(hopeless)
    assert not TOURNE.is_foregone(hopeful)
    assert "Black will win" in TOURNE.notice(hopeless)
    assert "a hit on point 1" in TOURNE.notice(hopeful)
    assert TOURNE.notice(TOURNE.parse("bar,2,5/7,8,9 W")) is None


def test_on_the_board_bearing_off_with_the_six_leaves_the_one_open():
    nodes = graph(TEAM, "3,5,6/-/-/19 SPBG", "61")["nodes"]
    after = next(nodes[node] for source, target, _, node in nodes[0]["steps"] if (source, target) == ("6", "off"))
    assert (after["dice"], [step[:2] for step in after["steps"]]) == ((1,), [("5", "4"), ("3", "2")])


def test_a_step_that_would_strand_a_die_is_refused_with_the_reason():
    stranding = graph(TEAM, "8,24/20/18x2/16x2 SPBG", "62")
    refused = {(source, target): stranding["reasons"][why] for source, target, why in stranding["nodes"][0]["refused"]}
    assert "(G3)" in refused["8", "6"]
    assert "(G7)" in refused["24", "18"]
    assert {step[:2] for step in stranding["nodes"][0]["steps"]} == {("24", "22"), ("8", "2")}


def test_the_number_of_opening_plays_for_each_roll():
    """A double moves four times among identical checkers: the five partitions of 4, less those that are blocked."""
    counts = {
        dice: len(TEAM.legal_plays(TEAM.parse(OPENING), dice))
        for dice in itertools.combinations_with_replacement(range(1, 7), 2)
    }
    assert counts == {dice: 2 if dice[0] != dice[1] else 4 if dice == (6, 6) else 5 for dice in counts}


@pytest.mark.parametrize(
    ("game", "position", "dice", "why"),
    [
        ("team-gammon", "13/-/7x2/- SPBG", "66", "two enemy checkers block a point (G7)"),
        (
            "team-gammon",
            "5p,13/-/5/7 SPBG",
            "66",
            "a lone checker blocks its own start (G10), and a pinned checker cannot move (G9)",
        ),
        ("tourne-case", "11,12,12/0,0,0 W", "52", "home needs the exact count (C5)"),
        (
            "tourne-case",
            "bar,2,5/0,0,0 W",
            "43",
            "the checker on the bar must enter first (C9), and a checker never passes one of its own (C6)",
        ),
        (
            "tourne-case",
            "9,11,12/0,0,0 W",
            "32",
            "home needs the exact count (C5), a checker never passes one of its own (C6), "
            "and a point holds only one checker (C5)",
        ),
        (
            "tourne-case-1699",
            "11,12,12/0,0,0 W",
            "52",
            "home needs the exact count (C5)",
        ),
    ],
)
def test_a_lost_turn_names_the_rules_that_blocked_it(game, position, dice, why):
    rules = gammonhall.variant(game)
    assert rules.why_no_play(rules.parse(position), parse_dice(dice)) == f"No move: {why}."


@pytest.mark.parametrize(
    ("rules", "position", "points", "why"),
    [
        (TOURNE, "12,12,12/bar,0,5 B", 2, "had a checker on the bar (C10)"),
        (TOURNE, "12,12,12/0,4,5 B", 2, "had not entered every checker (C10)"),
        (TOURNE, "1,2,3/4,5,6 B", 2, "out of time costs two points (C10)"),
        (OLD, "1,2,3/4,5,6 B", 2, "had no checker home (H2)"),
    ],
)
def test_a_result_says_why_it_is_worth_two_points(rules, position, points, why):
    assert why in rules.why_points(rules.parse(position), Outcome("white", points))
    assert rules.why_points(rules.parse(position), Outcome("white", 1)) is None


def test_an_openings_mirror_image_exchanges_silver_for_pearl_and_bronze_for_gold():
    assert TEAM.mirrored(OPENING) == "24x8/18x8/1x8/7x8 PSGB"
    assert sorted(map(TEAM.mirrored, TEAM.openings)) == sorted(TEAM.openings)
    assert TOURNE.mirrored(TOURNE.openings[0]) is None


def test_a_race_begins_when_the_teams_have_passed_each_other():
    races = [TEAM.is_race(TEAM.parse(f"{board} SPBG")) for board in ("5/12/13/20", "5/14/13/20", "5/13p/13/20")]
    assert races == [True, False, False]
