"""Outside a game's own folders nothing names it, so nothing there can ask which game it is."""

import re
from pathlib import Path

import gammonhall
from gammonhall.rules import VARIANTS

PACKAGE = Path(gammonhall.__file__).parent
OWN = re.compile(r"rules/(__init__\.py|(?!records/)\w+/)|bots/|web/static/games/|web/templates/games/")
TAGLINE = "Team Gammon and Tourne-Case"


def names(rules):
    yield from (re.escape(name).replace(r"\-", "[-_]") for name in (rules.name, rules.title, *rules.openings))
    yield from (f"[\"']{seat}[\"']" for seat in rules.seats)


def mentions(text):
    return re.findall("|".join(name for rules in VARIANTS.values() for name in names(rules)), text.replace(TAGLINE, ""))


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
