"""What the levels are measured against in duels."""

import re
from pathlib import Path
from typing import Any

from gammonhall.bots.base import Style
from gammonhall.bots.files import DATA
from gammonhall.bots.levels import LEVELS, Bot
from gammonhall.bots.pinning.engine import PinningEngine, TeamEngine
from gammonhall.bots.pinning.games import GAMES, TEAM_GAMMON
from gammonhall.bots.pinning.search import Filter
from gammonhall.rules import Rules

_FIRST_NETWORK = DATA / "team-gammon-two-rolls.npz"
_FIRST_RELEASE = re.compile(r"two-rolls(?::([1-5]))?")


class TwoRollEngine(TeamEngine):
    """The levels of the first release, with its smaller network. None of them probes."""

    styles = (Style(0, 1.5), Style(0, 0.35), Style(0, 0.18), Style(0, 0.08), Style(2, 0))
    filters = (Filter(16, 0.1), Filter(5, 0.04))


class OnePlyEngine(PinningEngine):
    """A network on its own: every level plays what looks best at first sight."""

    styles = (Style(0, 0),) * len(TeamEngine.styles)
    filters = ()


def rivals_of(rules: Rules[Any]) -> list[str]:
    networks = ["baseline", "a network's .npz file"] * (rules.name in GAMES)
    return ["two-rolls", "two-rolls:3"] * (rules.name == TEAM_GAMMON.name) + networks


def rival(rules: Rules[Any], name: str) -> Bot | None:
    if rules.name in GAMES and (name == "baseline" or name.endswith(".npz")):
        return Bot(OnePlyEngine(rules, GAMES[rules.name].baseline if name == "baseline" else Path(name)), LEVELS[-1])
    if rules.name == TEAM_GAMMON.name and (named := _FIRST_RELEASE.fullmatch(name)):
        return Bot(TwoRollEngine(rules, _FIRST_NETWORK), int(named[1] or LEVELS[-1]))
    return None
