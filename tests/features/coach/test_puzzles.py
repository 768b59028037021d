import pytest

from gammonhall.app.cleanup import clean
from gammonhall.cli.puzzles import puzzles as make_puzzles
from gammonhall.devtools.puzzles import CLEARLY
from gammonhall.features.coach import stock
from gammonhall.rules import VARIANTS
from gammonhall.table.limits import DAY
from tests.features.coach.games import worst_play
from tests.support.client import succeeded

API = "/api/puzzles/tourne-case"


@pytest.fixture
def few(monkeypatch):
    """The site has only these, by their ids."""
    shipped = stock.shipped("tourne-case")[:4]
    monkeypatch.setattr(stock, "shipped", lambda name: shipped)
    return {puzzle.id: puzzle for _, puzzle in shipped}


@pytest.mark.parametrize("name", [name for name, rules in VARIANTS.items() if rules.has_engine])
def test_every_game_ships_puzzles_with_one_clearly_best_play(name):
    shipped = [puzzle for _, puzzle in stock.shipped(name)]
    assert len({puzzle.id for puzzle in shipped}) == len(shipped) >= 100
    for puzzle in shipped:
        assert puzzle.verdict(puzzle.best)["loss"] == 0
        assert sorted(puzzle.losses)[1] >= CLEARLY


def test_only_a_first_answer_changes_the_ratings_of_player_and_puzzle(site, few):
    ada = site.guest()
    first = succeeded(ada.get(API))
    assert "best" not in str(first)
    puzzle = few[first["puzzle"]["id"]]
    assert ada.post(f"{API}/{puzzle.id}", answer="0/12").status_code == 422
    assert not site.stranger.post(f"{API}/{puzzle.id}", answer=worst_play(puzzle)).json()["solved"]
    solved = succeeded(ada.post(f"{API}/{puzzle.id}", answer=puzzle.best))
    assert (solved["solved"], solved["puzzle"]["tried"]) == (True, 1)
    assert solved["you"]["rating"] - first["you"]["rating"] == solved["attempt"]["change"] > 0
    assert solved["puzzle"]["rating"] < first["puzzle"]["rating"]
    site.restart()
    again = succeeded(ada.post(f"{API}/{puzzle.id}", answer=worst_play(puzzle)))
    assert (again["solved"], again["you"], again["puzzle"]) == (False, solved["you"], solved["puzzle"])


def test_no_puzzle_comes_twice_until_all_have_been_tried_and_giving_up_is_a_loss(site, few):
    ada, seen = site.guest(), []
    for _ in few:
        seen.append(ada.get(API).json()["puzzle"]["id"])
        assert ada.post(f"{API}/{seen[-1]}", answer=None).json()["attempt"]["change"] < 0
    assert sorted(seen) == sorted(few)
    site.time.advance(8 * DAY)
    site.run(clean(site.core))
    last = succeeded(ada.get(API))
    assert [attempt["id"] for attempt in last["you"]["recent"]] == seen[::-1]
    assert last["attempt"]["solved"] is False


def test_the_daily_puzzle_is_everybodys_and_its_link_outlasts_the_day_and_the_stock(site, few, monkeypatch):
    today = site.stranger.get(f"{API}/daily").json()["puzzle"]["id"]
    assert site.guest().get(f"{API}/daily").json()["puzzle"]["id"] == today
    site.time.advance(DAY)
    assert site.stranger.get(f"{API}/daily").json()["puzzle"]["id"] != today
    monkeypatch.setattr(stock, "shipped", lambda name: [(1500, each) for each in few.values() if each.id != today])
    site.restart()
    assert site.stranger.get(f"/puzzles/tourne-case/{today}").is_success
    assert site.stranger.get("/puzzles/tourne-case/no%00ne").status_code == 404


def test_a_wrong_answer_is_told_why(site, few):
    puzzle = next(iter(few.values()))
    query = {"position": puzzle.position, "dice": "{}{}".format(*puzzle.dice), "best": puzzle.best}
    told = succeeded(site.stranger.get("/api/analysis/tourne-case/why", play=worst_play(puzzle), **query))
    assert len(told["why"]) == len(told["reasons"]) > 0
    assert site.stranger.get("/api/analysis/tourne-case/why", play=puzzle.best, **query).status_code == 422


def test_the_command_makes_the_shipped_puzzles_and_adds_new_ones_to_a_running_site(site, tmp_path):
    make_puzzles("tourne-case", 3, seed=1, out=tmp_path)
    made = (tmp_path / "tourne-case.jsonl").read_text().splitlines()
    assert made == (stock.FOLDER / "tourne-case.jsonl").read_text().splitlines()[:3]
    make_puzzles("tourne-case", 1, seed=2, out=tmp_path)
    new = stock.read(tmp_path / "tourne-case.jsonl")[0][1]
    assert site.stranger.get(f"{API}/{new.id}").status_code == 404
    make_puzzles("tourne-case", 1, seed=2, data=site.settings.data, database=site.settings.database)
    assert site.stranger.post(f"{API}/{new.id}", answer=new.best).json()["solved"]
