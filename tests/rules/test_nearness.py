import random

import pytest

from gammonhall.rules import VARIANTS, variant
from gammonhall.rules.nearness import Neighbourhood

MIDDLE = "9x2,12x2,18x4/3x2,8x3,15x3/5x2,10x3,14x3/17x2,19x3,22x3 SPBG"


def close(name, own, other, dice=None):
    rules = variant(name)
    return rules.parse(other) in Neighbourhood(rules, rules.parse(own), dice)


@pytest.mark.parametrize(
    "other",
    [
        "9x2,12x2,18x4/3x2,8x3,15x3/5x2,10x3,14x3/17x2,19x3,22x3 PBGS",
        "3x2,8x3,15x3/9x2,12x2,18x4/5x2,10x3,14x3/17x2,19x3,22x3 SPBG",
        "11x3,15x3,20x2/3x3,6x3,8x2/7x4,13x2,16x2/10x3,17x3,22x2 PBGS",
        "9x2,12x2,16x4/3x2,8x3,15x3/5x2,10x3,14x3/17x2,19x3,22x2,23 SPBG",
    ],
    ids=["another on roll", "partners exchanged", "mirrored, teams exchanged", "five of 32 moved"],
)
def test_a_position_in_disguise_is_close(other):
    assert close("team-gammon", MIDDLE, other)


def test_a_sixth_of_the_checkers_is_the_limit():
    assert not close("team-gammon", MIDDLE, "9x2,12x2,16x4/3x2,8x3,15x3/5x2,10x3,14x3/17x2,19x3,22,23x2 SPBG")
    assert close("tourne-case", "1,5,9/2,6,10 W", "2,6,11/1,5,9 B")
    assert not close("tourne-case", "1,5,9/2,6,10 W", "1,5,8/2,6,11 W")


def test_checkers_that_are_off_count_too():
    assert not close("team-gammon", "1x8/2x8/24x8/23x8 SPBG", "1x2/2x8/24x8/23x8 SPBG")


@pytest.mark.parametrize("rules", VARIANTS.values(), ids=VARIANTS)
def test_every_play_of_the_roll_leads_to_a_close_position(rules):
    chance, position = random.Random(1), rules.parse(rules.openings[0])
    for _ in range(30):
        if rules.outcome(position):
            break
        dice = chance.randint(1, 6), chance.randint(1, 6)
        around, played = Neighbourhood(rules, position, dice), chance.choice(rules.legal_plays(position, dice))
        position = played.result
        assert position in around
    assert rules.parse(rules.openings[0]) not in around
