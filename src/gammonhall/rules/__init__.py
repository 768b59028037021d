"""The games' rules and notation. Everything here is pure: dice are inputs and positions never change."""

from typing import Any

from gammonhall.i18n.words import say
from gammonhall.rules.backgammon.game import Backgammon
from gammonhall.rules.backgammon.mat.format import mat_format
from gammonhall.rules.base import Rules
from gammonhall.rules.dice import Dice, parse_dice
from gammonhall.rules.errors import GameOverError, IllegalPlayError, NotationError, RulesError, quoted
from gammonhall.rules.model import Outcome, Play, Step
from gammonhall.rules.plakoto.game import Plakoto
from gammonhall.rules.team_gammon.game import TeamGammon
from gammonhall.rules.tourne_case.game import TourneCase, TourneCase1699

__all__ = [
    "DEFAULT",
    "FORMATS",
    "VARIANTS",
    "Dice",
    "GameOverError",
    "IllegalPlayError",
    "NotationError",
    "Outcome",
    "Play",
    "Rules",
    "RulesError",
    "Step",
    "parse_dice",
    "variant",
]

_GAMES: tuple[Rules[Any], ...] = (TeamGammon(), TourneCase(), TourneCase1699(), Backgammon(), Plakoto())
VARIANTS: dict[str, Rules[Any]] = {rules.name: rules for rules in _GAMES}
DEFAULT = _GAMES[0]
"""The game that a page or a command shows until another is chosen."""
FORMATS = {"mat": mat_format(VARIANTS["backgammon"])}
"""The files of other programs that are read and written, by their extensions."""


def variant(name: str) -> Rules[Any]:
    """The rules of the game with this name."""
    try:
        return VARIANTS[name]
    except KeyError:
        raise NotationError(
            say("There is no game called {text}; choose {choices}.", text=quoted(name), choices=", ".join(VARIANTS))
        ) from None
