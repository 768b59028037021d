"""Splitting an even number of things into the cheapest pairs."""

from collections.abc import Callable
from itertools import combinations

import rustworkx

REPEAT = 10**9
"""The cost of each earlier meeting. Whatever else is wished for adds up to less."""
NEVER = 10**6 * REPEAT

Pairs = list[tuple[int, int]]
Cost = Callable[[int, int], int]
"""Of a pair, the lower number first."""


def cheapest_pairs(count: int, cost: Cost, rounds: int = 1) -> Pairs:
    """Pairs of the numbers below `count`, for one of so many rounds.

    For `count / 2` rounds, pairs that have not met can always be found (Dirac's theorem). After that, the cheapest
    choice may leave none for the next round, so rounds are taken from a round robin while that costs no repeat.
    """
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(count))
    graph.add_edges_from([(one, other, 4 * NEVER - cost(one, other)) for one, other in combinations(range(count), 2)])
    matched = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    best = sorted((min(pair), max(pair)) for pair in matched)
    if rounds <= count // 2 or count < 2:
        return best

    def total(pairs: Pairs) -> int:
        return sum(cost(*pair) for pair in pairs)

    scheduled = min((_round_robin(count, turn) for turn in range(count - 1)), key=total)
    return scheduled if total(scheduled) // REPEAT <= total(best) // REPEAT else best


def _round_robin(count: int, turn: int) -> Pairs:
    """The last stays put, and the others move round a circle."""
    last = count - 1
    across = (((turn + step) % last, (turn - step) % last) for step in range(1, count // 2))
    return sorted([(turn, last), *((min(pair), max(pair)) for pair in across)])
