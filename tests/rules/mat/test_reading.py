"""Matches as other programs export them."""

import json
import random
import re

import pytest

from gammonhall.analysis.review import review_record
from gammonhall.rules import Outcome, RulesError
from gammonhall.rules.records.files import read_games
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.stakes import Cube
from tests.rules.mat.matches import NAMES, Layout, seeded_match, told
from tests.support.process import run_gammonhall

LAYOUTS = {
    "narrow": Layout(),
    "words": Layout(34, words=True),
    "shifting from row 10": Layout(35, "  {}) ", words=True, numbered_result=True, resigns="Resigns"),
    "no stars": Layout(33, "{:2}) ", ": ", stars=False, lower_die_first=True, resigns=" Losses 1 point"),
}
SAVED = {
    "Windows": lambda text: text.replace("\n", "\r\n").encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "mark and old line ends": lambda text: text.replace("\n", "\r").encode("utf-8-sig"),
    "quoted": lambda text: "Look at this:\n" + re.sub(r"(?m)^", "> ", text) + "\nRegards, Bo",
    "indented": lambda text: re.sub(r"(?m)^", " " * 12, text),
    "remarks": lambda text: re.sub(r"(?m)(Game \d|: \d)$", r"\1 (live)", text).replace(" ", "\xa0"),
    "tabs": lambda text: re.sub(" {7,}", "\t\t\t", text),
    "single spaces": lambda text: re.sub(" +", " ", text),
    "no margin": lambda text: re.sub(r"(?m)^ +", "", text),
}
OPENING = ("31: 8/5 6/5", "42: 8/4 6/4")


def mat(*games, length=5, header=""):
    """Each game is its score, then its cells from left to right."""
    lines = [header, f" {length} point match"]
    for number, (score, *cells) in enumerate(games, 1):
        lines += [f" Game {number}", " Ada : {}                  Bo : {}".format(*score.split("-"))]
        rows = zip(cells[::2], [*cells[1::2], ""], strict=False)
        lines += [f"{row:3}) {left:28}{right}" for row, (left, right) in enumerate(rows, 1)]
    return "\n".join(lines)


def results(text):
    return [game.result and (game.result.winner, game.result.points, game.result.reason) for game in kept(text)]


def kept(text):
    """The games, which must also be the same after they are stored as records, or written as a match."""
    read = read_games(text)
    assert told(read_record(str(game)) for game in read.games) == told(read.games)
    assert told(read_games(str(read)).games) == told(read.games)
    return read.games


@pytest.mark.parametrize("name", LAYOUTS)
def test_every_layout_gives_the_same_match(name):
    games = seeded_match(7, 10)
    assert {game.result.reason for game in games} == {"home", "drop", "resign"}
    assert any(game.stakes[0].crawford for game in games)
    read = read_games(LAYOUTS[name].text(games))
    assert told(read.games) == told(games)
    assert (read.games[-1].tags["White"], read.games[-1].tags["Black"]) == NAMES


@pytest.mark.parametrize("name", SAVED)
def test_it_may_be_saved_or_pasted_in_any_way(name):
    games = seeded_match(3, 3, longest=14)
    read = read_games(SAVED[name](Layout().text(games)))
    assert (told(read.games), read.games[0].tags["White"]) == (told(games), NAMES[0])


@pytest.mark.slow
def test_a_match_to_25_points_is_within_the_limits():
    games = seeded_match(25, 5)
    assert told(kept(LAYOUTS["words"].text(games).replace("\n", "\r\n").encode("utf-16"))) == told(games)


@pytest.mark.parametrize(
    ("cells", "result"),
    [
        ((" Wins 2 points",), ("white", 2, "resign")),
        (("", " Wins 3 point"), ("black", 3, "resign")),
        (("65:", " Wins 1 point"), ("black", 1, "resign")),
        (("65: 24/13", "33: ????", " Wins 1 point"), ("white", 1, "resign")),
        (("65: Resigns",), ("black", 1, "resign")),
        (("Resigns gammon",), ("black", 2, "resign")),
        (("Resigns", "", "65: 24/13"), None),
        (("65: 24/13", "Resigns", "Ada wins 1 point"), ("white", 1, "resign")),
        ((" Doubles => 2", " Passes"), ("white", 1, "drop")),
        ((" Doubles ==> 2", " Accepts", "", " Wins 4 points"), ("black", 4, "resign")),
        ((" Doubles => 2", " Takes", " Wins 5 points and the match"), ("white", 5, "resign")),
        ((" Doubles => 2", " Takes", " Wins 6 points and the match"), ("white", 6, "resign")),
        (("", " Wins 2000 point"), ("black", 5, "resign")),
        (("65:",), None),
        ((" Doubles => 2",), None),
    ],
)
def test_a_game_may_stop_early(cells, result):
    assert results(mat(("0-0", *OPENING, *cells))) == [result]


