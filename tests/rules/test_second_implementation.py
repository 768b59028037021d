import random

import pytest

import gammonhall
from tests.rules import second


@pytest.fixture
def positions(pytestconfig):
    return 6000 if pytestconfig.getoption("--all") else 2000


def results(rules, text, dice):
    return {str(play.result) for play in rules.legal_plays(rules.parse(text), dice)}


def test_team_gammon_agrees_on_thousands_of_positions(positions):
    rng, rules, compared, pinned = random.Random(1), gammonhall.variant("team-gammon"), 0, 0
    while compared < positions:
        board = second.random_team_board(rng)
        circle = rng.choice(["SPBG", "PBGS", "BGSP", "GSPB", "SGBP", "GBPS", "BPSG", "PSGB"])
        text, dice = second.team_text(board, circle), (rng.randint(1, 6), rng.randint(1, 6))
        if not board or rules.outcome(rules.parse(text)):
            continue
        assert results(rules, text, dice) == second.team_results(board, circle, dice), (text, dice)
        compared += 1
        pinned += "p" in text
    assert pinned > positions / 6


@pytest.mark.parametrize("name", ["tourne-case", "tourne-case-1699"])
def test_tourne_case_agrees_on_thousands_of_positions(name, positions):
    rng, rules = random.Random(2), gammonhall.variant(name)
    for _ in range(positions):
        rows, side = second.random_tourne_rows(rng), rng.randrange(2)
        if [12] * 3 in rows:
            continue
        text, dice = second.tourne_text(rows, side), (rng.randint(1, 6), rng.randint(1, 6))
        assert results(rules, text, dice) == second.tourne_results(rows, side, dice, "1699" in name), (text, dice)
