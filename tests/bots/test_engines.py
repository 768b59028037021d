"""What every engine and every level promises."""

import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import numpy as np
import pytest

import gammonhall
from gammonhall.bots import LEVELS, Estimate, Evaluation, engine, thinking
from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.bots.pinning import probing
from gammonhall.bots.pinning.backend import compiled_backend
from gammonhall.bots.pinning.games import TEAM_GAMMON
from gammonhall.bots.pinning.network import Network
from gammonhall.bots.pinning.probing import Probe, Probing, contenders
from gammonhall.bots.pinning.search import look_ahead
from gammonhall.rules import VARIANTS, GameOverError
from gammonhall.rules.stakes import Stakes
from gammonhall.rules.stakes_question import Question
from tests.bots.positions import MIDDLE_GAME, OPENING, TEAM, random_game, throw, unfinished_positions

every_game = pytest.mark.parametrize("variant", VARIANTS)


@every_game
@pytest.mark.slow
def test_each_level_gives_away_less_than_the_one_below_and_a_beginner_less_than_chance(variant):
    dice, losses = random.Random(1), [0.0] * (len(LEVELS) + 1)
    # Two rolls ahead for each of backgammon's plays would take minutes.
    depth = 1 if variant == "backgammon" else engine(variant).deepest
    for seed in range(40 if engine(variant).exact else 2):
        position = VARIANTS[variant].opening(random.Random(seed).randrange).position
        while not VARIANTS[variant].outcome(position):
            roll = throw(dice)
            equities = {play: value.equity for play, value in engine(variant).rank(position, roll, depth)}
            plays = [gammonhall.bot(variant, level).choose(position, roll) for level in LEVELS]
            worth = [sum(equities.values()) / len(equities), *map(equities.get, plays)]
            losses = [loss + max(equities.values()) - value for loss, value in zip(losses, worth, strict=True)]
            position = plays[2].result
    assert losses == sorted(set(losses), reverse=True)


@every_game
def test_a_bot_chooses_among_the_plays_it_is_given(variant):
    position = list(random_game(VARIANTS[variant], 1))[0 if variant != "tourne-case-1699" else 6]
    roll = max(ROLLS, key=lambda roll: len(VARIANTS[variant].legal_plays(position, roll)))
    worse = [play for play, _ in engine(variant).rank(position, roll)][1:]
    assert gammonhall.bot(variant).choose(position, roll, among=worse, hurry=True) == worse[0]
    with pytest.raises(ValueError, match="None of the plays"):
        gammonhall.bot(variant).choose(position, roll, among=[])


@pytest.mark.parametrize("level", [0, 6, "5", 2.5, None])
def test_an_unknown_level_is_refused(level):
    with pytest.raises(ValueError, match="no level"):
        gammonhall.bot("tourne-case", level)


@pytest.mark.parametrize("score", [(0, 3), (3, -1), (3,), (1.5, 2)])
def test_an_impossible_score_is_refused(score):
    with pytest.raises(ValueError, match="not a score"):
        gammonhall.bot("tourne-case").choose(VARIANTS["tourne-case"].parse("0,0,0/0,0,0 W"), (2, 1), score)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("-/-/19/21x2 PBGS", Evaluation(-1, 0)),
        ("-/-/19/21x2 SPBG", Evaluation(1, 1)),
        ("-/1x2,24p/-/1p,24x3 PBGS", Evaluation(-1, 0)),
        ("-/1x2,24p/-/1p,24x2 SPBG", Evaluation(0, 0)),
    ],
)
def test_a_finished_game_has_its_result_and_no_rolls(text, value):
    assert gammonhall.evaluate("team-gammon", TEAM.parse(text)) == value
    with pytest.raises(GameOverError):
        gammonhall.bot("team-gammon").choose(TEAM.parse(text), (2, 1))
    with pytest.raises(GameOverError):
        engine("team-gammon").roll_equities(TEAM.parse(text))


def test_level_five_finds_a_legal_play_in_any_position():
    dice = random.Random(2)
    for position in unfinished_positions()[::10]:
        roll = throw(dice)
        assert gammonhall.bot("team-gammon").choose(position, roll) in TEAM.legal_plays(position, roll)


def test_who_rolls_next_matters():
    def win(circle):
        return gammonhall.evaluate("team-gammon", TEAM.parse(f"8x4,24x4/18x8/1x7,3/7x8 {circle}")).win

    assert win("SPBG") > win("BGSP") + 0.01


@pytest.mark.parametrize("text", [str(MIDDLE_GAME), "3/-/2/24 SPBG"])
def test_looking_ahead_is_the_average_of_the_best_plays_one_roll_on(text):
    team, position = engine("team-gammon"), TEAM.parse(text)
    best = [team.rank(position, roll)[0] for roll in ROLLS]
    assert list(team.roll_equities(position).values()) == pytest.approx([v.equity for _, v in best], abs=1e-4)
    for depth in (1, 2):
        onward = [-team.evaluate(play.result, depth - 1).equity for play, _ in best]
        assert team.evaluate(position, depth).equity == pytest.approx(CHANCES @ onward, abs=1e-4)


def test_a_sample_of_the_dice_finds_what_a_third_roll_of_full_search_does():
    kernel = compiled_backend(
        *(Network.load(TEAM_GAMMON, file) for file in (TEAM_GAMMON.weights, TEAM_GAMMON.baseline))
    )
    children = TEAM_GAMMON.boards([play.result for play, _ in engine("team-gammon").rank(MIDDLE_GAME, (4, 1))[:2]])
    two, three = (1 - look_ahead(kernel, children, depth)[:, 0] for depth in (2, 3))
    probed = Probing(kernel, children)
    assert probed.two_rolls_ahead == pytest.approx(two, abs=1e-5)
    assert np.abs(three - two).max() > 0.005
    assert two + probed.changes(np.arange(2), Probe(216, 1)).mean(axis=(1, 2)) == pytest.approx(three, abs=0.003)


