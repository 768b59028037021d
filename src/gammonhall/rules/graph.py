"""A roll's legal steps as plain data, so that a board can offer them without knowing any rule."""

from typing import TypedDict

from gammonhall.rules.model import P
from gammonhall.rules.roll import Node, Roll


class GraphNode(TypedDict):
    position: str
    dice: tuple[int, ...]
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
        listed: GraphNode = {"position": str(node.position), "dice": node.dice, "steps": [], "refused": []}
        nodes.append(listed)
        if not node.dice:
            continue
        offered, refused = _sorted_out(roll, node)
        for (source, target), (die, after) in offered.items():
            number = numbers.setdefault(after, len(order))
            if number == len(order):
                order.append(after)
            listed["steps"].append((source, target, die, number))
        if offered or node is roll.root:
            listed["refused"] = [
                (*way, reasons.setdefault(reason, len(reasons)))
                for way, reason in refused.items()
                if way not in offered
            ]
    return {"seat": roll.seat, "nodes": nodes, "reasons": list(reasons)}


def _sorted_out(
    roll: Roll[P], node: Node[P]
) -> tuple[dict[tuple[str, str], tuple[int, Node[P]]], dict[tuple[str, str | None], str]]:
    options = roll.options(node)
    offered = {}
    refused = {(source, refusal.target): refusal.reason for source, refusal in options.refused}
    for step, after in options.steps:
        if not after.dice or roll.leads_to_play(after):
            # Where either die would bear the same checker off, the later and smaller one is spent.
            offered[step.source, step.target] = step.die, after
        else:
            refused[step.source, step.target] = roll.duty(after)
    return offered, refused
