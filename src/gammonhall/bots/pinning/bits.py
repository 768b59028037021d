"""Arithmetic on sets of points, held as bits: bit 0 is the point one pip from the edge.

A function marked `shared` has one source for two uses: NumPy runs it on arrays that hold one entry per board, and
the kernel compiles it for a single board. So it must not branch on its arguments, except through `anywhere`.
"""

from collections.abc import Callable
from typing import Any, TypeAlias, TypeVar

import numpy as np

Bits: TypeAlias = Any
"""An integer in the kernel, an array of them under NumPy."""
Array: TypeAlias = np.ndarray[Any, Any]
Counts: TypeAlias = tuple[Bits, Bits, Bits, Bits]
"""A seat's checkers on every point in binary: the points whose count has a 1, a 2, a 4 and an 8 in it."""

POINTS = 24
HOME = 6
EVERY_POINT = (1 << POINTS) - 1

SHARED: list[Callable[..., Any]] = []
_Function = TypeVar("_Function", bound=Callable[..., Any])
_MIRRORED_HALVES = sum((np.arange(4096) >> bit & 1) << 11 - bit for bit in range(12)) + np.zeros(4096, np.int64)


def shared(function: _Function) -> _Function:
    SHARED.append(function)
    return function


def size(points: Bits) -> Bits:
    return np.bitwise_count(points).astype(np.int64)


def farthest(points: Bits) -> Bits:
    """The greatest distance among the points, or 0."""
    return np.frexp(points)[1].astype(np.int64)


def lowest(points: Bits) -> Bits:
    """The number of the lowest bit of a set that is not empty."""
    return size((points & -points) - 1)


def mirror(points: Bits) -> Bits:
    """The same points as the other team counts them."""
    return _MIRRORED_HALVES[points & 4095] << 12 | _MIRRORED_HALVES[points >> 12]


def anywhere(points: Bits) -> bool:
    return bool(np.any(points))


@shared
def occupied(counts: Counts) -> Bits:
    return counts[0] | counts[1] | counts[2] | counts[3]


@shared
def two_or_more(counts: Counts) -> Bits:
    return counts[1] | counts[2] | counts[3]


@shared
def three_or_more(counts: Counts) -> Bits:
    return counts[0] & counts[1] | counts[2] | counts[3]


@shared
def beyond(counts: Counts, distance: int) -> Counts:
    """The checkers farther out than `distance`, counted from there."""
    return counts[0] >> distance, counts[1] >> distance, counts[2] >> distance, counts[3] >> distance


@shared
def checkers(counts: Counts) -> Bits:
    return size(counts[0]) + 2 * size(counts[1]) + 4 * size(counts[2]) + 8 * size(counts[3])


@shared
def _distances(points: Bits) -> Bits:
    total = size(points) + size(points & 0xAAAAAA) + 2 * size(points & 0xCCCCCC) + 4 * size(points & 0xF0F0F0)
    return total + 8 * size(points & 0x00FF00) + 16 * size(points & 0xFF0000)


@shared
def pips(counts: Counts) -> Bits:
    return _distances(counts[0]) + 2 * _distances(counts[1]) + 4 * _distances(counts[2]) + 8 * _distances(counts[3])


@shared
def step(counts: Counts, source: Bits, die: Bits) -> Counts:
    """Move one checker from the single point in `source`; past the edge it is borne off."""
    ones, twos, fours, eights = counts
    borrow2 = source & ~ones
    borrow4 = borrow2 & ~twos
    ones, twos, fours, eights = ones ^ source, twos ^ borrow2, fours ^ borrow4, eights ^ borrow4 & ~fours
    target = source >> die
    carry2 = target & ones
    carry4 = carry2 & twos
    return ones ^ target, twos ^ carry2, fours ^ carry4, eights ^ carry4 & fours
