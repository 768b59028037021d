import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gammonhall.devtools.gnubg import gnubg
from gammonhall.rules import DEFAULT, NotationError, variant
from gammonhall.rules.notations import Situation
from gammonhall.rules.pasted import read_situation
from gammonhall.rules.stakes import Cube, Stakes
from tests.bots.positions import random_game

RULES = variant("backgammon")
XG, GNU = RULES.notations
POSITION = RULES.parse("5x2,6x4,8x2,10,13x4,24x2/4x2,6x4,8x2,13x4,21,24,bar B")
STAKES = Stakes(7, {"white": 1, "black": 3}, Cube(2, "white"))
XGID = "XGID=aa--aBD-B-A-dD---b-d-b--B-:1:1:-1:52:1:3:0:7:10"
BOARD, MATCH = "sGfiATCYZ/AAUQ", "EYHqADAACAAE"


def read(text):
    return read_situation(RULES, text)[1]


def situations():
    dice = random.Random(1)
    for position in [position for seed in range(2) for position in random_game(RULES, seed)][::5]:
        length, value = dice.choice([None, 3, 25]), dice.choice([1, 1, 2, 64])
        score = {seat: dice.choice([0, length - 2, length - 1]) for seat in RULES.seats} if length else {}
        crawford = value == 1 and list(score.values()).count(length and length - 1) == 1 and dice.random() < 0.7
        stakes = Stakes(length, score, Cube(value, dice.choice(RULES.seats) if value > 1 else None), crawford)
        yield Situation(position, dice.choice([None, (6, 1), (3, 3)]), stakes)


def written(notation, situation):
    return notation.write(situation.position, situation.dice, situation.stakes)


def test_both_are_written_as_their_programs_do():
    assert XG.write(POSITION, (5, 2), STAKES) == XGID
    assert GNU.write(POSITION, (5, 2), STAKES) == f"{BOARD}:{MATCH}"


@pytest.mark.parametrize("notation", RULES.notations, ids=lambda notation: notation.name)
def test_what_is_written_is_read_back(notation):
    for situation in situations():
        assert read(written(notation, situation)) == situation


@pytest.mark.slow
def test_gnu_backgammon_turns_our_xgid_into_our_ids():
    cases = list(situations())
    assert any(case.stakes.crawford for case in cases)
    commands = ["set player 0 human", "set display off"]
    for case in cases:
        # Where the top player is on roll it swaps the players, which is undone.
        commands += [
            f"set xgid {written(XG, case)}",
            *["swap players"] * case.position.side,
            "show version",
            "show board",
        ]
    boards = re.split(r"GNU Backgammon [0-9]", gnubg(*commands))[2:]
    shown = [re.search(r"Position ID: (\S+)\s+Match ID +: (\S+)", board) for board in boards]
    assert [":".join(ids.groups()) for ids in shown] == [written(GNU, case) for case in cases]
    assert [read(board[ids.start() :]) for board, ids in zip(boards, shown, strict=True)] == cases


@pytest.mark.parametrize(
    "text",
    [
        XGID.removeprefix("XGID="),
        XGID.removesuffix(":10"),
        f' "{XGID.replace("XGID", "xgid")}".\n',
        XGID.replace(":52:", ":25:"),
        XGID.replace(":", "%3A"),
        XGID.replace("--", "—"),
        XGID.replace("---", "—").replace("--", "–"),
        XGID.replace("---", "--\n-"),
        f"Is this a blunder? {XGID}\n\nX:Ada   O:Bo\nScore is X:1 O:3 7 pt.(s) match.",
        f"{BOARD}:{MATCH}",
        f"{BOARD} {MATCH}",
        f"{BOARD}, {MATCH}",
        f"{MATCH} {BOARD}",
        f"{MATCH}:{BOARD}",
        f"GNUBGID={BOARD}:{MATCH}",
        f"GNUbg ID {BOARD}:{MATCH}",
        f"Unquestionably interesting, {BOARD}:{MATCH}.",
        f"Position ID: {BOARD} Match ID: {MATCH}",
        f"Match ID: {MATCH}\nPosition ID: {BOARD}",
        f"ID de position : {BOARD}\nID de match : {MATCH}",
        f" GNU Backgammon  Position ID: {BOARD}\n     Match ID   : {MATCH}\n +13-14-15------+     O: Christabella",
    ],
)
def test_an_id_is_read_as_people_paste_it_and_whichever_game_is_shown(text):
    assert read_situation(DEFAULT, text) == (RULES, Situation(POSITION, (5, 2), STAKES))


def test_a_position_id_alone_is_whites_roll_and_says_nothing_of_the_stakes():
    assert read("4HPwATDgc/ABMA") == Situation(RULES.parse(RULES.openings[0]))


def test_a_double_on_offer_is_read_as_the_decision_to_double():
    assert read(XGID.replace(":1:1:-1:52:", ":1:-1:-1:D:")) == Situation(
        POSITION, None, Stakes(7, STAKES.score, Cube(2, "black"))
    )


def test_play_for_money_has_no_score_and_says_what_is_ignored():
    found = read(XGID.replace(":1:1:-1:52:1:3:0:7:", ":1:0:-1:52:12:3:3:0:"))
    assert found.stakes == Stakes(cube=Cube())
    assert "Jacoby" in found.notice


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (XGID[:40], "not a whole XGID"),
        (XGID.replace("=aa", "=Aa"), "other side's bar"),
        (XGID.replace("BD", "BE"), "15"),
        (XGID.replace(":52:", ":72:"), "not from 1 to 6"),
        (XGID.replace(":1:1:-1", ":7:1:-1"), "The cube shows"),
        (XGID.replace(":1:1:-1", ":1:0:-1"), "has an owner"),
        (XGID.replace(":7:10", ":27:10"), "at most 25"),
        (XGID.replace(":7:10", ":3:10"), "not a score"),
        (XGID.replace(":0:7:", ":1:7:"), "Crawford"),
        (f"{BOARD}:{MATCH[:-2]}", "match ID, of 12 characters"),
        (f"Position ID: {BOARD[:-1]}", "position ID, of 14 characters"),
        (f"{BOARD[:-1]}:{MATCH}", "position ID, of 14 characters"),
        (MATCH, "position ID, of 14 characters"),
        ("//////////////", "not a position ID"),
        ("6x5/6x5", "not a position of this game"),
    ],
)
def test_a_broken_id_is_refused_with_its_cause(text, cause):
    with pytest.raises(NotationError, match=cause):
        read(text)


@given(st.sampled_from([XGID, f"{BOARD}:{MATCH}"]), st.integers(0, 55), st.text("-:=/+0179APap é", max_size=2))
def test_a_slip_gives_a_situation_or_a_refusal(text, place, slip):
    try:
        found = read(text[:place] + slip + text[place + 1 :])
    except NotationError:
        return
    assert RULES.parse(str(found.position)) == found.position


def test_the_site_reads_and_writes_them(site):
    told = site.stranger.get("/api/analysis/team-gammon/read", text=XGID).json()
    stakes = {"cube": "2", "owner": "white", "match_to": "7", "score": "1-3"}
    assert told == {"variant": "backgammon", "position": str(POSITION), "dice": "52", "stakes": stakes, "notice": None}
    back = site.stranger.get("/api/analysis/backgammon/write", position=str(POSITION), dice="25", **stakes).json()
    assert {each["name"]: each["text"] for each in back} == {"xgid": XGID, "gnubg": f"{BOARD}:{MATCH}"}
