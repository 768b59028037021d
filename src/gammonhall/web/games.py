"""What a page is told about the games: their descriptions, their seats' colours and their drawings."""

import json
from functools import cache
from typing import Any

from jinja2.utils import htmlsafe_json_dumps
from markupsafe import Markup

from gammonhall.rules import VARIANTS, Rules
from gammonhall.rules.description import describe
from gammonhall.web.http.language import language
from gammonhall.web.http.payloads import encoded

DESCRIBED_BY = "board/games.js"
DRAWN_BY = "board/drawings.js"


def files(name: str) -> list[str]:
    """The static file of this name in each family's folder. A seat has its colours from the first game that has it."""
    games = [*VARIANTS.values()]
    if name == "seats.css":
        games = [next(first for first in games if seat in first.seats) for rules in games for seat in rules.seats]
    return list(dict.fromkeys(f"games/{rules.family}/{name}" for rules in games))


def descriptions() -> Markup:
    """What board/games.js reads, in the caller's language."""
    return _descriptions(tuple(VARIANTS.values()), language.get())


@cache
def _descriptions(games: tuple[Rules[Any], ...], _language: str) -> Markup:
    translated = json.loads(encoded([describe(rules) for rules in games]))
    data = htmlsafe_json_dumps(translated, ensure_ascii=False, separators=(",", ":"))
    return Markup('<script type="application/json" id="game-descriptions">{}</script>').format(data)
