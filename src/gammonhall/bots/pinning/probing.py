"""Looking beyond two rolls, along a sample of the dice.

At each board on a path, the average over all 21 rolls tells how far the network's first sight was off. These changes
of mind add up to what a full search would find, and unlike the boards' own worth they hold no luck, so a few dozen
paths are enough. Every play is followed along the same dice.
"""

from collections.abc import Callable, Sequence
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from gammonhall.bots.dice import CHANCES, ROLL_OF_THROW
from gammonhall.bots.pinning.backend import others, worth
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import WORDS, in_contact
from gammonhall.bots.pinning.search import Filter

if TYPE_CHECKING:
    from gammonhall.bots.pinning.kernel.batches import KernelBackend

_SETTLED = 0.035
"""So near to the end of the scale, there is nothing left to gain."""


class Probe(NamedTuple):
    paths: int
    """A multiple of 36, so that at every turn each throw comes equally often."""
    trust: tuple[float, ...]
    """For each roll from the third on. Later changes of mind are more noise and less news, so they count for less."""


@cache
def _rolls(paths: int, turns: int) -> Array:
    return np.random.default_rng(0).permuted(np.tile(ROLL_OF_THROW, (turns, paths // len(ROLL_OF_THROW))), axis=1)


class Probing:
    """Of some plays of one roll. Chances are for the team that chooses."""

    def __init__(self, backend: "KernelBackend", children: Array) -> None:
        self._backend = backend
        boards, chances = backend.replies(backend.replies(children)[0].reshape(-1, WORDS))
        shape = len(children), len(CHANCES), len(CHANCES), -1
        self._boards, self._leaves = boards.reshape(shape), chances.reshape(shape)
        self.two_rolls_ahead: Array = CHANCES @ (CHANCES @ self._leaves)
        undecided = _SETTLED < worth(self.two_rolls_ahead).max() < 1 - _SETTLED
        self.is_worth_it = bool(undecided and in_contact(children.T).any())

    def beyond(self, plays: Array, probe: Probe) -> Array:
        """What looking further adds to `two_rolls_ahead`."""
        first, second, *later = _rolls(probe.paths, 2 + len(probe.trust))
        boards, seen = (each[plays][:, first, second] for each in (self._boards, self._leaves))
        boards, change = boards.reshape(-1, WORDS), np.zeros_like(seen)
        for turn, (trust, rolls) in enumerate(zip(probe.trust, later, strict=True)):
            rolled = np.tile(rolls, len(plays))
            luck = self._backend.luck(boards, rolled)
            boards, chances = self._backend.reply(boards, rolled)
            both = np.reshape([chances - luck, chances], (2, *seen.shape))
            expected, found = both if turn % 2 else others(both)
            change += trust * (expected - seen)
            seen = found
        average: Array = change.mean(axis=1)
        return average

    def ranking(self, probes: Sequence[tuple[Filter, Probe]], bonus: Array, value: Callable[[Array], Array]) -> Array:
        """The plays that are left after each probe has looked at those that are still close, best first."""
        kept, worths = np.arange(len(bonus)), value(self.two_rolls_ahead)
        doubt = 2 * np.sqrt(max(worths.max() * (1 - worths.max()), _SETTLED / 2))
        for sieve, probe in probes if self.is_worth_it else ():
            # The network's errors shrink towards either end of the scale, so the same gap is a clearer lead there.
            close = sieve.best((bonus[kept] + worths) / doubt)
            if len(close) == 1:
                break
            kept = kept[close]
            worths = value(self.two_rolls_ahead[kept] + self.beyond(kept, probe))
        ranked: Array = kept[Filter(len(kept), np.inf).best(bonus[kept] + worths)]
        return ranked
