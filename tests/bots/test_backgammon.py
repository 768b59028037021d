"""Backgammon's engine. bgsage's own move generator and cube decisions are the second opinion."""

import random
import subprocess
import sys

import bgsage
import pytest

import gammonhall
from gammonhall.analysis.judge import engine_name, judge_opening, ranked_plays
from gammonhall.bots import LEVELS, Evaluation, engine
from gammonhall.bots.backgammon.sage import board_of
from gammonhall.bots.duel import play_contests, stakes_of
from gammonhall.bots.resigning import fair_offer
from gammonhall.devtools.bench.error_rate import errors_in, played_match
from gammonhall.rules.gammon.position import Position, opposite
from gammonhall.rules.stakes import Cube, Stakes
from tests.bots.positions import throw

RULES = gammonhall.variant("backgammon")
OPENING = RULES.parse(RULES.openings[0])
BLITZ = RULES.parse("3x2,4x2,5x2,6x3,8x2,13x2,24x2/6x5,8x3,13x5,barx2 W")
FOR_POINTS = Stakes(cube=Cube())


def needing(white, black, cube=FOR_POINTS.cube, crawford=False):
    return Stakes(25, {"white": 25 - white, "black": 25 - black}, cube, crawford)


def chosen(text, dice, stakes=None, level=5):
    return gammonhall.bot("backgammon", level).choose(RULES.parse(text), dice, stakes)


def play(text, dice, steps):
    return RULES.parse_play(RULES.parse(text), dice, steps)


def set_up(dice):
    """Often blocked, on the bar or bearing off, which play at random seldom is."""
    checkers, reach = ([], []), [dice.choice([6, 6, 8, 25, 25]) for _ in range(2)]
    for point in dice.sample(range(26), 26):
        side = {0: 1, 25: 0}.get(point, dice.randrange(2))
        if (own := opposite(point) if side else point) <= reach[side]:
            checkers[side].extend([own] * min(dice.choice([0, 1, 1, 2, 2, 3]), 15 - len(checkers[side])))
    return Position(tuple(tuple(sorted(side)) for side in checkers), dice.randrange(2))


@pytest.mark.parametrize("rolls", [1000, pytest.param(100_000, marks=pytest.mark.slow)])
def test_legal_plays_are_bgsages_own(rolls):
    """But for one case, in which G3 and GNU Backgammon ask for both dice."""
    dice, position = random.Random(rolls), OPENING
    for nth in range(rolls):
        if nth % 300 == 0:
            position = OPENING
        while RULES.outcome(position) or not all(position.checkers) or (nth % 300 > 150 and dice.random() < 0.3):
            position = set_up(dice)
        roll, side = throw(dice), position.side
        plays = RULES.legal_plays(position, roll)
        theirs = sorted(bgsage.possible_moves(board_of(position, side), *roll))
        if len(position.checkers[side]) == len(plays) == 1 and RULES.outcome(plays[0].result):
            theirs = theirs[-1:]  # It also lets the last checker go off by one die where both would hit on the way.
        assert sorted(board_of(play.result, side) for play in plays) == theirs, (str(position), roll)
        position = dice.choice(plays).result


@pytest.mark.parametrize(
    ("dice", "steps"), [((3, 1), "8/5 6/5"), ((6, 1), "13/7 8/7"), ((6, 5), "24/13"), ((4, 2), "8/4 6/4")]
)
def test_level_five_knows_the_openings_for_either_side(dice, steps):
    for opening in RULES.openings:
        assert chosen(opening, dice) == play(opening, dice, steps)


@pytest.mark.parametrize(
    ("text", "equity"),
    [("-/6x14 B", -1), ("-/6x15 B", -2), ("-/6x14,bar B", -3), ("6x14,19/- B", 3), ("1/6x14,20 W", 3), ("1/6x15 W", 2)],
)
def test_gammons_and_backgammons_count(text, equity):
    for depth in (1, 2):
        assert engine("backgammon").evaluate(RULES.parse(text), depth) == Evaluation(
            pytest.approx(equity), pytest.approx(float(equity > 0))
        )


