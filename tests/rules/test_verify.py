import re
from pathlib import Path

import pytest

from gammonhall.rules import VARIANTS, RulesError
from gammonhall.rules.records.verify import verify_record
from tests.analysis.games import fair_game

GAME = str(fair_game("tourne-case"))


@pytest.mark.parametrize("name", VARIANTS)
def test_a_game_rolled_from_its_seeds_is_verified(name):
    game = fair_game(name)
    found = verify_record(str(game))
    assert (found.faults, found.rolls, found.opening_checked) == ((), len(game.turns), True)


def test_a_changed_roll_is_named_even_where_it_makes_the_play_illegal():
    rolled = re.search(r"\n3\. . (\d)(\d)", GAME)
    changed = "65" if rolled[1] != "6" else "21"
    (fault,) = verify_record(GAME.replace(rolled[0], rolled[0][:-2] + changed)).faults
    assert fault == (
        f"Line 10: Turn 3 has the roll {changed[0]}-{changed[1]}, but the seeds give {rolled[1]}-{rolled[2]}."
    )


def without(tag, text=GAME):
    return re.sub(rf"\[{tag} .*\n", "", text)


@pytest.mark.parametrize(
    ("text", "tag", "line"),
    [
        (re.sub(r'(DiceHashes ")...', r"\1xyz", GAME), "DiceHashes", 3),
        (GAME.replace("c0ffee", "-"), "DiceContributions", 4),
        (GAME.replace("c0ffee", "C0FFEE"), "DiceContributions", 4),
        (GAME.replace("cd" * 32, "ce" * 32), "DiceSecrets", 5),
        (without("SetUp", str(fair_game("tourne-case", start="3,5,7/0,0,0 W"))), "SetUp", 2),
    ],
    ids=["hash", "contribution dropped", "contribution in capitals", "secret", "set-up"],
)
def test_a_changed_tag_fails_the_check_and_is_named_in_place_of_every_roll(text, tag, line):
    found = verify_record(text)
    (fault,) = found.faults
    assert found.tag == tag
    assert re.match(rf"Line {line}: .*{tag}", fault)


def test_a_changed_starter_is_caught():
    other = re.sub(r'0 ([WB])"', lambda side: '0 B"' if side[1] == "W" else '0 W"', GAME)
    assert [fault[:57] for fault in verify_record(other).faults] == [
        "Line 2: The rolls fit the seeds, but the opening does not"
    ]


def test_a_game_to_which_nobody_contributed_needs_no_tag_for_that():
    assert verify_record(without("DiceContributions", str(fair_game("tourne-case", "")))).faults == ()


def test_a_set_up_position_is_not_held_against_the_seeds():
    found = verify_record(str(fair_game("tourne-case", start="3,5,7/0,0,0 W")))
    assert (found.faults, found.opening_checked) == ((), False)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (re.sub(r"\[DiceSecrets.*", "", GAME), "reveals them when the game is over"),
        (re.sub(r"\[Dice.*", "", GAME), "no DiceHashes tag"),
        (
            GAME.replace("c0ffee -", "c0ffee"),
            "The DiceContributions tag has been cut .* 2 hashes, 1 contributions and 2 secrets",
        ),
        (without("DiceContributions"), "no DiceContributions tag"),
        (re.sub(r"(\n1\. . \d\d:).*", r"\1 pass", GAME), "Line 8: 'pass' cannot be played"),
    ],
    ids=["no secrets", "no hashes", "uneven", "no contributions", "illegal"],
)
def test_a_record_that_cannot_be_checked_is_refused(text, message):
    with pytest.raises(RulesError, match=message):
        verify_record(text)


def test_the_checker_in_the_docs_gives_the_rolls_of_a_game():
    page = (Path(__file__).parents[2] / "docs" / "dice.md").read_text()
    checker = {}
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], checker)
    key = checker["game_key"]([("ab" * 32, "c0ffee"), ("cd" * 32, "")])
    game = fair_game("team-gammon")
    assert [checker["roll"](key, turn + 1) for turn in range(len(game.turns))] == [turn.dice for turn in game.turns]
    assert key.hex() in page
    assert ", ".join("{}-{}".format(*turn.dice) for turn in game.turns[:5]) in page
    assert f"`{game.start.circle}`" in page
