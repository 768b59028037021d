"""The figures of the strategy pages."""

import pytest

import gammonhall
from gammonhall.analysis.judge import engine_name
from gammonhall.app.strategy.model import STUDIES, study_of
from gammonhall.devtools.strategy.habits import catches
from gammonhall.rules import VARIANTS
from tests.support.process import run_gammonhall

WITH_ENGINES = [name for name, rules in VARIANTS.items() if rules.has_engine]


@pytest.mark.parametrize("name", WITH_ENGINES)
def test_each_games_study_is_by_its_present_engine_and_shows_legal_plays(name):
    found, rules = study_of(name), VARIANTS[name]
    assert found.engine == engine_name(name), f"Run: gammonhall strategy {name} --out {STUDIES}"
    for choice, caught in ((found.habits.catch, True), (found.habits.spare, False)):
        position = rules.parse(choice.position)
        results = [rules.parse_play(position, choice.dice, play).result for play in (choice.play, choice.other)]
        assert [catches(rules, position, result) for result in results] == [caught, not caught]


@pytest.mark.slow
def test_the_command_writes_the_figures_that_the_site_shows(tmp_path):
    assert run_gammonhall("strategy", "tourne-case", "--out", tmp_path).returncode == 0
    assert (tmp_path / "tourne-case.json").read_text() == (STUDIES / "tourne-case.json").read_text()


def test_an_opening_roll_that_is_played_is_never_a_double():
    (opening,) = study_of("backgammon").openings
    plays = {choice.dice: set(choice.play.split()) for choice in opening.rolls}
    assert (len(plays), plays[3, 1], plays[6, 1]) == (15, {"8/5", "6/5"}, {"13/7", "8/7"})


@pytest.mark.parametrize(
    ("name", "position", "dice", "play", "caught"),
    [
        ("team-gammon", "10/-/7,20/- SPBG", (2, 1), "10/7", True),
        ("team-gammon", "7,10,12/-/7p,20/- SPBG", (2, 1), "10/7", False),
        ("tourne-case", "0,0,0/bar,0,3 W", (3, 3), "0/3", True),
        ("tourne-case", "0,0,0/bar,0,3 W", (4, 4), "0/4", False),
        ("backgammon", "8/20,bar W", (2, 1), "8/5", True),
    ],
)
def test_only_a_new_pin_or_hit_counts_as_a_catch(name, position, dice, play, caught):
    rules = gammonhall.variant(name)
    before = rules.parse(position)
    assert catches(rules, before, rules.parse_play(before, dice, play).result) is caught
