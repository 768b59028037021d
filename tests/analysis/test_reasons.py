"""Which reasons are given, in what words, and to whom."""

import json

import msgspec
import pytest

from gammonhall import bots
from gammonhall.analysis.judge import PLAIN, explain, judge_cube, judge_turn
from gammonhall.analysis.review import costs_by_kind, review_record
from gammonhall.analysis.words import sentences, told
from gammonhall.bots.registry import MAKERS
from gammonhall.rules import parse_dice, variant
from gammonhall.rules.facts.registry import facts_of
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.stakes import Cube, Stakes
from tests.analysis.games import analysed, uploaded
from tests.analysis.test_review import careless_game

OPENING_BLUNDER = '[Variant "tourne-case"]\n[Start "0,0,0/0,0,0 W"]\nW 53: 0/5 0/3'
HOLDING = "1x2,2p,9,13p,16x2,21/1,3x4,4,5,14p/2,9p,13,14,20,22,23x2/21p,22x2,24x3 PSGB"
SHOTS = "Leaves checkers on 3 and 5: Black hits one with 24 of 36 rolls, against 4 after the best play."


def why(name, position, dice, play):
    return sentences(name, judge_turn(name, 1, position, parse_dice(dice), play, PLAIN, deep=False).turn.reasons)


@pytest.mark.parametrize(
    ("name", "position", "dice", "play", "first"),
    [
        ("tourne-case", "0,0,0/0,0,0 W", "53", "0/5 0/3", SHOTS),
        ("tourne-case", "0,4,9/bar,0,0 B", "63", "bar/6 0/3", "Passes up the hit on 9."),
        ("tourne-case", "0,0,0/0,0,0 B", "41", "0/4 0/1", "With a checker on 1, another that is hit cannot enter"),
        ("tourne-case", "7,12,12/bar,2,12 W", "51", "7/8", "The best play wins 2 points at once."),
        ("team-gammon", HOLDING, "54", "13/22", "Lets go of the pin on 13."),
        (
            "backgammon",
            "6x5,8x3,13x5,24x2/6x5,8x3,13x5,24x2 B",
            "31",
            "24/23 23/20",
            "The best play makes point 5 at home.",
        ),
        ("backgammon", "5,6x5,8x3,13x4,24x2/6x5,8x3,13x5,24x2 B", "43", "13/9 9/6", "Passes up the hit on 20."),
    ],
)
def test_the_first_reason_is_the_one_that_a_good_player_would_give(name, position, dice, play, first):
    assert why(name, position, dice, play)[0].startswith(first)


def test_a_shot_that_comes_before_the_partners_turn_says_so():
    found = why("team-gammon", "24x8/18x8/1x8/7x8 SGBP", "65", "24/13")
    assert found[0].startswith("Leaves a checker on 13 that Gold pins with 17 of 36 rolls")
    assert "Gold rolls before Bronze can cover the checker on 13." in found


def test_shots_are_no_reason_where_the_best_play_leaves_as_many():
    (reason,) = why("tourne-case", "0,3,10/0,6,7 W", "21", "3/6")
    assert reason == "Leaves a checker on 10, with Black still behind it; the best play takes one home."


def test_where_no_fact_explains_a_loss_the_rolls_that_make_it_are_named():
    engine, parse = bots.engine("tourne-case"), variant("tourne-case").parse
    turn = judge_turn("tourne-case", 1, "0,0,7/0,6,10 W", (3, 1), "7/10 10/11", PLAIN, deep=False).turn
    made, best = (engine.roll_equities(parse(it)) for it in ("0,0,11/bar,0,6 B", turn.plays[0].position))
    (reason,) = turn.reasons
    gaps = sorted((made[dice] - best[dice] for dice in made), reverse=True)
    assert sorted((made[dice] - best[dice] for dice in reason.rolls), reverse=True) == gaps[:3]
    assert sentences("tourne-case", [reason]) == [
        "No simple count explains this. The plays differ most when Black rolls 6-5, 6-4 or 6-3."
    ]


