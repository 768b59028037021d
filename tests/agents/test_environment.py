import random
import subprocess
import sys

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import gammonhall
from gammonhall.agents.environment import Environment
from gammonhall.rules import VARIANTS, IllegalPlayError
from tests.support.toy import Toy

# PettingZoo would rather have agents called "player_0" than "white".
pytestmark = pytest.mark.filterwarnings("error::UserWarning", "ignore:We recommend agents")
each_game = pytest.mark.parametrize("name", VARIANTS)


@each_game
def test_pettingzoos_own_tests_pass(name):
    api_test(gammonhall.env(name), num_cycles=100)
    seed_test(lambda: gammonhall.env(name), num_cycles=20)


def reachable(env, position, dice):
    """The result of every series of actions that the masks allow."""
    results, ways = set(), [[]]
    while ways:
        way = iter(taken := ways.pop())

        def policy(seen, way=way, taken=taken):
            if (action := next(way, None)) is None:
                action, *others = np.flatnonzero(seen["action_mask"])
                ways.extend([*taken, other] for other in others)
                taken.append(action)
            return action

        results.add(env.play_by(policy, position, dice).result)
    return results


@each_game
def test_the_masks_allow_exactly_the_legal_plays_and_the_rewards_are_the_points(name):
    env, chance = gammonhall.env(name), random.Random(2)
    env.reset(seed=2)
    while not (outcome := env.rules.outcome(env.position)):
        assert set(env.rewards.values()) == {0}
        assert env.agent_selection == env.rules.mover(env.position)
        plays = env.rules.legal_plays(env.position, env.dice)
        if len(plays) < 6:
            assert reachable(env, env.position, env.dice) == {play.result for play in plays}
        play = chance.choice(plays)
        for action in env.actions(play):
            env.step(action)
        assert env.position == play.result
    rewards = {}
    for seat in env.agent_iter():
        rewards[seat] = env.last()[1]
        env.step(None)
    winners = env.rules.teams[outcome.winner]
    assert rewards == {seat: outcome.points if seat in winners else -outcome.points for seat in env.rules.seats}


def test_only_the_larger_die_is_allowed_where_either_but_not_both_can_be_played():
    env = gammonhall.env("backgammon")
    assert [str(each) for each in reachable(env, env.rules.parse("24/12x2 W"), (6, 5))] == ["18/12x2 B"]


def test_the_observation_is_laid_out_as_documented():
    env, seen = gammonhall.env("team-gammon"), []
    position = env.rules.parse("14,24x7/16p,18x4/1x8/7x5,16x2 GBPS")
    env.play_by(lambda each: seen.append(each) or each["action_mask"].argmax(), position, (3, 3))
    pearl, gold, silver, bronze = seen[0]["observation"][:-6].reshape(4, 54)

    def numbers(row):
        return {int(at): row[at] for at in np.flatnonzero(row)}

    assert numbers(pearl) == {0: 8, 50 + 2: 1}
    assert numbers(gold) == {6: 5, 15: 2, 24: 1, 50: 1}
    assert numbers(silver) == {0: 7, 10: 1, 50 + 3: 1}
    assert numbers(bronze) == {6: 4, 8: 1, 24: 3, 25 + 8: 1, 50 + 1: 1}
    assert [list(each["observation"][-6:]) for each in seen] == [[0, 0, left, 0, 0, 0] for left in (4, 3, 2, 1)]
    assert list(np.flatnonzero(seen[0]["action_mask"])) == [6 * 6 + 2, 6 * 15 + 2]
    assert list(env.encode(position)) == list(seen[0]["observation"][:-6])


def test_checkers_on_the_bar_are_seen():
    env = gammonhall.env("backgammon")
    assert list(env.encode(env.rules.parse("6x13,barx2/6x15 W"))[[0, 19, 25]]) == [2, 13, 0]


def test_backgammon_begins_with_the_roll_that_decided_who_starts():
    env = gammonhall.env("backgammon")
    rolls = [env.reset(seed=seed) or env.dice for seed in range(40)]
    assert all(high > low for high, low in rolls)
    assert len(set(rolls)) > 10


@pytest.mark.parametrize("action", [-1, 78, 10**9, None, 1.5, "0/3"])
def test_an_illegal_action_is_refused_and_changes_nothing(action):
    env = gammonhall.env("tourne-case")
    before = env.render()
    with pytest.raises(IllegalPlayError, match=r"not a legal action .* The mask allows \[\d"):
        env.step(action)
    assert env.render() == before


def test_a_game_that_the_product_has_never_heard_of_has_an_environment():
    api_test(Environment(Toy()), num_cycles=20)


def test_the_package_loads_nothing_heavy_and_says_which_extra_is_missing():
    code = (
        "import sys, gammonhall; print({'numpy', 'pettingzoo', 'numba'} & set(sys.modules));"
        "sys.modules['gymnasium'] = None; gammonhall.env('tourne-case')"
    )
    run = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert run.stdout == "set()\n"
    assert run.stderr.endswith("pip install 'gammonhall[agents]'\n")