@pytest.mark.parametrize(
    "stakes",
    [
        FOR_POINTS,
        needing(2, 5),
        needing(7, 9, Cube(2, "white")),
        needing(3, 1),
    ],
)
def test_the_shared_cube_code_agrees_with_bgsages_where_gammons_matter(stakes):
    position, (ours, theirs) = (
        RULES.parse("4x2,5x2,6x3,8x2,13x4,24x2/6x5,8x3,13x5,24,bar W"),
        stakes.needs("white") or (0, 0),
    )
    owner = "player" if stakes.cube.owner else "centered"
    expected = bgsage.BgBotAnalyzer(eval_level="3ply").cube_action(
        board_of(position, 0), stakes.value, owner, away1=ours, away2=theirs, jacoby=False, beaver=False
    )
    found = engine("backgammon").cube_equities(position, stakes, 2)
    assert expected.probs.gammon_win > 0.25
    assert found[:2] == pytest.approx((expected.equity_nd, expected.equity_dt), abs=0.04)


def test_the_last_roll_is_a_double_and_a_bare_take():
    """27 of 36 rolls win."""
    found = engine("backgammon").cube_equities(RULES.parse("6/1 W"), FOR_POINTS, 2)
    assert found == pytest.approx((0.5, 1, 1), abs=1e-3)


def test_there_is_no_jacoby_rule_so_a_blitz_plays_on_unless_gammons_are_of_no_use():
    bot = gammonhall.bot("backgammon")
    assert not bot.doubles(BLITZ, FOR_POINTS)
    assert not bot.takes(BLITZ, FOR_POINTS)
    assert bot.doubles(OPENING, needing(4, 1))
    assert not bot.doubles(OPENING, needing(4, 4))


def test_the_crawford_game_differs_from_those_after_it_and_from_a_match_without_the_cube():
    def chance(stakes):
        return (1 + engine("backgammon").match_value(stakes, "white")) / 2

    assert chance(needing(2, 1, crawford=True)) == pytest.approx(0.32, abs=0.01)
    assert chance(needing(2, 1)) == pytest.approx(0.49, abs=0.01)
    assert chance(needing(2, 1, cube=None)) == pytest.approx(0.32, abs=0.01)
    assert chance(needing(1, 25)) == pytest.approx(1 - chance(needing(25, 1)))


def test_checkers_move_for_the_score_and_the_cube():
    """Slotting and bringing builders wins gammons; splitting for an anchor saves them."""
    opening = str(OPENING)
    assert chosen(opening, (4, 3), needing(2, 1, crawford=True)) == play(opening, (4, 3), "13/9 13/10")
    assert chosen(opening, (4, 3), needing(4, 2, Cube(2, "black"))) == play(opening, (4, 3), "13/9 13/10")
    assert "24/" in str(chosen(opening, (4, 3), needing(2, 4, Cube(2, "white"))))
    assert chosen(opening, (4, 3), (1000, 1)).steps


def test_a_beginner_hits_whatever_it_costs():
    assert chosen(str(OPENING), (4, 1), level=1) != chosen(str(OPENING), (4, 1))
    text = "6x5,8x3,13x5,24x2/6x5,8x3,13x5,23,24 W"
    assert 25 in chosen(text, (6, 5), level=1).result.checkers[1]
    assert 25 not in chosen(text, (6, 5)).result.checkers[1]


def test_plays_that_were_not_searched_stay_behind_where_all_lose_more_than_a_point():
    position = RULES.parse("6x5,8x3,13x5,21,bar/1x2,2x2,3x2,5x3,6x3,7,8,9 W")
    ranking = ranked_plays(engine("backgammon"), position, (4, 4), 1, stakes=needing(2, 4, Cube(2, "white")))
    assert len(ranking) > 12
    assert ranking[0].depth == 1
    assert ranking[-1].equity < -1


