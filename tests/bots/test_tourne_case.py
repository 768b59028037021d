"""The tables against their own equations, under the readable rules."""

import random

import numpy as np
import pytest

import gammonhall
from gammonhall.bots import Evaluation, engine
from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.bots.tourne import solution as solving
from gammonhall.bots.tourne.solver import POSSIBLE, RESULTS, ROW_NUMBERS, ROWS, Solver
from gammonhall.cli.solve import solve
from gammonhall.rules.tourne_case.position import Position
from tests.bots.positions import cases

both_rule_sets = pytest.mark.parametrize("variant", ["tourne-case", "tourne-case-1699"])


def sample(rules, count):
    pairs = random.Random(1).sample(np.argwhere(POSSIBLE).tolist(), count)
    positions = (Position((ROWS[white], ROWS[black]), nth % 2) for nth, (white, black) in enumerate(pairs))
    return [position for position in positions if not rules.outcome(position)]


def look_up(table, position):
    return table[ROW_NUMBERS[position.checkers[position.side]], ROW_NUMBERS[position.checkers[1 - position.side]]]


def test_the_side_that_starts_is_worth_three_hundredths_of_a_point():
    opening = gammonhall.variant("tourne-case").parse("0,0,0/0,0,0 B")
    assert gammonhall.evaluate("tourne-case", opening).equity == pytest.approx(0.03067, abs=1e-5)


@both_rule_sets
def test_a_position_is_worth_the_average_of_the_best_play_of_each_roll(variant):
    rules = gammonhall.variant(variant)
    for position in sample(rules, 1000):
        best = [engine(variant).rank(position, dice)[0][1] for dice in ROLLS]
        value = gammonhall.evaluate(variant, position)
        assert value.equity == pytest.approx(CHANCES @ [play.equity for play in best], abs=1e-6), str(position)
        assert value.win == pytest.approx(CHANCES @ [play.win for play in best], abs=1e-5), str(position)


@both_rule_sets
def test_the_equations_hold_in_all_positions(variant):
    equities = np.tensordot(RESULTS, engine(variant).solution.chances, 1)
    improved = Solver(gammonhall.variant(variant)).improve(equities, RESULTS)
    assert np.abs(improved - equities)[POSSIBLE].max() < 1e-6


@both_rule_sets
def test_a_finished_game_is_worth_its_points(variant):
    rules = gammonhall.variant(variant)
    finished = [case for case in cases("outcomes", variant) if case["outcome"]]
    assert finished
    for case in finished:
        (winner, points), position = case["outcome"], rules.parse(case["position"])
        won = winner == rules.roller(position)
        assert gammonhall.evaluate(variant, position) == Evaluation(points if won else -points, float(won))


@both_rule_sets
@pytest.mark.parametrize("score", [(1, 1), (2, 1), (3, 7)])
def test_level_five_plays_for_the_score(variant, score):
    rules, bot, differs = gammonhall.variant(variant), gammonhall.bot(variant), 0
    ours, theirs = engine(variant).solution.for_score(score)
    for position in sample(rules, 150):
        plays = [bot.choose(position, dice, score) for dice in ROLLS]
        best = [max(-look_up(theirs, play.result) for play in rules.legal_plays(position, dice)) for dice in ROLLS]
        assert [-look_up(theirs, play.result) for play in plays] == best
        assert look_up(ours, position) == pytest.approx(CHANCES @ best, abs=1e-5)
        differs += plays != [bot.choose(position, dice) for dice in ROLLS]
    assert differs


@both_rule_sets
def test_a_score_is_worth_the_average_of_starting_the_next_game_and_not(variant):
    solution, opening = engine(variant).solution, gammonhall.variant(variant).parse("0,0,0/0,0,0 W")
    best, worst = solution.match_value(1, 7), solution.match_value(3, 5)
    starting, waiting = (look_up(table, opening) for table in solution.for_score((3, 7)))
    expected = (best + worst) / 2 + (best - worst) / 2 * (starting - waiting) / 2
    assert solution.match_value(3, 7) == pytest.approx(expected, abs=1e-5) == -solution.match_value(7, 3)


def test_any_score_gets_a_play():
    position = gammonhall.variant("tourne-case").parse("0,2,5/0,3,7 W")
    assert gammonhall.bot("tourne-case").choose(position, (2, 1), (1000, 1), hurry=True).steps


@pytest.mark.slow
def test_the_command_makes_the_shipped_table(tmp_path, monkeypatch):
    monkeypatch.setattr(solving, "LONGEST_MATCH", 2)
    solve("tourne-case", tmp_path)
    with np.load(tmp_path / "tourne-case.npz") as made, np.load(solving.DATA / "tourne-case.npz") as shipped:
        assert np.abs(made["chances"] - shipped["chances"]).max() <= 2
        assert np.allclose(made["matches"][:3, :3], shipped["matches"][:3, :3], atol=1e-5)
