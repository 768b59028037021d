"""The roll's steps, for the sockets of the mover and their partner, who ask for them one after the other."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any

import msgspec

from gammonhall.rules import Dice, Rules
from gammonhall.rules.graph import Graph, step_graph
from gammonhall.rules.roll import Roll

Steps = Callable[[Rules[Any], Any, Dice], object]


@lru_cache(maxsize=32)
def _with_refusals(rules: Rules[Any], position: object, dice: Dice) -> Graph:
    return step_graph(Roll(rules, position, dice))


@lru_cache(maxsize=32)
def short_steps(rules: Rules[Any], position: object, dice: Dice) -> msgspec.Raw:
    """It has no words to translate, so it is encoded once for all."""
    return msgspec.Raw(msgspec.json.encode(rules.legal_steps(position, dice)))


STEPS: dict[str, Steps] = {"true": _with_refusals, "1": _with_refusals, "legal": short_steps}
"""By the value of a socket's `steps` option."""
