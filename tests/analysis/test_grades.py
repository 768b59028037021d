import pytest

from gammonhall.analysis.grades import FEWEST_DECISIONS, grade, levels_of
from gammonhall.bots.registry import MAKERS
from gammonhall.devtools.bench import coach


@pytest.mark.parametrize("name", MAKERS)
@pytest.mark.parametrize("final", [False, True])
def test_each_levels_own_error_rate_is_graded_as_that_level(name, final):
    levels = levels_of(name)
    rates = levels.final if final else levels.first
    assert [grade(name, rate, 100, final) for rate in (3 * rates[0], *rates, 0)] == [0, 1, 2, 3, 4, 5, 5]


def test_too_few_decisions_get_no_grade():
    assert [grade("tourne-case", 0, FEWEST_DECISIONS - fewer) for fewer in (1, 0)] == [None, 5]


def test_the_shipped_rates_are_what_the_levels_play_today():
    assert coach.error_rates("tourne-case", 600).final == pytest.approx(
        levels_of("tourne-case").final, rel=0.3, abs=1e-4
    )


def test_the_share_of_blunders_with_a_reason_is_counted():
    (line,) = coach.reasons(["tourne-case"], 10)
    concrete, _, blunders = line.partition(": ")[2].split()[:3]
    assert int(blunders) >= int(concrete) > int(blunders) / 2
