"""Which engine plays which game. An engine's modules are loaded only when it is asked for."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, NamedTuple

from gammonhall.bots.base import Engine
from gammonhall.bots.files import DATA, fingerprint, package_version, save_arrays
from gammonhall.rules import Rules, RulesError


class NoEngineError(RulesError):
    """A bot or an evaluation was asked for in a game that has none."""


def _data_fingerprint(rules: Rules[Any]) -> str:
    return fingerprint(DATA / f"{rules.name}.npz")


class Maker(NamedTuple):
    engine: Callable[[Rules[Any]], Engine]
    solve: Callable[[Rules[Any], Path], Path] | None = None
    """Works out the table that the engine looks up, writes it into the folder, and returns the file."""
    solve_matches: Callable[[Rules[Any], Path], Path] | None = None
    """The same for the match equity table, where that is a file of its own."""
    fingerprint: Callable[[Rules[Any]], str] = _data_fingerprint
    """`Engine.fingerprint`, without loading the engine."""


def _team_engine(rules: Rules[Any]) -> Engine:
    from gammonhall.bots.pinning.engine import TeamEngine

    return TeamEngine(rules)


def _team_races(rules: Rules[Any], folder: Path) -> Path:
    from gammonhall.bots.pinning import race
    from gammonhall.bots.pinning.kernel.race_table import solve_races

    path = folder / race.FILE.name
    save_arrays(path, solve_races()._asdict())
    return path


def _team_matches(rules: Rules[Any], folder: Path) -> Path:
    from gammonhall.bots.match_table import MatchTable
    from gammonhall.bots.pinning.efficiency import measure_efficiency

    return MatchTable.work_out(_team_engine(rules), measure_efficiency()).save(rules, folder)


def _backgammon_engine(rules: Rules[Any]) -> Engine:
    from gammonhall.bots.backgammon.engine import BackgammonEngine

    return BackgammonEngine(rules)


def _plakoto_engine(rules: Rules[Any]) -> Engine:
    from gammonhall.bots.pinning.engine import PlakotoEngine

    return PlakotoEngine(rules)


def _plakoto_bear_offs(rules: Rules[Any], folder: Path) -> Path:
    from gammonhall.bots.pinning import bear_off
    from gammonhall.bots.pinning.kernel.race_table import solve_bear_offs

    save_arrays(path := folder / bear_off.FILE.name, {"needs_more": solve_bear_offs()})
    return path


def _tourne_engine(rules: Rules[Any]) -> Engine:
    from gammonhall.bots.tourne.engine import TourneEngine

    return TourneEngine(rules)


def _tourne_solution(rules: Rules[Any], folder: Path) -> Path:
    from gammonhall.bots.tourne.solution import Solution

    return Solution.work_out(rules).save(folder)


MAKERS = {
    "team-gammon": Maker(_team_engine, _team_races, _team_matches),
    "tourne-case": Maker(_tourne_engine, _tourne_solution),
    "tourne-case-1699": Maker(_tourne_engine, _tourne_solution),
    "backgammon": Maker(_backgammon_engine, fingerprint=package_version),
    "plakoto": Maker(_plakoto_engine, _plakoto_bear_offs),
}


def maker(rules: Rules[Any]) -> Maker:
    if rules.name not in MAKERS or not rules.has_engine:
        raise NoEngineError(rules.why_no_engine())
    return MAKERS[rules.name]
