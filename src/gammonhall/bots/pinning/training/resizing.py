"""Changing the width of a trained network, so that a run of another size need not start from nothing."""

import numpy as np

from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.network import Network, aligned, check_widths

_SILENT = 0.002
"""A unit that is active on a smaller share of the boards gives up its place."""
_DIFFERENCE = 0.15
"""Between a unit and its copy, in proportion to its weights. Exact copies would learn alike for ever."""


def _places(activity: Array, onward: Array, width: int) -> tuple[Array, Array]:
    """Which old unit fills each place of the new layer, and the share of its weights onward that it takes there."""
    alive = np.flatnonzero((activity > 0).mean(axis=0) > _SILENT)
    influence = activity.std(axis=0) * np.linalg.norm(onward, axis=1)
    units = np.resize(alive[np.argsort(-influence[alive])], width)
    return units, 1 / np.bincount(units)[units, None]


def _copies(weights: Array, units: Array, random: np.random.Generator) -> Array:
    """The columns of `units`. The copies of a unit stray from it in ways that cancel out."""
    strays = random.normal(0, _DIFFERENCE * weights.std(axis=0)[units], (len(weights), len(units)))
    together = units[:, None] == units
    return aligned(weights[:, units] + strays - strays @ (together / together.sum(axis=0)))


def resized(network: Network, boards: Array, hidden: int, second: int, random: np.random.Generator) -> Network:
    """Keeps the units that matter most on these boards. Places that are left over go to copies of them."""
    check_widths(hidden, second)
    if bool(second) != bool(network.second.size):
        raise ValueError("A network that has been trained cannot gain or lose its second layer.")
    wide, narrow, _ = network.layers(boards)
    of_wide, of_narrow, bias = np.split(network.output, [wide.shape[1], -1])
    firsts, first_shares = _places(wide, np.hstack([network.second[:-1], of_wide]), hidden)
    seconds, second_shares = _places(narrow, of_narrow, second)
    between = np.vstack([network.second[firsts] * first_shares, network.second[-1]])
    output = np.vstack([of_wide[firsts] * first_shares, of_narrow[seconds] * second_shares, bias])
    return Network(_copies(network.first, firsts, random), _copies(between, seconds, random), aligned(output))
