"""Which facts belong to which game."""

from functools import cache
from typing import Any

from gammonhall.rules import variant
from gammonhall.rules.backgammon.facts import BackgammonFacts
from gammonhall.rules.facts.scene import Facts
from gammonhall.rules.plakoto.facts import PlakotoFacts
from gammonhall.rules.team_gammon.facts import TeamGammonFacts
from gammonhall.rules.tourne_case.facts import TourneCaseFacts

_BY_FAMILY: dict[str, type[Facts[Any]]] = {
    "team-gammon": TeamGammonFacts,
    "tourne-case": TourneCaseFacts,
    "backgammon": BackgammonFacts,
    "plakoto": PlakotoFacts,
}


@cache
def facts_of(name: str) -> Facts[Any]:
    """Every game with an engine has them."""
    rules = variant(name)
    return _BY_FAMILY[rules.family](rules)
