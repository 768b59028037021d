"""The kernel and its NumPy twin against the readable rules, and against each other."""

import numpy as np
import pytest

import gammonhall
from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.bots.pinning import features
from gammonhall.bots.pinning.backend import NumpyBackend, children_of, compiled_backend, others, worth
from gammonhall.bots.pinning.board import GOING_ON, WORDS, advance, result
from gammonhall.bots.pinning.games import PLAKOTO, TEAM_GAMMON
from gammonhall.bots.pinning.kernel.jit import entry
from gammonhall.bots.pinning.kernel.moves import MOST_PLAYS, find_plays, play_at, room_for_plays
from gammonhall.bots.pinning.measures import FIGHT
from gammonhall.bots.pinning.network import Network
from tests.bots.positions import MIDDLE_GAME, TEAM, unfinished_positions, varied_positions

both_games = pytest.mark.parametrize("game", [TEAM_GAMMON, PLAKOTO], ids=lambda game: game.name)
from_positions = TEAM_GAMMON.boards


@entry
def kernel_children(board, high, low, plays, children):
    found = find_plays(board, high, low, plays)
    for play in range(found):
        advance(board, play_at(plays, play), children[play])
    return found


@both_games
def test_every_roll_gives_the_plays_of_the_readable_rules_each_once(game):
    children, plays = np.empty((MOST_PLAYS, WORDS), np.int64), room_for_plays()
    rules, every = gammonhall.variant(game.name), 1 if game is TEAM_GAMMON else 5
    for count, position in enumerate(unfinished_positions(game.name)):
        [board] = game.boards([position])
        rolls, by_numpy = children_of(board)
        for nth, dice in list(enumerate(ROLLS))[count % every :: every]:
            expected = sorted(game.boards([play.result for play in rules.legal_plays(position, dice)]).tolist())
            by_kernel = children[: kernel_children(board, *dice, plays, children)]
            assert sorted(by_kernel.tolist()) == expected, (str(position), dice)
            assert sorted(by_numpy[rolls == nth].tolist()) == expected, (str(position), dice)


def test_the_roll_with_the_most_plays_fits_the_room_kept_for_them():
    spread = gammonhall.variant("plakoto").parse(f"{','.join(map(str, range(10, 25)))}/24 W")
    children = np.empty((MOST_PLAYS, WORDS), np.int64)
    assert 1500 < kernel_children(PLAKOTO.boards([spread])[0], 1, 1, room_for_plays(), children) <= MOST_PLAYS


@both_games
def test_games_end_as_the_readable_rules_say(game):
    rules, positions = gammonhall.variant(game.name), varied_positions(game.name)

    def expected(position):
        outcome = rules.outcome(position)
        if outcome is None:
            return GOING_ON
        return outcome.points * (1 if outcome.winner == rules.team_of(rules.roller(position)) else -1)

    results = [expected(position) for position in positions]
    assert set(results) == {GOING_ON, *range(-rules.most_points, rules.most_points + 1)}
    assert result(game.boards(positions).T).tolist() == results


@both_games
@pytest.mark.parametrize("weights", ["weights", "baseline"])
def test_the_kernel_judges_as_numpy_does(game, weights):
    network = Network.load(game, getattr(game, weights))
    kernel, twin = compiled_backend(network), NumpyBackend(network)
    boards = game.boards(varied_positions(game.name))
    assert kernel.chances(boards) == pytest.approx(twin.chances(boards), abs=1e-5)
    some = game.boards(unfinished_positions(game.name)[::16])
    children, chances = kernel.replies(some)
    assert worth(chances) == pytest.approx(worth(twin.replies(some)[1]), abs=4e-5)
    assert chances.reshape(-1, game.outputs) == pytest.approx(
        others(twin.chances(children.reshape(-1, WORDS))), abs=4e-5
    )


@both_games
def test_luck_averages_to_zero_and_the_play_is_the_best_however_bad_the_guide(game):
    network = Network.load(game, game.weights)
    kernel = compiled_backend(network, Network.random(game, 64, 0, plain=True, seed=1))
    some = game.boards(unfinished_positions(game.name)[::16])
    boards, rolls = some.repeat(len(CHANCES), axis=0), np.tile(np.arange(len(CHANCES)), len(some))
    chances, luck = (
        each.reshape(len(some), len(CHANCES), -1)
        for each in (kernel.reply(boards, rolls)[1], kernel.luck(boards, rolls))
    )
    assert worth(chances) == pytest.approx(worth(kernel.replies(some)[1]), abs=4e-5)
    assert CHANCES @ luck == pytest.approx(0, abs=1e-5)
    well_guided = compiled_backend(network).luck(boards, rolls).reshape(luck.shape)
    assert worth(well_guided) == pytest.approx(worth(chances - (CHANCES @ chances)[:, None]), abs=1e-4)
    assert np.abs(luck - well_guided).max() > 0.01


def test_the_network_sees_every_height_of_a_stack():
    rules = gammonhall.variant("plakoto")
    stacks = PLAKOTO.boards([rules.parse(f"1x{count}/2x2 W") for count in range(4, 16)])
    assert features.inputs(stacks, features.Sight(2, plain=True))[:, 3 * 24].tolist() == list(range(1, 13))


def test_the_network_is_told_how_many_rolls_can_pin():
    def can_pin(dice):
        steps = (step for play in TEAM.legal_plays(position, dice) for step in play.steps)
        return any(step.target == "12" for step in steps)

    position = TEAM.parse("20,24x2/-/12,16x2/1x2 SPBG")
    rolls = sum(can_pin((one, other)) for one in range(1, 7) for other in range(1, 7))
    [row] = features.inputs(from_positions([position]), features.Sight(4, plain=False))
    assert (row[-features.MEASURES :] / features.MEASURE_SCALE)[FIGHT : FIGHT + 2] == pytest.approx([rolls, 13 * rolls])


def test_the_two_teams_look_alike_to_the_network():
    mirrored = TEAM.parse("13p,14x2,19x2,24x3/6x2,10,11x2,18x3/1x4,5,12x2,16/7x3,13,17x2,21x2 PSGB")
    assert from_positions([mirrored]).tolist() == from_positions([MIDDLE_GAME]).tolist()
