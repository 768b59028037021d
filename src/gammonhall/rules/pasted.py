"""Reading whatever is pasted into the analysis board."""

from dataclasses import replace
from typing import Any

from gammonhall.rules import VARIANTS, NotationError, Rules
from gammonhall.rules.notations import Situation


def read_situation(rules: Rules[Any], text: str) -> tuple[Rules[Any], Situation[Any]]:
    """A position of this game, or else what another program wrote, with the game that it belongs to."""
    try:
        return rules, Situation(rules.parse(text))
    except NotationError:
        for game in (rules, *VARIANTS.values()):
            for notation in game.notations:
                if found := notation.read(text):
                    return game, replace(found, position=game.parse(str(found.position)))
        raise
