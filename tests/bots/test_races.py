from functools import cache

import numpy as np
import pytest

import gammonhall
from gammonhall.bots import engine
from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.bots.pinning.bear_off import shipped_bear_offs
from gammonhall.bots.pinning.race import RaceTable, shipped_table
from gammonhall.cli.solve import solve
from tests.bots.positions import TEAM

PLAKOTO = gammonhall.variant("plakoto")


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


@cache
def exact_equity(position):
    if outcome := PLAKOTO.outcome(position):
        return outcome.points * (1 if outcome.winner == PLAKOTO.roller(position) else -1)
    return CHANCES @ [max(-exact_equity(play.result) for play in PLAKOTO.legal_plays(position, dice)) for dice in ROLLS]


@pytest.mark.parametrize("text", ["2/4,6 B", "1,2,3/4,5,6 B", "6x2/1,5 W", "1,3/6x15 B", "1,5/6x15 W"])
def test_a_bear_off_of_plakoto_is_valued_as_by_searching_it_to_the_end(text):
    position = PLAKOTO.parse(text)
    assert engine("plakoto").evaluate(position).equity == pytest.approx(exact_equity(position), abs=5e-3)


@pytest.mark.slow
def test_the_command_makes_plakotos_shipped_table(tmp_path):
    solve("plakoto", tmp_path)
    with np.load(tmp_path / "plakoto-bear-off.npz") as made:
        assert np.abs(made["needs_more"].astype(int) - shipped_bear_offs()).max() <= 1


def test_dice_left_over_when_a_seat_finishes_do_not_help_its_partner():
    assert gammonhall.evaluate("team-gammon", TEAM.parse("1/1/24/- SPBG")).win == pytest.approx(0, abs=1e-6)
    assert gammonhall.evaluate("team-gammon", TEAM.parse("1x2/-/24/- SPBG")).win == pytest.approx(1, abs=1e-6)


@pytest.mark.parametrize("others", ["-/24/-", "6x8/24/-", "-/19x8/19x8"])
def test_a_decided_race_is_still_borne_off_briskly(others):
    position = TEAM.parse(f"1x2,2,4,5,6/{others} SPBG")
    assert str(gammonhall.bot("team-gammon").choose(position, (6, 1))) == "6/off 1/off"


@pytest.mark.parametrize("game", ["team-gammon", "plakoto"])
def test_a_won_game_is_ended_at_once(game):
    rules = gammonhall.variant(game)
    for last in range(2, 7):
        position = rules.parse(f"1,{last}/-/23x2,24x4/24x2 SGBP" if rules is TEAM else f"1,{last}/1x9 W")
        assert rules.outcome(gammonhall.bot(game).choose(position, (6, 1)).result), str(position)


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
