"""Cube decisions and the match's score in records."""

import pytest

from gammonhall.rules import Outcome, RulesError
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.stakes import Cube, Stakes

TAGS = '[Variant "team-gammon"]\n[Start "24x8/18x8/1x8/7x8 SPBG"]\n[MatchTo "5"]\n[Score "1-2"]\n[Cube "1"]\n'
GAME = f"""{TAGS}[Result "top 2 drop"]

1. S 64: 24/18 24/20
2. P double
2. B take
2. P 21: 1/3 1/2
3. B double
3. G drop
"""


@pytest.mark.parametrize("text", [GAME, " ".join(GAME.split()), GAME.replace("2. B take", "Bronze: takes!")])
def test_a_record_with_the_cube_is_read_and_written_again(text):
    record = read_record(text)
    assert (str(record), record.result) == (GAME, Outcome("top", 2, "drop"))
    assert record.stakes[-1] == Stakes(5, {"top": 1, "bottom": 2}, Cube(2, "top"))
    assert [record.could_double(turn) for turn in (1, 2, 3)] == [False, True, True]


@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        ("1. S 64", "1. S double\n1. P take\n1. S 64", "Line 8: Silver may not double"),
        ('[Cube "1"]', '[Cube "1"] [Crawford "1"]', "Pearl may not double"),
        ("1-2", "3-2", "Bronze may not double"),
        ("2. B take", "2. S take", "is Bronze's"),
        ("2. B take\n", "", "has not been taken or dropped"),
        ("2. P double\n", "", "at most one double"),
        ("2. B take", "2. B drop", "already over"),
        ("top 2 drop", "top 4 drop", "by the rules it is .top 2 drop"),
    ],
)
def test_a_cube_decision_against_the_rules_is_refused(old, new, error):
    with pytest.raises(RulesError, match=error):
        read_record(GAME.replace(old, new))


def test_a_record_without_a_possible_score_is_one_for_points():
    assert read_record(TAGS.replace('"5"', '"26"')).stakes == [Stakes(cube=Cube())]
    assert read_record(TAGS.replace('[Score "1-2"]\n[Cube "1"]', "")).stakes == [Stakes()]
