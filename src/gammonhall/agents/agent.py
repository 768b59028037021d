"""Somebody's Python agent, named as `file.py:name`, whose every answer is checked."""

import importlib.util
import inspect
import sys
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

from gammonhall.bots.duel import Contestant, contestant
from gammonhall.bots.levels import Bot
from gammonhall.rules import Dice, Play, Rules, RulesError
from gammonhall.rules.errors import quoted
from gammonhall.rules.stakes import Stakes


class AgentError(ValueError):
    """An agent is missing, has raised, or has broken a rule."""


def load(rules: Rules[Any], name: str) -> Contestant:
    """A Python agent, or one of the project's own bots."""
    return Agent(rules, name) if is_agent(name) else contestant(rules.name, name)


def is_agent(name: str) -> bool:
    return name.endswith(".py") or ".py:" in name


def find(name: str) -> Any:
    """What `file.py:name` stands for. The file is run once."""
    file, _, attribute = name.rpartition(":")
    if not file.endswith(".py") or not attribute:
        raise AgentError(f"Say which agent in the file is meant, as in {name.removesuffix(':')}:Agent.")
    if not Path(file).is_file():
        raise AgentError(f"There is no file {file}.")
    defined = vars(_guarded(name, "while it was loaded", _module, Path(file).resolve()))
    if attribute not in defined:
        agents = [key for key, value in defined.items() if hasattr(value, "choose")]
        raise AgentError(
            f"{file} has no {quoted(attribute)}" + (f", but it has {', '.join(agents)}." if agents else ".")
        )
    return defined[attribute]


class Agent:
    def __init__(self, rules: Rules[Any], name: str) -> None:
        self._rules, self._name, own = rules, name, find(name)
        if callable(own) and (isinstance(own, type) or not hasattr(own, "choose")):
            own = _guarded(name, f"when it was called with the rules of {rules.name}", own, rules)
        if not callable(getattr(own, "choose", None)):
            raise AgentError(f"{name} is no agent: it has no method choose(position, dice).")
        self._own = own
        self._minds_stakes = isinstance(own, Bot) or "stakes" in inspect.signature(own.choose).parameters

    def choose(self, position: Any, dice: Dice, stakes: Stakes) -> Play[Any]:
        when = f"with {dice[0]}-{dice[1]} in {position}"
        told = {"score" if isinstance(self._own, Bot) else "stakes": stakes} if self._minds_stakes else {}
        play = _guarded(self._name, when, self._own.choose, position, dice, **told)
        if not isinstance(play, Play | str):
            raise AgentError(f"{self._name} answered {quoted(play)} {when}. It must give a play, or a play's text.")
        try:
            legal = self._rules.parse_play(position, dice, str(play))
        except RulesError as error:
            raise AgentError(f"{self._name} played {quoted(play)} {when}. {error}") from None
        if isinstance(play, Play) and play != legal:
            raise AgentError(f"{self._name} played {quoted(play)} {when}, but that play is another position's.")
        return legal

    def doubles(self, position: Any, stakes: Stakes) -> bool:
        return self._decides("doubles", position, stakes, default=False)

    def takes(self, position: Any, stakes: Stakes) -> bool:
        return self._decides("takes", position, stakes, default=True)

    def _decides(self, what: str, position: Any, stakes: Stakes, *, default: bool) -> bool:
        if not hasattr(self._own, what):
            return default
        when = f"when asked whether it {what} in {position}"
        answer = _guarded(self._name, when, getattr(self._own, what), position, stakes)
        if getattr(answer, "shape", ()) or answer not in (True, False):
            raise AgentError(f"{self._name} answered {quoted(answer)} {when}. It must give True or False.")
        return bool(answer)


@cache
def _module(path: Path) -> Any:
    # Under its own name where that is free, so that its neighbours and pickle find the same module.
    name = path.stem if path.stem not in sys.modules else f"{path.stem}_{len(sys.modules)}"
    spec = importlib.util.spec_from_file_location(name, path)
    assert spec
    assert spec.loader
    sys.path.append(str(path.parent))
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _guarded(name: str, when: str, function: Callable[..., Any], /, *arguments: Any, **options: Any) -> Any:
    try:
        return function(*arguments, **options)
    except (Exception, SystemExit) as error:
        file = Path(name.rpartition(":")[0]).resolve()
        lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if Path(frame.filename) == file]
        where = f" on line {lines[-1]}" if lines else ""
        raise AgentError(f"{name} raised {type(error).__name__}{where} {when}: {error}") from error