@pytest.mark.parametrize(
    ("text", "points"), [("6x14/1 W", 1), ("13x15/1 W", 2), ("13x12,23x3/1 W", 3), ("6x14,7/1x3 W", None)]
)
def test_a_bot_offers_what_it_is_sure_to_lose(text, points):
    assert fair_offer(engine("backgammon"), RULES.parse(text), chosen(text, (2, 1)), FOR_POINTS) == points


def test_the_opening_rolls_luck_is_measured_against_the_rolls_that_are_not_doubles():
    best = engine("backgammon").roll_equities(OPENING)
    possible = [equity for (high, low), equity in best.items() if high != low]
    assert judge_opening("backgammon", str(OPENING), False).equity == pytest.approx(sum(possible) / 15, abs=1e-4)


def test_a_rollout_repeats_with_its_seed_and_agrees_with_the_search():
    position, sage = RULES.parse("4x3,5x3,6x3,8,10/4x3,5x3,6x4,9 W"), engine("backgammon")
    estimate = sage.rollout(position, 36, seed=3)
    assert estimate == sage.rollout(position, 36, seed=3) != sage.rollout(position, 36, seed=4)
    assert estimate.low - 0.03 < sage.evaluate(position, 2).equity < estimate.high + 0.03 < estimate.low + 0.2


def test_a_duel_plays_matches_with_the_cube():
    players = gammonhall.bot("backgammon", 4), gammonhall.bot("backgammon", 1)
    ((pair, lengths),) = play_contests("backgammon", players, stakes_of(RULES, 2, True), 1, 1)
    assert len(lengths) >= 2
    assert pair.skill > 0


def test_the_engine_is_named_for_the_release_whose_weights_it_uses():
    assert engine_name("backgammon") == f"backgammon {engine('backgammon').fingerprint}"
    assert engine_name("backgammon").startswith("backgammon bgsage 2.")


@pytest.mark.slow
def test_gnu_backgammon_counts_a_beginners_errors():
    errors = errors_in(played_match(LEVELS[0], 2, seed=1))
    assert 20 < errors.play_loss / errors.plays < 150
    assert errors.cubes > 0


NO_BOTS = "Backgammon has no bots, hints or reviews on this host, where bgsage is not installed."


def test_without_bgsage_the_command_line_knows_the_rules_and_says_why_there_are_no_bots():
    def run(*words):
        script = "import sys; sys.modules['bgsage'] = None; from gammonhall.cli import main; main()"
        return subprocess.run([sys.executable, "-c", script, *words], capture_output=True, text=True)

    assert "24/18" in run("plays", "backgammon", str(OPENING), "65").stdout
    refused = run("duel", "backgammon", "5", "1")
    assert (refused.returncode, refused.stderr.count("\n")) == (2, 1)
    assert NO_BOTS in refused.stderr


def test_without_bgsage_the_site_says_so_and_people_can_still_play(site, monkeypatch):
    monkeypatch.setattr(RULES, "has_engine", False)
    ada = site.guest("Ada")
    assert NO_BOTS in ada.get("/").text
    for refused in (
        ada.post("/api/tables", variant="backgammon", seats={"white": "me", "black": "bot:5"}),
        ada.get("/api/analysis/backgammon", position=str(OPENING)),
    ):
        assert (refused.status_code, refused.json()["detail"]) == (422, NO_BOTS)
    assert ada.play(ada.open("backgammon", "me me"))["turn"] == 2


def test_a_game_whose_bot_has_lost_bgsage_says_why_it_waits(site, monkeypatch):
    ada = site.guest("Ada")
    table = ada.open("backgammon", "me bot:1", start=str(OPENING))
    site.stop()
    monkeypatch.setattr(RULES, "has_engine", False)
    site.start()
    assert ada.view(table)["notice"] is None
    assert ada.play(table)["notice"] == NO_BOTS
