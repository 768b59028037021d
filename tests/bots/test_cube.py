import numpy as np
import pytest

import gammonhall
from gammonhall import bots
from gammonhall.bots.cube import Outlook
from gammonhall.bots.duel import Pair, contestant, play_contests, stakes_of
from gammonhall.bots.levels import LEVELS
from gammonhall.bots.match_table import MatchTable, table_file
from gammonhall.bots.thinking import think
from gammonhall.cli.duel import duel
from gammonhall.cli.solve import solve
from gammonhall.rules.stakes import Cube, Stakes
from gammonhall.rules.stakes_question import Answer, Question

TEAM = gammonhall.variant("team-gammon")
MONEY = Stakes(cube=Cube())


@pytest.fixture
def engine():
    return bots.engine("team-gammon")


def needing(ours, theirs, crawford=False):
    return Stakes(25, {"top": 25 - ours, "bottom": 25 - theirs}, Cube(), crawford)


def last_roll(checkers):
    """Silver must be off at once."""
    return TEAM.parse(f"{checkers}/-/24/- SPBG")


@pytest.mark.parametrize(("efficiency", "cash_point"), [(0, 0.75), (1, 0.8)])
def test_the_take_point_is_a_quarter_with_a_dead_cube_and_a_fifth_with_a_perfect_one(engine, efficiency, cash_point):
    chances = np.array([cash_point, 1 - cash_point])
    assert Outlook(engine.worth(MONEY, "top"), chances, efficiency).decision(0).take == pytest.approx(1, abs=1e-3)


def test_larger_wins_make_a_position_too_good_to_double_unless_they_are_of_no_use(engine):
    chances = np.array([0.05, 0.6, 0.3, 0.05, 0, 0])
    assert not Outlook(engine.worth(MONEY, "top"), chances, 0.7).decision(0).should_double
    found = Outlook(engine.worth(needing(1, 5, crawford=True), "top"), chances, 0.7).values()
    assert engine.worth(needing(1, 5, crawford=True), "top").equity(found) == pytest.approx(0.9)


@pytest.mark.parametrize(("checkers", "throws"), [("2,5", 19), ("3,4", 17), ("6", 27), ("5", 31)])
def test_on_the_last_roll_the_cube_is_dead(engine, checkers, throws):
    equity = 2 * throws / 36 - 1
    found = engine.cube_equities(last_roll(checkers), MONEY, engine.deepest)
    assert found == pytest.approx((equity, 2 * equity, 1), abs=1e-5)
    assert gammonhall.bot("team-gammon").doubles(last_roll(checkers), MONEY) == (throws > 18)


def test_the_score_changes_the_decision():
    bot, opening = gammonhall.bot("team-gammon"), TEAM.parse(TEAM.openings[0])
    assert [bot.doubles(opening, stakes) for stakes in (MONEY, needing(5, 5), needing(4, 1))] == [False, False, True]
    # With 28%, a take for money; but two points would lose this match, and one only ties it.
    assert [bot.takes(last_roll("2,2"), stakes) for stakes in (MONEY, needing(2, 1))] == [True, False]
    assert gammonhall.bot("team-gammon", 1).takes(last_roll("2,2"), needing(2, 1))


def test_the_lower_the_level_the_later_it_doubles_and_the_more_it_takes():
    races = [
        TEAM.parse(f"6x4/6x4/{19 - lag // 4}x{4 - lag % 4}{f',{18 - lag // 4}x{lag % 4}' * bool(lag % 4)}/19x4 SPBG")
        for lag in range(24)
    ]
    players = [gammonhall.bot("team-gammon", level) for level in LEVELS[:-1]]
    doubles = [sum(bot.doubles(race, MONEY) for race in races) for bot in players]
    takes = [sum(bot.takes(race, MONEY) for race in races) for bot in players]
    assert (doubles, takes) == (sorted(doubles), sorted(set(takes), reverse=True))
    assert doubles[0] < doubles[1] < doubles[-1]


@pytest.mark.parametrize(
    ("position", "asked", "answer"),
    [
        ("5/-/24/- SPBG", {"decision": "double"}, Answer("double")),
        ("5/-/24/- SPBG", {"decision": "take"}, Answer("drop")),
        ("5/-/24/- SPBG", {"decision": "take", "among": ["take"]}, Answer("take")),
        ("6x4/-/24/- SPBG", {"dice": (6, 6), "may_resign": True}, Answer("6/off 6/off 6/off 6/off")),
        ("6x5/-/24/- SPBG", {"dice": (6, 6), "may_resign": True}, Answer("6/off 6/off 6/off 6/off", True)),
        ("6x5/-/19/- SPBG", {"dice": (6, 6), "may_resign": True}, Answer("6/off 6/off 6/off 6/off")),
    ],
)
def test_a_tables_question_is_answered_even_when_it_is_overdue(position, asked, answer):
    assert think(Question("team-gammon", 5, 9, position, "top", MONEY, **asked), 0)[0] == answer


def test_the_match_table_follows_from_the_efficiency_and_agrees_with_what_is_known(engine):
    shipped = MatchTable.shipped(TEAM)
    assert shipped.values == pytest.approx(MatchTable.work_out(engine, shipped.efficiency).values, abs=1e-4)
    assert (np.diff(shipped.values[0, 1:, 1:], axis=0) < 0).all()
    # Needing 2 in the Crawford game takes two wins. Afterwards one doubled win will do, but for the free drop.
    assert shipped.value(needing(2, 1, crawford=True), "top") == pytest.approx(-0.5)
    assert -0.15 < shipped.value(needing(2, 1), "top") < 0


@pytest.mark.slow
def test_the_command_remakes_the_match_table(tmp_path):
    solve("team-gammon", tmp_path, matches=True)
    with np.load(table_file(TEAM, tmp_path)) as made:
        # Another processor rounds the network differently, and so plays other games.
        assert made["efficiency"] == pytest.approx(MatchTable.shipped(TEAM).efficiency, abs=0.04)
        assert made["values"] == pytest.approx(MatchTable.shipped(TEAM).values, abs=0.005)


def test_in_mirrored_matches_a_bot_ties_itself():
    bot = contestant("team-gammon", "4")
    [(pair, lengths)] = play_contests("team-gammon", (bot, bot), stakes_of(TEAM, 2, True), 1, seed=1)
    assert pair == pytest.approx(Pair(0.5, 0, 0))
    assert lengths[: len(lengths) // 2] == lengths[len(lengths) // 2 :]


def test_the_command_plays_matches_and_refuses_a_cube_that_the_game_lacks(capsys):
    duel("tourne-case", "4", "1", games=4, match_to=2)
    assert "4 matches\nwins" in capsys.readouterr().out
    with pytest.raises(ValueError, match="not played with the cube"):
        duel("tourne-case", "4", "1", cube=True)


def test_the_plain_cube_rules():
    never, plain = (contestant("team-gammon", name) for name in ("5:never", "5:70/25"))
    positions = [last_roll(checkers) for checkers in ("2,5", "2,2", "1")]
    assert [(never.doubles(at, MONEY), never.takes(at, MONEY)) for at in positions] == [(False, True)] * 3
    assert [(plain.doubles(at, MONEY), plain.takes(at, MONEY)) for at in positions] == [
        (False, True),
        (True, True),
        (True, False),
    ]
