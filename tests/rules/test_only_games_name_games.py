"""Outside a game's own folders nothing names it, so nothing there can ask which game it is."""

import re
from pathlib import Path

import gammonhall
from gammonhall.rules import VARIANTS

PACKAGE = Path(gammonhall.__file__).parent
OWN = re.compile(r"rules/(__init__\.py|(?!records/)\w+/)|bots/|web/static/games/|web/templates/games/")
OTHERS = ("Team Gammon and Tourne-Case", 'pyspiel.load_game("backgammon")')
"""The site's tagline, and another program's name for its own game."""


def names(rules):
    if rules.name.isalpha():
        # An ordinary word may stand in a sentence, but not as a value or in a path.
        yield rf"[\"']{rules.name}[\"']|\w[./]{rules.name}\b"
    else:
        yield from (re.escape(name).replace(r"\-", "[-_]") for name in (rules.name, rules.title))
    yield from map(re.escape, rules.openings)
    yield from (f"[\"']{seat}[\"']" for seat in rules.seats)


def mentions(text):
    for other in OTHERS:
        text = text.replace(other, "")
    return re.findall("|".join(name for rules in VARIANTS.values() for name in names(rules)), text)


def test_no_file_outside_the_games_folders_names_a_game_a_seat_or_an_opening():
    files = {path.relative_to(PACKAGE).as_posix(): path for path in PACKAGE.rglob("*")}
    found = {
        name: named
        for name, path in files.items()
        if path.suffix in (".py", ".js", ".css", ".html")
        and not OWN.match(name)
        and (named := mentions(path.read_text("utf-8")))
    }
    assert found == {}


def test_the_search_finds_what_the_games_own_files_say():
    drawing = (PACKAGE / "web/static/games/team-gammon/drawing.js").read_text("utf-8")
    assert {"team-gammon", '"silver"'} <= set(mentions(drawing))
    assert len(mentions('from gammonhall.rules.plakoto import game; name == "backgammon"  # as in backgammon')) == 2
