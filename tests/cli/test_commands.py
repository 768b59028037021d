import json
import re
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from gammonhall.cli import main
from gammonhall.cli.options import settings_from

ROOT = Path(__file__).parents[2]


@pytest.fixture
def run(monkeypatch, capsys):
    def running(*words):
        monkeypatch.setattr(sys, "argv", ["gammonhall", *map(str, words)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code or 0, *capsys.readouterr()

    return running


def test_plays_lists_one_play_a_line(run):
    assert run("plays", "team-gammon", "24x8/18x8/1x8/7x8 SPBG", "4-6") == (0, "24/18 24/20\n24/18 18/14\n", "")


def test_a_position_may_begin_with_a_dash(run):
    assert run("plays", "team-gammon", "-/3,9/19/21 SPBG", "43") == (0, "9/5 5/2\n9/5 3/off\n", "")


@pytest.mark.parametrize("record", sorted((ROOT / "tests/cases/records").iterdir()), ids=lambda path: path.name)
def test_replay_ends_where_each_worked_record_says(run, record):
    text = record.read_text()
    answer = json.loads(run("replay", record, "--json")[1])
    assert answer["position"] == re.search("; ends in (.*)", text)[1]
    assert answer["turns"] == len(re.findall(r"(?m)^\d+\. ", text))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (("plays", "chess", "x", "64"), "no game called 'chess'"),
        (("plays", "tourne-case", "0,4,4/0,0,0 W", "64"), "two checkers on 4"),
        (("plays", "tourne-case", "0,0,0/0,0,0 W", "70"), "not a roll"),
        (("plays", "tourne-case", "12,12,12/0,0,0 B", "21"), "game is over"),
        (("plays", "tourne-case"), "Missing argument"),
        (("replay", "no such\nfile"), "No such file"),
        (("serve", "--port", "70000"), "--port"),
        (("serve", "--workers", "2"), "PostgreSQL"),
        (("serve", "--database", "mysql://host/name"), "postgresql://"),
        (("serve", "--public-url", "club.example"), "--public-url"),
        (("admin", "reports", "--data", "nowhere"), "no database"),
        (("shuffle",), "No such command"),
    ],
)
def test_bad_input_is_one_line_and_status_two(run, words, cause):
    status, output, error = run(*words)
    assert (status, output, error.count("\n")) == (2, "", 1)
    assert cause in error


def test_a_port_in_use_is_named(run, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        status, _, error = run("serve", "--port", taken.getsockname()[1], "--data", tmp_path)
    assert (status, "already in use" in error) == (2, True)


def test_flags_win_over_variables(monkeypatch):
    monkeypatch.setenv("GAMMONHALL_PORT", "1")
    monkeypatch.setenv("GAMMONHALL_NO_RATE_LIMITS", "1")
    settings = settings_from(port=2, no_rate_limits=None)
    assert (settings.port, settings.no_rate_limits) == (2, True)


@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_python_examples_in_the_docs_print_what_they_say(page):
    done = subprocess.run([sys.executable, "-m", "doctest", "-v", ROOT / page], capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    assert "\n0 passed" not in done.stdout
