"""Which bot level an error rate is like. `gammonhall calibrate` measures the levels' own rates."""

from functools import cache
from itertools import pairwise
from math import sqrt
from pathlib import Path

import msgspec
from msgspec import Struct

FOLDER = Path(__file__).with_name("levels")
FEWEST_DECISIONS = 10


class Levels(Struct, frozen=True):
    """The error rates of levels 1 to 5, as a review's two passes find them."""

    engine: str
    decisions: int
    """At each level."""
    first: list[float]
    final: list[float]


@cache
def levels_of(name: str) -> Levels | None:
    file = FOLDER / f"{name}.json"
    return msgspec.json.decode(file.read_bytes(), type=Levels) if file.exists() else None


def grade(name: str, error_rate: float, decisions: int, final: bool = True) -> int | None:
    """The nearest level, or 0 for a rate well above level 1's. None if there is too little to go by."""
    levels = levels_of(name)
    if levels is None or decisions < FEWEST_DECISIONS:
        return None
    # A rate's noise grows with the rate. Its square root has about as much at every level.
    roots = [sqrt(rate) for rate in (levels.final if final else levels.first)]
    steps = pairwise([2 * roots[0] - roots[1], *roots])
    return sum(sqrt(error_rate) <= (weaker + stronger) / 2 for weaker, stronger in steps)
