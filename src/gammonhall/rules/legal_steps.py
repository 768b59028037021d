"""A roll's step graph without the refused steps, which a page asks for only when somebody tries one."""

from msgspec import Struct

from gammonhall.rules.graph import step_graph
from gammonhall.rules.model import P
from gammonhall.rules.roll import Roll


class LegalNode(Struct, gc=False):
    position: str
    dice: tuple[int, ...]
    steps: list[tuple[str, str, int, int]]


class LegalSteps(Struct, gc=False):
    seat: str
    nodes: list[LegalNode]
    """Those of `step_graph`, in the same order."""


def legal_steps(roll: Roll[P]) -> LegalSteps:
    nodes = step_graph(roll)["nodes"]
    return LegalSteps(roll.seat, [LegalNode(node["position"], node["dice"], node["steps"]) for node in nodes])
