"""Matches written for other programs, with the real GNU Backgammon as the judge."""

import re
from dataclasses import replace

import pytest

from gammonhall.devtools.gnubg import gnubg
from gammonhall.rules import Outcome
from gammonhall.rules.records.files import GameFile, read_games
from tests.rules.mat.matches import seeded_match, told


def named(games, **tags):
    return GameFile("mat", [replace(game, tags={**game.tags, **tags}) for game in games])


@pytest.mark.parametrize(
    ("name", "written"),
    [
        ('x"] : 9\n Game 2', "x 9 Game 2"),
        ("; 1) 31: 8/5", "1) 31 8/5"),
        ("1. Wins 3 points", "1. Wins 3 points"),
        ("7 point match", "7 point match"),
        ("# > :", "White"),
    ],
)
def test_a_name_cannot_change_the_match(name, written):
    games = seeded_match(3, 3, longest=14)
    read = read_games(str(named(games, White=name)))
    assert (told(read.games), read.games[0].tags["White"]) == (told(games), written)


def test_partners_share_a_column():
    text = str(named(seeded_match(3, 3, longest=14), Doubles="1", **{"White": "Ada", "White-2": "Cy", "Black-2": "Di"}))
    assert re.search(r"^ Ada & Cy : 0 +Bo 2 & Di : 0$", text, re.MULTILINE)


def through_gnubg(match, folder):
    """The score that it shows after importing the match, and the match as it exports it."""
    (folder / "in.mat").write_text(str(match), "utf-8")
    said = gnubg(f'import mat "{folder / "in.mat"}"', "show score", f'export match mat "{folder / "out.mat"}"')
    assert not re.search("WARNING|Unrecogni", said)
    score = re.findall(r"The score .* is: .* (\d+), .* (\d+) \(", said)[-1]
    return list(map(int, score)), read_games((folder / "out.mat").read_bytes())


@pytest.mark.slow
@pytest.mark.parametrize(("length", "seed"), [(7, 10), (7, 6), (25, 5)])
def test_gnu_backgammon_imports_a_match_with_the_same_score_and_exports_the_same_games(length, seed, tmp_path):
    match = named(seeded_match(length, seed), White="Zoë: Game 9", Doubles="1", **{"Black-2": "Di"})
    score, exported = through_gnubg(match, tmp_path)
    assert score == match.score == exported.score
    assert told(exported.games) == told(match.games)


@pytest.mark.slow
@pytest.mark.parametrize(("turns", "cube"), [(0, ()), (4, ("double",))], ids=["before any play", "facing a double"])
def test_gnu_backgammon_counts_a_resignation_as_the_site_does(turns, cube, tmp_path):
    game = seeded_match(7, 10)[1]
    game = replace(game, turns=game.turns[:turns], last_cube=cube, result=Outcome("black", 3, "resign"))
    match = GameFile("mat", [seeded_match(7, 10)[0], game])
    assert through_gnubg(match, tmp_path)[0] == match.score


@pytest.mark.slow
@pytest.mark.parametrize("start", ["new match 5", "new session"])
def test_what_gnu_backgammon_plays_by_itself_is_read_with_its_score(start, tmp_path):
    players = [
        f"set player {side} {setting}"
        for side in (0, 1)
        for setting in (
            "gnubg",
            *(
                f"{part} evaluation {how}"
                for part in ("chequerplay", "cubedecision")
                for how in ("plies 0", "noise 0.1")
            ),
        )
    ]
    more = ["new game"] * 3 * (start == "new session")
    setup = ["set display off", "set seed 4", f"set automatic game {'off' if more else 'on'}"]
    said = gnubg(*setup, *players, start, *more, "show score", f'export match mat "{tmp_path / "out.mat"}"')
    read = read_games((tmp_path / "out.mat").read_bytes())
    games, *score = map(int, re.findall(r"The score \(after (\d+) games?\) is: .* (\d+), .* (\d+) \(", said)[-1])
    assert (len(read.games), read.score) == (games, score)
    assert games > 1
