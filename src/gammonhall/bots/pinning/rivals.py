"""What level 5 is measured against in duels."""

from pathlib import Path
from typing import Any

from gammonhall.bots.base import Engine, Style
from gammonhall.bots.files import DATA
from gammonhall.bots.pinning.engine import PinningEngine, TeamEngine
from gammonhall.bots.pinning.games import GAMES, TEAM_GAMMON
from gammonhall.bots.pinning.search import Filter
from gammonhall.rules import Rules

_FIRST_NETWORK = DATA / "team-gammon-two-rolls.npz"


class TwoRollEngine(TeamEngine):
    """Level 5 of the first release, with its smaller network. It does not probe."""

    styles = (Style(2, 0),) * len(TeamEngine.styles)
    filters = (Filter(16, 0.1), Filter(5, 0.04))


class OnePlyEngine(PinningEngine):
    """A network on its own: every level plays what looks best at first sight."""

    styles = (Style(0, 0),) * len(TeamEngine.styles)
    filters = ()


def rivals_of(rules: Rules[Any]) -> list[str]:
    return ["two-rolls"] * (rules.name == TEAM_GAMMON.name) + ["baseline", "a network's .npz file"] * (
        rules.name in GAMES
    )


def rival(rules: Rules[Any], name: str) -> Engine | None:
    if rules.name in GAMES and (name == "baseline" or name.endswith(".npz")):
        return OnePlyEngine(rules, GAMES[rules.name].baseline if name == "baseline" else Path(name))
    return TwoRollEngine(rules, _FIRST_NETWORK) if (rules.name, name) == (TEAM_GAMMON.name, "two-rolls") else None
