import doctest
import re
import runpy
import shutil
import sys
from pathlib import Path

import pytest

from gammonhall.agents.agent import AgentError
from gammonhall.cli.duel import duel

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/agents.md").read_text("utf-8")
AGENTS = """
import gammonhall
level = gammonhall.bot("tourne-case", 2)
rules = gammonhall.variant("tourne-case")
number = 3
class Answer:
    def __init__(self, answer): self.choose = lambda position, dice: answer(position, dice)
text = Answer(lambda *turn: str(level.choose(*turn)))
raising = Answer(lambda *turn: 1 / 0)
illegal = Answer(lambda *turn: "0/12")
silent = Answer(lambda *turn: None)
stale = Answer(lambda position, dice: level.choose(rules.parse("0,0,0/0,0,12 W"), dice))
class First:
    def __init__(self, rules): self.choose = lambda *turn: rules.legal_plays(*turn)[0]
class Timid(First):
    def takes(self, position, stakes): return False
class Bold(First):
    def doubles(self, position, stakes): return True
class Counting:
    def choose(self, position, dice, stakes): raise ValueError(stakes.needs("white"))
counting = Counting()
class Vague(First):
    def doubles(self, position, stakes): return "yes"
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path])
    Path("mine.py").write_text(AGENTS)
    Path("broken.py").write_text("\nimport nothing_of_the_kind")


@pytest.mark.parametrize("name", ["level", "text"])
def test_an_agent_that_plays_as_a_level_does_ties_it_exactly(name, capsys):
    duel("tourne-case", f"mine.py:{name}", "2", games=4)
    assert "points per game +0.000 (+0.000 to +0.000)" in capsys.readouterr().out


def test_an_agent_may_have_opinions_on_the_cube(capsys):
    duel("team-gammon", "mine.py:Bold", "mine.py:Timid", games=4, cube=True)
    assert re.search(r"wins 100.0%.*100% of 4 games dropped", capsys.readouterr().out, re.DOTALL)
    with pytest.raises(AgentError, match=r"answered 'yes' when asked whether it doubles in .* True or False"):
        duel("team-gammon", "mine.py:Vague", "mine.py:First", games=4, cube=True)


def test_an_agent_that_asks_for_the_stakes_is_given_them():
    with pytest.raises(AgentError, match=r": \(7, 7\)"):
        duel("tourne-case", "mine.py:counting", "1", games=4, match_to=7)


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("mine.py", "as in mine.py:Agent"),
        ("yours.py:level", "There is no file yours.py"),
        ("mine.py:Level", "mine.py has no 'Level', but it has level, text"),
        ("mine.py:number", "has no method choose"),
        ("broken.py:level", "raised ModuleNotFoundError on line 2 while it was loaded"),
        ("mine.py:raising", r"raised ZeroDivisionError on line 9 with \d-\d in 0,0,0/0,0,0 [WB]: division by zero"),
        ("mine.py:illegal", r"played '0/12' with \d-\d in 0,0,0/0,0,0 [WB]\. .*\(C\d\)"),
        ("mine.py:silent", "answered 'None' with .* It must give a play"),
        ("mine.py:stale", "that play is another position's"),
    ],
)
def test_an_agent_that_is_missing_raises_or_plays_illegally_is_told_so(name, reason):
    with pytest.raises(AgentError, match=reason):
        duel("tourne-case", name, "1", games=4)


def test_the_examples_on_the_page_run(capsys):
    Path("runner.py").write_text(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1])
    duel(*re.search(r"gammonhall duel (\S+) (\S+) (\S+)", PAGE).groups(), games=4)
    assert "runner.py:Runner against 1" in capsys.readouterr().out
    failed, tried = doctest.testfile(str(ROOT / "docs/agents.md"), module_relative=False, encoding="utf-8")
    assert (failed, bool(tried)) == (0, True)


def points_of_the_learner(monkeypatch, capsys, training, games):
    """The low end of its interval against level 1."""
    shutil.copy(ROOT / "examples/learner.py", ".")
    monkeypatch.setattr(sys, "argv", ["learner.py", "--games", str(training)])
    runpy.run_path("learner.py", run_name="__main__")
    duel("tourne-case", "learner.py:Learner", "1", games=games)
    return float(re.search(r"points less luck \S+ \((\S+) to", capsys.readouterr().out)[1])


def test_the_learner_is_short_and_runs(monkeypatch, capsys):
    assert len((ROOT / "examples/learner.py").read_text().splitlines()) < 100
    assert points_of_the_learner(monkeypatch, capsys, training=20, games=4) < 0


@pytest.mark.slow
def test_the_learner_beats_level_1(monkeypatch, capsys):
    assert points_of_the_learner(monkeypatch, capsys, training=2000, games=150) > 0
