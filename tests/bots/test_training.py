import numpy as np
import pytest

import gammonhall
from gammonhall.bots.pinning.backend import compiled_backend
from gammonhall.bots.pinning.board import GOING_ON, result
from gammonhall.bots.pinning.games import PLAKOTO, TEAM_GAMMON
from gammonhall.bots.pinning.kernel.games import random_games
from gammonhall.bots.pinning.kernel.moves import room_for_plays
from gammonhall.bots.pinning.network import Network
from gammonhall.bots.pinning.search import look_ahead
from gammonhall.bots.pinning.training import replay as replaying
from gammonhall.bots.pinning.training import run as running
from gammonhall.bots.pinning.training.learner import gradients
from gammonhall.bots.pinning.training.lessons import Lessons, lessons
from gammonhall.bots.pinning.training.run import Run, Settings
from gammonhall.cli.train import train
from tests.bots.positions import TEAM, random_game

SMALL = {"hidden": 64, "second": 64, "batch": 256}

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def boards():
    return TEAM_GAMMON.boards([position for seed in range(3) for position in list(random_game(TEAM, seed))[:60]])


def test_random_games_end_and_last_as_long_as_under_the_readable_rules():
    boards = np.tile(TEAM_GAMMON.openings, (100, 1))
    turns = random_games(boards, np.ones(1, np.uint64), room_for_plays(), boards[0].copy())
    assert GOING_ON not in result(boards.T)
    assert turns / 400 == pytest.approx(np.mean([len(list(random_game(TEAM, seed))) for seed in range(20)]), rel=0.1)


@pytest.mark.parametrize("game", [TEAM_GAMMON, PLAKOTO], ids=lambda game: game.name)
def test_the_gradient_is_the_slope_of_the_loss(game):
    boards = game.boards(list(random_game(gammonhall.variant(game.name), 0))[:60])
    network = Network.random(game, 64, 64, plain=False, seed=1)
    targets = np.tile([0.9, 0.2, 0.7][: game.outputs], (len(boards), 1))
    found, _ = gradients(network, boards, targets)

    def loss(layer, change):
        chances = network._replace(**{layer: getattr(network, layer) + change}).chances(boards)
        return -np.sum(targets * np.log(chances) + (1 - targets) * np.log(1 - chances))

    for layer, gradient in zip(Network._fields, found, strict=True):
        change = 1e-3 * gradient / np.linalg.norm(gradient)
        assert (loss(layer, change) - loss(layer, -change)) / 2e-3 == pytest.approx(np.linalg.norm(gradient), rel=0.02)


@pytest.mark.parametrize("game", [TEAM_GAMMON, PLAKOTO], ids=lambda game: game.name)
def test_a_target_is_the_average_over_all_rolls_and_a_share_of_the_next_boards_correction(game):
    backend = compiled_backend(Network.load(game, game.weights))
    boards, targets = lessons(game, backend, 0.5, 1, np.random.default_rng(1))
    boards = boards.astype(np.int64)
    averages, others = look_ahead(backend, boards, 1), 1 - targets[1:, ::-1]
    assert len(boards) > 10
    assert targets[-1] == pytest.approx(averages[-1], abs=1e-5)
    corrections = others - (1 - backend.chances(boards[1:])[:, ::-1])
    assert targets[:-1] == pytest.approx(averages[:-1] + 0.5 * corrections, abs=1e-5)


def test_each_lesson_comes_back_twice_while_it_is_recent(tmp_path, monkeypatch):
    monkeypatch.setattr(replaying, "MOST_ROUNDS", 10)
    replay, learnt, rounds = replaying.Replay(tmp_path, 0), [], []
    for nth in range(40):
        replay.add(nth, Lessons(np.full(50, nth), np.arange(50)))
        learnt += [lesson for made_in, lesson in zip(*replay.due(), strict=True) if made_in == 25]
        rounds.append(set(replay.due().boards))
    assert sorted(learnt) == sorted([*range(50)] * 2)
    assert (rounds[8], rounds[39]) == (set(range(4, 9)), set(range(30, 40)))


def test_only_a_new_network_first_learns_from_how_its_games_end():
    assert [Settings(trace=0.75).trace_after(played) for played in (0, 20_000, 10**6)] == [1, 0.9, 0.75]
    assert Settings(trace=0.75, is_trained=True).trace_after(0) == 0.75


def test_a_new_network_learns_towards_what_the_shipped_one_knows(tmp_path, boards, monkeypatch):
    monkeypatch.setattr(running, "GAMES_PER_ROUND", 32)
    run = Run(tmp_path, {**SMALL, "games": 640, "trace": 0.95})
    list(run.rounds(1))
    learnt, known = (
        Network.load(TEAM_GAMMON, run.weights).chances(boards),
        Network.load(TEAM_GAMMON, TEAM_GAMMON.weights).chances(boards),
    )
    assert np.corrcoef(learnt[:, 0], known[:, 0])[0, 1] > 0.6


def test_plakoto_learns_its_double_wins_and_resumes_as_plakoto(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "GAMES_PER_ROUND", 32)
    train(tmp_path, game="plakoto", games=1280, trace=0.95, **SMALL)
    boards = PLAKOTO.boards([p for seed in range(12) for p in random_game(gammonhall.variant("plakoto"), seed)])
    learnt, known = Run(tmp_path, {}).network.chances(boards), Network.load(PLAKOTO, PLAKOTO.weights).chances(boards)
    assert min(np.corrcoef(learnt[:, output], known[:, output])[0, 1] for output in range(3)) > 0.7
    with pytest.raises(ValueError, match="not a Team Gammon network"):
        train(tmp_path, game="team-gammon")
    with pytest.raises(ValueError, match="choose team-gammon or plakoto"):
        train(tmp_path / "other", game="tourne-case")


