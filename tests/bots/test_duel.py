import re

import pytest

from gammonhall.bots.duel import Pair, Standing, contestant, play_pairs
from gammonhall.cli.duel import duel


def test_a_bot_ties_itself_exactly_since_dice_are_mirrored_and_sides_swapped():
    bot = contestant("team-gammon", "3")
    assert list(play_pairs("team-gammon", bot, bot, 2, seed=1)) == [pytest.approx(Pair(0.5, 0, 0))] * 2


def test_taking_off_luck_narrows_the_interval_around_the_same_result():
    bots = contestant("tourne-case", "5"), contestant("tourne-case", "1")
    standing = Standing.of(list(play_pairs("tourne-case", *bots, 20, seed=1, threads=2)))
    assert standing.points.low < standing.skill.mean < standing.points.high
    assert (
        0 < standing.skill.low < standing.skill.high < standing.skill.low + standing.points.high - standing.points.low
    )


def test_the_command_prints_the_score_with_its_interval(capsys):
    duel("team-gammon", "baseline", "1", games=11)
    printed = capsys.readouterr().out
    assert "baseline against 1 at Team Gammon\n12 games" in printed
    mean, low, high = map(float, re.search(r"wins less luck +(.+)% \((.+)% to (.+)%\)", printed).groups())
    assert 0 < low < mean < high <= 100


@pytest.mark.parametrize(
    ("variant", "name", "reason"),
    [
        ("tourne-case", "baseline", "not a bot"),
        ("team-gammon", "6", "not a bot"),
        ("team-gammon", "no.npz", "Cannot read"),
    ],
)
def test_an_unknown_bot_is_refused(variant, name, reason):
    with pytest.raises(ValueError, match=reason):
        contestant(variant, name)
