import json
import re
from pathlib import Path

import pytest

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