def test_the_same_settings_give_the_same_weights_on_any_number_of_threads(tmp_path):
    runs = [Run(tmp_path / str(threads), {**SMALL, "games": 130, "batch": 4096}) for threads in (1, 3)]
    for threads, run in zip((1, 3), runs, strict=True):
        list(run.rounds(threads))
    assert np.array_equal(runs[0].network.first, runs[1].network.first)


def test_an_interrupted_run_resumes_from_its_checkpoint_with_its_settings(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(running, "GAMES_PER_ROUND", 8)
    monkeypatch.setattr(running, "SECONDS_PER_CHECKPOINT", -1)
    run = Run(tmp_path, {**SMALL, "games": 20, "trace": 0.25})
    next(run.rounds(1))
    resumed = Run(tmp_path, {})
    assert (resumed.played, resumed.settings) == (8, run.settings)
    assert np.array_equal(resumed.network.first, run.network.first)
    train(tmp_path)
    printed = capsys.readouterr().out
    assert "Resuming after 8 of 20 games" in printed
    assert "16 of 20 games, error" in printed
    assert Run(tmp_path, {}).played == 20


def test_a_resumed_run_ends_with_the_weights_of_an_unbroken_one(tmp_path, monkeypatch):
    monkeypatch.setattr(running, "GAMES_PER_ROUND", 16)
    monkeypatch.setattr(running, "SECONDS_PER_CHECKPOINT", -1)
    unbroken = Run(tmp_path / "unbroken", {**SMALL, "games": 48})
    list(unbroken.rounds(1))
    next(Run(tmp_path / "broken", {**SMALL, "games": 48}).rounds(1))
    resumed = Run(tmp_path / "broken", {})
    assert len(list(resumed.rounds(1))) == 2
    assert all(map(np.array_equal, resumed.network, unbroken.network))
    assert not list(tmp_path.glob("*/lessons/*"))


def test_a_checkpoint_without_the_optimisers_statistics_resumes(tmp_path):
    network = Network.random(TEAM_GAMMON, 64, 64, plain=False, seed=1)
    np.savez(tmp_path / "checkpoint.npz", **network._asdict(), played=8, settings='{"games": 12}')
    run = Run(tmp_path, {})
    list(run.rounds(1))
    assert run.played == 12
    assert 0 < np.abs(run.network.first - network.first).max() < 0.01


def test_a_checkpoint_of_the_first_release_resumes(tmp_path):
    network = Network.random(TEAM_GAMMON, 64, 64, plain=False, seed=1)
    statistics = {"luck": np.zeros((129, 21)), "layer0_steps": 3}
    np.savez(tmp_path / "checkpoint.npz", **network._asdict(), **statistics, played=8, settings='{"games": 12}')
    train(tmp_path)
    assert Run(tmp_path, {}).played == 12


def test_a_trained_network_judges_much_as_before_at_another_width(tmp_path, boards):
    shipped = Network.load(TEAM_GAMMON, TEAM_GAMMON.weights)
    wider = Run(tmp_path, {"hidden": 1024}, "shipped")
    assert (wider.settings.hidden, wider.settings.second) == (1024, shipped.second.shape[1])
    assert np.unique(wider.network.first, axis=1).shape[1] == 1024
    assert np.abs(wider.network.chances(boards) - shipped.chances(boards)).mean() < 0.02
    assert Run(tmp_path, {"hidden": 128}, str(TEAM_GAMMON.baseline)).settings.plain
    assert Run(tmp_path, {"hidden": 64}, str(TEAM_GAMMON.baseline)).network.first.shape[1] == 64
    for widths, reason in (({"hidden": 100}, "multiples of 64"), ({"second": 0}, "cannot gain or lose its second")):
        with pytest.raises(ValueError, match=reason):
            Run(tmp_path, widths, "shipped")


def test_a_run_can_go_on_from_the_shipped_weights_but_keeps_its_shape_once_begun(tmp_path, boards):
    train(tmp_path, games=8, start="shipped")
    trained, shipped = (
        Network.load(TEAM_GAMMON, tmp_path / "network.npz"),
        Network.load(TEAM_GAMMON, TEAM_GAMMON.weights),
    )
    assert 0 < np.abs(trained.chances(boards) - shipped.chances(boards)).max() < 0.05
    with pytest.raises(ValueError, match="cannot become 64"):
        train(tmp_path, hidden=64)


def test_weights_that_the_kernel_cannot_use_are_refused(tmp_path):
    path, network = tmp_path / "bad.npz", Network.random(TEAM_GAMMON, 64, 64, plain=False, seed=1)
    for damaged in ({"first": network.first[1:]}, {"output": network.output * np.nan}, {"second": network.second[0]}):
        network._replace(**damaged).save(path, "")
        with pytest.raises(ValueError, match="not a Team Gammon network"):
            Network.load(TEAM_GAMMON, path)
    path.write_text("no weights")
    with pytest.raises(ValueError, match="not a Team Gammon network"):
        Network.load(TEAM_GAMMON, path)
    with pytest.raises(ValueError, match="multiples of 64"):
        train(tmp_path, hidden=100)
    with pytest.raises(ValueError, match="Cannot write to the folder"):
        train(path)
