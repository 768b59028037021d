from functools import cache

import numpy as np
import pytest

import gammonhall
from gammonhall.bots import engine
from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.bots.pinning.race import RaceTable, shipped_table
from gammonhall.cli.solve import solve
from tests.bots.positions import TEAM


@cache
def exact_chance(position):
    """By trying every play of every roll to the end of the game."""
    if outcome := TEAM.outcome(position):
        return float(outcome.winner == TEAM.team_of(TEAM.roller(position)))
    best = (max(1 - exact_chance(play.result) for play in TEAM.legal_plays(position, dice)) for dice in ROLLS)
    return sum(chance * win for chance, win in zip(CHANCES, best, strict=True))


@pytest.mark.parametrize("text", ["6/5/19/21 SPBG", "-/2,4,5/20/22,24 SGBP", "1/3,6/-/20,23,24 PBGS", "6/-/-/19 BGSP"])
def test_a_bear_off_is_valued_as_by_searching_it_to_the_end(text):
    position = TEAM.parse(text)
    assert engine("team-gammon").evaluate(position).win == pytest.approx(exact_chance(position), abs=2e-3)


def test_dice_left_over_when_a_seat_finishes_do_not_help_its_partner():
    assert gammonhall.evaluate("team-gammon", TEAM.parse("1/1/24/- SPBG")).win == pytest.approx(0, abs=1e-6)
    assert gammonhall.evaluate("team-gammon", TEAM.parse("1x2/-/24/- SPBG")).win == pytest.approx(1, abs=1e-6)


@pytest.mark.parametrize("others", ["-/24/-", "6x8/24/-", "-/19x8/19x8"])
def test_a_decided_race_is_still_borne_off_briskly(others):
    position = TEAM.parse(f"1x2,2,4,5,6/{others} SPBG")
    assert str(gammonhall.bot("team-gammon").choose(position, (6, 1))) == "6/off 1/off"


def test_a_long_race_is_valued_as_it_rolls_out():
    position = TEAM.parse("3x2,6x3,9,11,13/2,5x3,8x2/14,16,19x3,22x3/15,18x2,20x3 SPBG")
    rolled_out = engine("team-gammon").rollout(position, 200).mean
    assert engine("team-gammon").evaluate(position).equity == pytest.approx(rolled_out, abs=0.03)


@pytest.mark.slow
def test_the_command_makes_the_shipped_table(tmp_path):
    solve("team-gammon", tmp_path)
    with np.load(tmp_path / "team-gammon-race.npz") as made:
        for name, shipped in zip(RaceTable._fields, shipped_table(), strict=True):
            assert np.allclose(made[name], shipped, atol=1e-3 if name == "variance" else 1e-5)
