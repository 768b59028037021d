import pytest

from gammonhall import variant
from gammonhall.rules import RulesError, parse_dice
from gammonhall.rules.typed import read_beginning

TEAM, TOURNE = variant("team-gammon"), variant("tourne-case")
HOME = "2,6/20/19/21 SPBG"


def typed(rules, position, dice, text):
    return str(rules.parse_play(rules.parse(position), parse_dice(dice), text))


@pytest.mark.parametrize(
    ("rules", "position", "dice", "text", "meant"),
    [
        (TEAM, HOME, "21", "2-1 6-4", "2/1 6/4"),
        (TEAM, HOME, "21", "2-1 6-3", "6/4 4/3"),
        (TEAM, HOME, "21", "2 1 6 4", "2/1 6/4"),
        (TEAM, HOME, "21", "6/4*2/1", "6/4 2/1"),
        (TEAM, HOME, "62", "6/sortie 2 O", "6/off 2/off"),
        (TOURNE, "bar,0,9/0,0,0 W", "31", "b 1 9/coin", "bar/1 9/12"),
        (TOURNE, "0,0,9/0,0,0 W", "31", "rés./1 wait/3", "0/3 0/1"),
        (TOURNE, "0,0,9/0,0,0 W", "３－１", "Réserve/1 9/12", "0/1 9/12"),
    ],
)
def test_what_looks_like_dice_is_a_step_if_it_can_be_and_the_french_words_are_places(
    rules, position, dice, text, meant
):
    assert typed(rules, position, dice, text) == meant


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("53: 6/3", "The roll is 2-1, not '53'"),
        ("53 6/3", "The roll is 2-1, not '53'"),
        ("G 21: 6/3", "The roll here is Silver's"),
        ("6 4 2", "'2' is not a step"),
        ("6 5", "Both dice"),
        ("21:", "The play is empty: write steps such as 24/18"),
        ("21: 6/3" + " " * 200, "at most 200"),
    ],
)
def test_a_refusal_names_what_is_wrong(text, message):
    with pytest.raises(RulesError, match=message):
        typed(TEAM, HOME, "21", text)


def test_a_suggestion_takes_the_same_forms():
    steps, _ = read_beginning(TEAM.roll(TEAM.parse(HOME), (2, 1)), "21: ６−４!")
    assert list(map(str, steps)) == ["6/4"]
