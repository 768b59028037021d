"""The worked cases, whose answers come from a separate implementation."""

import json
from pathlib import Path

import pytest

import gammonhall
from gammonhall.rules import IllegalPlayError, NotationError

CASES = Path(__file__).parents[1] / "cases"


def cases(*names):
    lines = [line for name in names for line in (CASES / f"{name}.jsonl").read_text().splitlines()]
    return pytest.mark.parametrize("case", list(map(json.loads, lines)), ids=lambda case: case["position"])


def set_up(case):
    rules = gammonhall.variant(case["variant"])
    return rules, rules.parse(case["position"])


@cases("worked", "random", "classics")
def test_the_legal_results_are_exactly_those_listed_and_each_listed_way_is_accepted(case):
    rules, position = set_up(case)
    assert str(position) == case["position"]
    assert sorted(str(play.result) for play in rules.legal_plays(position, case["dice"])) == sorted(case["plays"])
    for result, way in case["plays"].items():
        assert str(rules.parse_play(position, case["dice"], way).result) == result


@cases("outcomes", "classics-outcomes")
def test_outcomes(case):
    rules, position = set_up(case)
    outcome = rules.outcome(position)
    assert (outcome and [outcome.winner, outcome.points]) == case["outcome"]


@cases("typed")
def test_typed_plays(case):
    rules, position = set_up(case)
    if case["result"]:
        assert str(rules.parse_play(position, case["dice"], case["typed"]).result) == case["result"]
    else:
        with pytest.raises(IllegalPlayError):
            rules.parse_play(position, case["dice"], case["typed"])


@cases("impossible")
def test_impossible_positions_are_refused(case):
    with pytest.raises(NotationError):
        set_up(case)
