"""A roll's step graph as a page needs it: without the refused steps, which it asks for when somebody tries one."""

from msgspec import Struct

from gammonhall.rules.graph import step_graph
from gammonhall.rules.model import P
from gammonhall.rules.roll import Roll

LegalStep = tuple[str, str, int, int] | tuple[str, str, int]
"""From, to, the die, and the index of the node that follows. After the last die it can go with its position."""


class LegalNode(Struct, gc=False, omit_defaults=True):
    dice: tuple[int, ...]
    steps: list[LegalStep]
    position: str | None = None
    """It may be left out where a board can draw the step by itself: anywhere but in the first node, or after a hit that
    `hits` does not list."""


class LegalSteps(Struct, gc=False, omit_defaults=True):
    seat: str
    nodes: list[LegalNode]
    anywhere: list[LegalStep] | None = None
    """In place of all other steps and later nodes: each is legal wherever its checker stands and its die is left."""
    hits: list[str] | None = None
    """The places where the first checker to land sends an enemy to the bar."""


def legal_steps(roll: Roll[P]) -> LegalSteps:
    nodes = step_graph(roll)["nodes"]
    return LegalSteps(roll.seat, [LegalNode(node["dice"], [*node["steps"]], node["position"]) for node in nodes])