@pytest.mark.parametrize(("dice", "play"), [("32", "13/8"), ("63", "13/4")])
def test_a_split_in_backgammon_is_neither_running_nor_keeping_together(dice, play):
    said = " ".join(why("backgammon", variant("backgammon").openings[0], dice, play))
    assert said
    assert "runs" not in said.lower()


def test_a_large_loss_with_several_causes_still_gets_them():
    position = "14,17,24x6/8p,12x2,14x4,16/1x2,2x2,5x3,7/7x2,8x2,11,12p,16p,17p SPBG"
    assert "on 9 that Pearl pins with 27 of 36 rolls" in why("team-gammon", position, "62", "17/11 11/9")[0]


@pytest.mark.parametrize("name", ["tourne-case", "tourne-case-1699"])
def test_every_marked_turn_and_no_other_has_reasons_and_a_kind(name):
    review = review_record(careless_game(name, 3))
    turns = told(review)["turns"]
    assert [bool(turn.get("why")) for turn in turns] == [turn["loss"] >= 0.03 for turn in turns]
    counts, losses = zip(*costs_by_kind(review, "white").values(), strict=True)
    own = [turn.loss for turn in review.turns if turn.mover == "white" and turn.mark]
    assert (sum(counts), sum(losses)) == (len(own), pytest.approx(sum(own)))


def test_a_play_that_was_made_automatically_is_nobodys_mistake():
    (turn,) = told(review_record(read_record(f'[AutoPlayed "1"]\n{OPENING_BLUNDER}')))["turns"]
    assert ("why" in turn, turn["kind"]) == (False, None)


def test_any_play_can_be_explained_against_a_known_best():
    assert sentences("tourne-case", explain("tourne-case", "0,0,0/0,0,0 W", (5, 3), "0/5 0/3", "0/8")) == [SHOTS]


@pytest.mark.parametrize(
    ("position", "choices", "said"),
    [
        ("6/1 W", ("roll",), "After 27 of 36 rolls a double comes too late"),
        ("6x2/1x2 W", ("double",), "too few to give the cube away. Black has 2 pips to go, against 12."),
        ("1x2,2x2,3x2,4x3,5x3,6x3/6x5,8x3,13x4,barx3 W", ("double",), "a double would be dropped for one."),
        ("2x2,3x2/5x2,6x2 W", ("double", "take"), "too few to take. White has 10 pips to go, against 22."),
        ("2,5/1 W", ("double", "drop"), "Black still wins 47% of games from here"),
    ],
)
def test_a_cube_mistake_has_reasons_too(position, choices, said):
    judged = judge_cube("backgammon", 2, position, choices, Stakes(cube=Cube()), deep=False)[-1]
    assert said in " ".join(sentences("backgammon", judged.reasons))


def test_the_api_gives_each_reader_their_own_language(site):
    review_id = uploaded(site.stranger, OPENING_BLUNDER)
    assert analysed(site.stranger, review_id)["review"]["turns"][0]["why"] == [SHOTS]
    french = site.stranger.request("GET", f"/api/reviews/{review_id}/analysis", headers={"Accept-Language": "fr"})
    assert "Noir en bat une avec 24 jets sur 36" in french.json()["review"]["turns"][0]["why"][0]


def test_a_review_that_was_stored_without_reasons_says_how_to_get_them():
    stored = msgspec.to_builtins(review_record(read_record(OPENING_BLUNDER)))
    del stored["turns"][0]["reasons"], stored["turns"][0]["kind"]
    assert "Analyse the game again" in told(json.dumps(stored))["turns"][0]["why"][0]


@pytest.mark.parametrize("name", MAKERS)
def test_every_game_with_an_engine_has_facts(name):
    assert facts_of(name).rules is variant(name)
