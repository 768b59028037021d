"""The steps that pages are sent are the step graph's, however they are found."""

import random

from gammonhall.rules.legal_steps import legal_steps
from gammonhall.rules.team_gammon.steps import quick_steps
from tests.bots.positions import TEAM, throw, unfinished_positions


def test_team_gammons_quick_steps_are_those_of_the_readable_rules():
    chance, compared = random.Random(1), 0
    positions = unfinished_positions()
    for position in positions:
        for dice in (throw(chance), (chance.randint(1, 6),) * 2):
            roll = TEAM.roll(position, dice)
            if quick := quick_steps(position, roll.seat, roll.root.dice):
                assert quick == legal_steps(roll), (str(position), dice)
                compared += 1
    assert compared > 1.5 * len(positions)
