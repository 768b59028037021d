import json
import re
from pathlib import Path
from xml.etree import ElementTree

import pytest

import gammonhall
from gammonhall.devtools.strategy import study
from tests.analysis.games import fair_game
from tests.support.process import run_gammonhall

ROOT = Path(__file__).parents[2]
TOURNE_CASE = ROOT / "tests" / "cases" / "records" / "tourne-case.gmn"


def test_replay_prints_the_last_position_and_the_number_of_turns(tmp_path):
    saved = tmp_path / "game.gmn"
    saved.write_bytes(TOURNE_CASE.read_text().replace("\n", "\r\n").encode("utf-16"))
    found = json.loads(run_gammonhall("replay", saved, "--json").stdout)
    assert (found["position"], found["turns"]) == ("10,12,12/12,12,12 W", 23)
    assert run_gammonhall("replay", saved).stdout.startswith(TOURNE_CASE.read_text())


def test_review_prints_each_turns_play_best_loss_and_luck():
    turns = json.loads(run_gammonhall("review", TOURNE_CASE, "--json").stdout)["turns"]
    assert (len(turns), turns[1]["play"], turns[1]["best"]) == (23, "0/5 0/1", "0/5 5/6")
    line = rf"0/5 0/1 \?\? +0/5 5/6 +{turns[1]['loss']:.3f} +\+{turns[1]['luck']:.3f}"
    assert re.search(line, run_gammonhall("review", TOURNE_CASE).stdout)


def test_verify_tells_sound_dice_from_changed_ones_by_its_status(tmp_path):
    game, file = fair_game("tourne-case"), tmp_path / "game.gmn"
    file.write_text(str(game))
    sound = run_gammonhall("verify", file)
    assert (sound.returncode, sound.stdout[:21]) == (0, f"All {len(game.turns)} rolls match th")
    file.write_text(re.sub(r"(\n2\. . )(..)", lambda turn: turn[1] + ("66" if turn[2] != "66" else "11"), str(game)))
    changed = run_gammonhall("verify", file)
    assert changed.returncode == 1
    assert "Turn 2 has the roll" in changed.stdout


@pytest.mark.parametrize("command", ["replay", "review", "verify"])
def test_a_bad_record_is_one_line_and_status_2(command, tmp_path):
    (tmp_path / "bad.gmn").write_text('[Variant "tourne-case"]\nhello')
    done = run_gammonhall(command, tmp_path / "bad.gmn")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "Line 2: 'hello' is not a turn" in done.stderr


@pytest.mark.slow
def test_strategy_writes_the_page_and_pictures_that_the_docs_hold(tmp_path):
    assert run_gammonhall("strategy", "--out", tmp_path, "--games", 3, patience=600).returncode == 0
    page, kept = (tmp_path / "strategy.md").read_text(), (ROOT / "docs" / "strategy.md").read_text()
    rules = gammonhall.variant("tourne-case")
    edge = f"The starter wins {gammonhall.evaluate('tourne-case', rules.parse('0,0,0/0,0,0 W')).win:.2%} of games"
    assert edge in page
    assert edge in kept
    pictures = re.findall(r"\]\((images/.*)\)", page)
    assert len(pictures) == 4
    for picture in pictures:
        assert ElementTree.parse(tmp_path / picture).findall("{*}path[@class='step']")
        assert (ROOT / "docs" / picture).exists()


@pytest.mark.parametrize(
    ("name", "position", "dice", "play", "caught"),
    [
        ("team-gammon", "10/-/7,20/- SPBG", (2, 1), "10/7", True),
        ("team-gammon", "7,10,12/-/7p,20/- SPBG", (2, 1), "10/7", False),
        ("tourne-case", "0,0,0/bar,0,3 W", (3, 3), "0/3", True),
        ("tourne-case", "0,0,0/bar,0,3 W", (4, 4), "0/4", False),
    ],
)
def test_only_a_new_pin_or_hit_counts_as_a_catch(name, position, dice, play, caught):
    rules = gammonhall.variant(name)
    before = rules.parse(position)
    assert study.catches(rules, before, rules.parse_play(before, dice, play).result) is caught
