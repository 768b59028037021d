import re

import pytest

from gammonhall.bots.duel import Pair, Standing, contestant, play_pairs
from gammonhall.cli.duel import duel
from tests.bots.positions import TEAM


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
    ("position", "dice", "plays"),
    [
        (
            "6,9x2,14,20p,21p,23p,24/5,8,10x2,12,13,14,16p/1x2,5p,6p,9p,10p,15,23/7,8p,12p,16,17,20,21,22 SPBG",
            (4, 6),
            ["14/8 9/5", "14/8 9/5", "14/8 9/5", "24/18 9/5", "24/18 18/14"],
        ),
        (
            "5,6x2,14x2,20p,21p,23p/5,8,9,10x2,12x2,16/5p,6p,9p,10p,13,19,20,23/7,8p,12p,20,21x2,22x2 BGSP",
            (6, 2),
            ["16/14 12/6", "16/14 12/6", "10/4 4/2", "12/6 8/6", "12/6 8/6"],
        ),
    ],
)
def test_two_rolls_makes_the_plays_that_the_first_releases_levels_made(position, dice, plays):
    rivals = [contestant("team-gammon", "two-rolls" + level) for level in (":1", ":2", ":3", ":4", "")]
    assert [str(rival.choose(TEAM.parse(position), dice)) for rival in rivals] == plays


@pytest.mark.parametrize(
    ("variant", "name", "reason"),
    [
        ("tourne-case", "baseline", "not a bot"),
        ("team-gammon", "6", "not a bot"),
        ("team-gammon", "two-rolls:6", "not a bot"),
        ("plakoto", "two-rolls", "not a bot"),
        ("team-gammon", "no.npz", "Cannot read"),
    ],
)
def test_an_unknown_bot_is_refused(variant, name, reason):
    with pytest.raises(ValueError, match=reason):
        contestant(variant, name)