@pytest.mark.parametrize(
    ("chances", "errors", "turns", "kept"),
    [
        ([0.49, 0.5, 0.4, 0.495], [0.01] * 4, 100, [1, 3, 0]),
        ([0.49, 0.5, 0.4, 0.495], [0.0005, 0, 0.1, 0.0005], 100, [1, 2]),
        ([0.49, 0.5, 0.4, 0.495], [0.01] * 4, 100_000, [1]),
        ([1.0, 1.0, 1.0], [0.0] * 3, 100, [0]),
    ],
    ids=["close", "far but uncertain", "too dear", "won"],
)
def test_a_play_is_probed_while_it_may_pass_the_leader(chances, errors, turns, kept):
    assert contenders(np.array(chances), np.array(errors), turns).tolist() == kept


@pytest.mark.parametrize(
    ("seconds_left", "probes", "hurried"), [(60, 5, False), (1.9, 2, False), (0.2, 0, False), (-1, 0, True)]
)
def test_a_bot_that_is_short_of_time_looks_less_far_before_it_hurries(monkeypatch, seconds_left, probes, hurried):
    assert thinking.can_search(engine("team-gammon"), time.monotonic() + 600)
    made = []

    def take_a_second(_, plays, probe, seed):
        made.append(probe)
        return np.random.default_rng(seed).normal(0, 0.05, (len(plays), probe.turns, probe.paths))

    for module in (thinking, probing):
        monkeypatch.setattr(module, "time", SimpleNamespace(monotonic=lambda: len(made)))
    monkeypatch.setattr(probing, "_PRICE", -1)
    monkeypatch.setattr(Probing, "changes", take_a_second)
    question = Question("team-gammon", 5, 9, str(MIDDLE_GAME), "top", Stakes(), dice=(4, 1))
    assert (thinking.think(question, seconds_left)[1], len(made)) == (hurried, probes)


def test_plakoto_takes_the_mother_and_bears_off_briskly_once_the_game_is_settled():
    rules, bot = VARIANTS["plakoto"], gammonhall.bot("plakoto")
    assert rules.outcome(bot.choose(rules.parse("7,13x14/13x14,24 W"), (4, 2)).result).reason == "mother"
    assert gammonhall.evaluate("plakoto", rules.parse("1/12x15 W")) == Evaluation(2, 1)
    assert str(bot.choose(rules.parse("1x2,2x2,5,6/6x14 W"), (2, 1))).count("off") == 2


def test_a_cubeless_match_is_worth_more_to_the_trailer_where_games_can_count_double():
    single, double = engine("team-gammon").cubeless_value, engine("plakoto").cubeless_value
    assert [single(1, 1), single(2, 1), single(1, 3)] == pytest.approx([0, -0.5, 0.75])
    assert double(1, 2) == pytest.approx(-double(2, 1))
    assert -0.4 < double(2, 1) < -0.2


def test_the_best_play_of_each_roll_is_found_at_depth_too():
    team = engine("team-gammon")
    best = {roll: team.rank(MIDDLE_GAME, roll, 1)[0][1].equity for roll in ROLLS}
    found = team.roll_equities(MIDDLE_GAME, 1)
    assert np.median([best[roll] - equity for roll, equity in found.items()]) == pytest.approx(0, abs=1e-4)
    assert all(-1e-4 < best[roll] - equity < 0.15 for roll, equity in found.items())


def test_a_rollout_repeats_with_its_seed_and_is_tighter_than_counting_wins():
    team = engine("team-gammon")
    estimate = team.rollout(MIDDLE_GAME, 40, seed=3)
    assert estimate.mean == pytest.approx(team.rollout(MIDDLE_GAME, 40, seed=3).mean)
    assert estimate.low - 0.05 < team.evaluate(MIDDLE_GAME, 2).equity < estimate.high + 0.05
    assert 0 < estimate.high - estimate.low < 2 * 1.96 / 40**0.5 * 0.6


@pytest.mark.parametrize(("samples", "margin"), [([0, 1], 6.353), ([0, 1, 2], 2.484), ([0, 1] * 50, 0.0997)])
def test_an_interval_is_students(samples, margin):
    estimate = Estimate.of(samples)
    assert estimate.high - estimate.mean == pytest.approx(margin, rel=0.02)


def test_threads_may_share_an_engine():
    positions = list(random_game(TEAM, 5))
    with ThreadPoolExecutor(4) as threads:
        together = list(threads.map(lambda position: gammonhall.evaluate("team-gammon", position), positions))
    assert together == [gammonhall.evaluate("team-gammon", position) for position in positions]


def test_depth_zero_and_tourne_case_need_no_compiler():
    script = f"""
import sys
import time
from gammonhall import bots
assert "numpy" not in sys.modules
team, tourne = bots.engine("team-gammon"), bots.engine("tourne-case")
position = team.rules.parse("{OPENING}")
team.evaluate(position), team.rank(position, (6, 4)), team.roll_equities(position)
bots.bot("team-gammon").choose(position, (6, 4), hurry=True)
bots.bot("tourne-case").choose(tourne.rules.parse("0,0,0/0,0,0 W"), (2, 1))
assert "numba" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", script], check=True)