def test_the_next_score_tells_a_result_that_is_left_out():
    text = mat(("0-0",), ("0-2", *OPENING), ("0-2", *OPENING), ("1-2", "", OPENING[0]))
    assert results(text) == [("black", 2, "resign"), (None, 0, "aborted"), ("white", 1, "resign"), None]
    assert read_games(text).score == [1, 2]


def test_players_may_change_columns():
    text = mat(("0-0", *OPENING, " Wins 1 point"), ("0-1", *OPENING, " Wins 2 points"))
    swapped = text.replace("Ada : 0                  Bo : 1", "Bo : 0   Ada : 1")
    assert (read_games(swapped).score, kept(swapped)[1].start.side) == ([1, 2], 1)


def gammon(length, score, points):
    """A game that is won by a gammon with the cube at 1."""
    game = seeded_match(7, 10)[1]
    text = Layout().text([game]).replace("7 point match", f"{length} point match")
    text = re.sub(r"Wins .*", f"Wins {points} point", re.sub(r" : \d+", f" : {score}", text))
    return text, game.result.winner


@pytest.mark.parametrize(("length", "score", "points"), [(5, 4, 2), (5, 4, 1), (0, 0, 2), (0, 0, 1)])
def test_points_beyond_the_match_and_gammons_under_the_jacoby_rule_count_as_the_file_says(length, score, points):
    text, winner = gammon(length, score, points)
    assert results(text) == [(winner, points, "home")]


def test_otherwise_the_board_decides_the_points():
    with pytest.raises(RulesError, match=r"given as 1, but with the cube at 1 they can only be 2\."):
        read_games(gammon(5, 0, 1)[0])


@pytest.mark.parametrize(
    ("cells", "cube", "result"),
    [
        ((" Beavers => 4", "65: 24/13", " Wins 4 point"), Cube(4, "black"), ("black", 4, "resign")),
        ((" Beavers => 4", " Takes", "", "65: 24/13"), Cube(4, "black"), None),
        ((" Beavers => 4", " Beavers => 8", "", "65: 24/13"), Cube(8, "black"), None),
        ((" Beavers => 4", " Raccoons => 8", " Takes", "65: 24/13"), Cube(8, "black"), None),
        ((" Doubles => 4", " Drops", " Wins 2 points"), Cube(), ("black", 2, "resign")),
    ],
)
def test_money_play_has_beavers(cells, cube, result):
    text = mat(("0-0", *OPENING, " Doubles => 2", *cells), length=0)
    assert (results(text), kept(text)[0].stakes[-1].cube) == ([result], cube)


def test_a_cube_may_be_turned_when_it_can_no_longer_matter():
    redoubled = (" Doubles => 2", " Takes", "65: 24/13", " Doubles => 4", " Takes", "65: 24/13")
    (game,) = kept(mat(("0-0", *OPENING, *redoubled), length=1))
    assert game.stakes[-1].cube == Cube(4, "white")
    assert review_record(game, deep=False).cube == []


def test_the_crawford_game_is_known_by_the_score():
    won, doubled = (*OPENING, " Wins 1 point"), (*OPENING, " Doubles => 2", " Takes")
    games = kept(mat(("3-0", *won), ("4-0", *OPENING, "", " Wins 1 point"), ("4-1", *doubled)))
    assert [game.stakes[0].crawford for game in games] == [False, True, False]
    with pytest.raises(RulesError, match="Line 10: There is no doubling in the Crawford game"):
        read_games(mat(("3-0", *won), ("4-0", *doubled)))
    assert kept(mat(("3-0", *won), ("4-0", *doubled), header='; [Crawford "Off"]'))[1].last_cube == ("double", "take")


@pytest.mark.parametrize(
    ("play", "hits"), [("24/14", 0), ("24/20*/14", 1), ("24/20 20/14", 1), ("24/14*", 1), ("24/18 18/14 0/0", 0)]
)
def test_a_checker_hits_on_the_way_only_if_the_play_says_so(play, hits):
    (game,) = kept(mat(("0-0", "", "21: 6/5 24/22", f"64: {play}")))
    assert game.positions[-1].checkers[1].count(25) == hits


def test_a_side_that_is_shut_out_need_not_roll():
    closing = ("55: 8/3(2) 6/1*(2)", "66:", "44: 13/5(2)", "66:", "64: 8/2* 6/2", "66:", "54: 13/4", "66:", "54: 13/4")
    (game,) = kept(mat(("0-0", "", "21: 24/23 13/11", *closing, "", "21: 13/10", "Cannot Move", "21: 10/7")))
    assert [str(turn.play) for turn in game.turns[-4:]] == ["pass", "13/11 11/10", "pass", "10/8 8/7"]


