"""The kernel and its NumPy twin against the readable rules, and against each other."""

import numpy as np
import pytest

from gammonhall.bots.dice import ROLLS
from gammonhall.bots.pinning import features
from gammonhall.bots.pinning.backend import NumpyBackend, children_of, compiled_backend
from gammonhall.bots.pinning.board import GOING_ON, WORDS, advance, from_positions, result
from gammonhall.bots.pinning.kernel.jit import entry
from gammonhall.bots.pinning.kernel.moves import MOST_PLAYS, find_plays, play_at, room_for_plays
from gammonhall.bots.pinning.measures import FIGHT
from gammonhall.bots.pinning.network import BASELINE, SHIPPED, Network
from tests.bots.positions import MIDDLE_GAME, TEAM, unfinished_positions, varied_positions


@entry
def kernel_children(board, high, low, plays, children):
    found = find_plays(board, high, low, plays)
    for play in range(found):
        advance(board, play_at(plays, play), children[play])
    return found


def test_every_roll_gives_the_plays_of_the_readable_rules_each_once():
    children, plays = np.empty((MOST_PLAYS, WORDS), np.int64), room_for_plays()
    for position in unfinished_positions():
        [board] = from_positions([position])
        rolls, by_numpy = children_of(board)
        for nth, dice in enumerate(ROLLS):
            expected = sorted(from_positions([play.result for play in TEAM.legal_plays(position, dice)]).tolist())
            by_kernel = children[: kernel_children(board, *dice, plays, children)]
            assert sorted(by_kernel.tolist()) == expected, (str(position), dice)
            assert sorted(by_numpy[rolls == nth].tolist()) == expected, (str(position), dice)


def test_the_roll_with_the_most_plays_fills_the_room_kept_for_them():
    [board] = from_positions([TEAM.parse("3,6,9,12,15,18,21,24/-/-/1 SPBG")])
    children = np.empty((MOST_PLAYS, WORDS), np.int64)
    assert 300 < kernel_children(board, 1, 1, room_for_plays(), children) <= MOST_PLAYS


def test_games_end_as_the_readable_rules_say():
    def expected(position):
        outcome = TEAM.outcome(position)
        if outcome is None:
            return GOING_ON
        return 0.5 if outcome.winner is None else float(outcome.winner == TEAM.team_of(TEAM.roller(position)))

    results = [expected(position) for position in varied_positions()]
    assert set(results) == {GOING_ON, 0, 0.5, 1}
    assert result(from_positions(varied_positions()).T).tolist() == results


@pytest.mark.parametrize("weights", [SHIPPED, BASELINE], ids=["shipped", "baseline"])
def test_the_kernel_judges_as_numpy_does(weights):
    network = Network.load(weights)
    kernel, twin = compiled_backend(network), NumpyBackend(network)
    boards = from_positions(varied_positions())
    assert kernel.chances(boards) == pytest.approx(twin.chances(boards), abs=1e-5)
    some = from_positions(unfinished_positions()[::8])
    children, chances = kernel.replies(some)
    assert chances == pytest.approx(twin.replies(some)[1], abs=2e-5)
    assert chances.ravel() == pytest.approx(1 - twin.chances(children.reshape(-1, WORDS)), abs=2e-5)


def test_the_network_is_told_how_many_rolls_can_pin():
    def can_pin(dice):
        steps = (step for play in TEAM.legal_plays(position, dice) for step in play.steps)
        return any(step.target == "12" for step in steps)

    position = TEAM.parse("20,24x2/-/12,16x2/1x2 SPBG")
    rolls = sum(can_pin((one, other)) for one in range(1, 7) for other in range(1, 7))
    [row] = features.inputs(from_positions([position]), plain=False)
    assert (row[features.FIRST_MEASURE :] / features.MEASURE_SCALE)[FIGHT : FIGHT + 2] == pytest.approx(
        [rolls, 13 * rolls]
    )


def test_the_two_teams_look_alike_to_the_network():
    mirrored = TEAM.parse("13p,14x2,19x2,24x3/6x2,10,11x2,18x3/1x4,5,12x2,16/7x3,13,17x2,21x2 PSGB")
    assert from_positions([mirrored]).tolist() == from_positions([MIDDLE_GAME]).tolist()
