"""A roll's legal steps as plain data, so that a board can offer them without knowing any rule."""

from typing import TypedDict

from gammonhall.rules.model import P, Refusal
from gammonhall.rules.roll import Node, Roll


class GraphNode(TypedDict):
    position: str
    dice: list[int]
    steps: list[tuple[str, str, int, int]]
    """From, to, the die, and the index of the node that follows. None are left when the play is complete."""
    refused: list[tuple[str, str | None, int]]
    """From, to (null if the checker cannot move at all), and the index of the reason."""


class Graph(TypedDict):
    seat: str
    nodes: list[GraphNode]
    """The first is the position as rolled."""
    reasons: list[str]


def step_graph(roll: Roll[P]) -> Graph:
    """Only steps that lead on to a legal play are offered; every other step of the mover comes with its reason."""
    order = [roll.root]
    numbers = {roll.root: 0}
    reasons: dict[str, int] = {}
    nodes: list[GraphNode] = []
    for node in order:
        offered: dict[tuple[str, str], tuple[int, Node[P]]] = {}
        refused = _refusals(roll, node) if roll.steps(node) or node is roll.root else {}
        for step, after in roll.steps(node):
            if roll.leads_to_play(after):
                # Where either die would bear the same checker off, the later and smaller one is spent.
                offered[step.source, step.target] = step.die, after
            else:
                refused[step.source, step.target] = roll.duty(after)
        for _, after in offered.values():
            if after not in numbers:
                numbers[after] = len(order)
                order.append(after)
        nodes.append(
            {
                "position": str(node.position),
                "dice": list(node.dice),
                "steps": [(*way, die, numbers[after]) for way, (die, after) in offered.items()],
                "refused": [
                    (*way, reasons.setdefault(reason, len(reasons)))
                    for way, reason in refused.items()
                    if way not in offered
                ],
            }
        )
    return {"seat": roll.seat, "nodes": nodes, "reasons": list(reasons)}


def _refusals(roll: Roll[P], node: Node[P]) -> dict[tuple[str, str | None], str]:
    tried = (
        (source, roll.rules.step(node.position, roll.seat, source, die))
        for source in roll.rules.sources(node.position, roll.seat)
        for die in dict.fromkeys(node.dice)
    )
    return {(source, step.target): step.reason for source, step in tried if isinstance(step, Refusal)}