@pytest.mark.parametrize(
    ("cells", "error"),
    [
        (("65: 24/19 24/18",), r"Line 6: '24/19 24/18' cannot be played\. .*19.*\(B2\)"),
        (("65: 24/18",), r"Line 6: .*Both dice can be played"),
        (("65: Cannot Move",), r"Line 6: .*Both dice can be played"),
        (("65:", "21: 13/10"), "Line 6: The roll has no play"),
        (("75: 24/12",), "Line 6: '75' is not a roll"),
        (("", "65: 24/13"), "Line 6: It is the turn of 'Ada'"),
        (("65: Illegal play (1;0;1)",), "Line 6: The file says that an illegal play"),
        (("hello",), "Line 6: 'hello' is not part of a game"),
        ((" Doubles => 4",), "Line 6: The cube goes to 2 here, not to 4"),
        ((" Doubles => 2", " Beavers => 4"), "Line 6: There are no beavers"),
        ((" Doubles => 2", " Takes", "65: 24/13", "65: 24/13", " Doubles => 4"), "Line 8: White may not double"),
        ((" Doubles => 2", " Drops", " Wins 2 points"), "Line 7: The points .* can only be 1."),
        ((" Wins 4 points",), "Line 6: The points .* can only be 1, 2, 3, 5."),
        ((" Wins 1 point", "", "65: 24/13"), "Line 7: The game is already over"),
    ],
)
def test_what_breaks_a_rule_is_refused_with_its_line_and_cause(cells, error):
    with pytest.raises(RulesError, match=error):
        read_games(mat(("0-0", *OPENING, *cells)))


@pytest.mark.parametrize(
    ("text", "error"),
    [
        (mat(("0-0", *OPENING), ("1-1",)), "Line 7: The score is given as 1-1, but after the games before it is 0-0"),
        (mat(("4-0", " Wins 1 point"), ("5-0", *OPENING)), "Line 6: The match is already over"),
        (mat(("0-0",), length=26), "Line 2: A match has at most 25 points"),
        (mat(("0-0",)) + "\n" + mat(("0-0",), length=7), "Line 6: Another match begins here"),
        (mat(("0-0",), header='; [Variation "NackGammon"]'), "Line 1: The game is 'NackGammon'"),
        (mat(("0-0",)) + "\n; Set Pos=-a-----------------------A/0", "Line 5: A position is set up here"),
        (mat(*[("0-0",)] * 101), "at most 100 games"),
        (mat(), "The file has no game"),
        ("Game 1\nAda : 0  Bo : 0", "Line 1: A line such as 7 point match"),
        ("3 point match\nGame 1\nAda : 0 Bo : 0\n1) 31: 8/5 6/5\nWins 1 point", "Line 5: .* do not show who won"),
    ],
    ids=lambda value: value[-20:],
)
def test_a_file_that_does_not_add_up_is_refused(text, error):
    with pytest.raises(RulesError, match=error):
        read_games(text)


def test_a_record_with_a_match_in_its_title_is_still_a_record():
    assert read_games('5 point match\n[Variant "tourne-case"]\n[Start "0,0,0/0,0,0 W"]').format == "gmn"


def test_a_damaged_file_is_read_or_refused():
    chance, text = random.Random(0), LAYOUTS["words"].text(seeded_match(3, 3, longest=14))
    words = re.findall(r"\s+|\S+", text)
    refused = 0
    for _ in range(150):
        damaged = [*words]
        for _ in range(2):
            damaged[chance.randrange(len(words))] = chance.choice([*words, "", "Beavers", "Resigns", "9" * 20])
        try:
            read = read_games("".join(damaged))
        except RulesError:
            refused += 1
        else:
            assert told(read_record(str(game)) for game in read.games) == told(read.games)
    assert 0 < refused < 150


def test_replay_prints_the_score_and_the_games(tmp_path):
    path = tmp_path / "match.txt"
    path.write_text(mat(("0-0", *OPENING, " Doubles => 2", " Drops"), ("1-0", *OPENING, "", " Wins 2 point"), ("1-2",)))
    found = json.loads(run_gammonhall("replay", path, "--json").stdout)
    assert (found["score"], found["turns"], found["match_to"]) == ([1, 2], 4, 5)
    assert [(game["winner"], game["points"]) for game in found["games"]] == [("white", 1), ("black", 2), (None, 0)]
    assert read_games(run_gammonhall("replay", path).stdout).games[1].result == Outcome("black", 2, "resign")


@pytest.mark.slow
def test_review_judges_each_game_at_its_score_and_lists_every_turn(tmp_path):
    path = tmp_path / "match.mat"
    path.write_text(
        mat(("0-0", "31: 24/20", OPENING[1], " Wins 2 points"), ("2-0", *OPENING, " Doubles => 2", " Drops"))
    )
    found = json.loads(run_gammonhall("review", path, "--json", "--quick").stdout)
    assert (found["score"], [game["points"] for game in found["games"]]) == ([3, 0], [2, 1])
    assert [(turn["game"], turn["loss"] > 0.1) for turn in found["turns"]] == [
        (1, True),
        (1, False),
        (2, False),
        (2, False),
    ]
    assert found["turns"][0]["why"]
    assert [(judged["choice"], judged["best"]) for judged in found["games"][1]["cube"][-2:]] == [
        ("double", "roll"),
        ("drop", "take"),
    ]
    assert re.search(
        r"Game 2\n.*Score: Ada 3 \(error rate", run_gammonhall("review", path, "--quick").stdout, re.DOTALL
    )
