"""Looking beyond two rolls in Team Gammon, along a sample of the dice.

At each board on a path, the average over all 21 rolls tells how far the network's first sight was off. These changes
of mind add up to what a full search would find, and unlike the boards' own worth they hold no luck, so a few dozen
paths are enough. Every play is followed along the same dice, for as long as it may yet turn out best.
"""

import time
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

import numpy as np

from gammonhall.bots.dice import CHANCES, ROLL_OF_THROW
from gammonhall.bots.pinning.backend import worth
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import WORDS
from gammonhall.bots.pinning.search import Filter, look_ahead

if TYPE_CHECKING:
    from gammonhall.bots.pinning.kernel.batches import KernelBackend


class Probe(NamedTuple):
    paths: int
    """A multiple of 36, so that at every turn each throw comes equally often."""
    turns: int
    """From the third roll on."""


_AT_FIRST_SIGHT = Filter(20, 0.1)
_PROBES = (Probe(36, 3), Probe(36, 5), Probe(72, 6), Probe(72, 6), Probe(72, 6))
_PATHS_FOR_HALF_TRUST = (1, 1, 20, 55, 100, 250)
"""For each turn. Later changes of mind are more noise and less news, so it takes more of them to be believed."""
_ERROR_AT_ONE_ROLL, _ERROR_AT_TWO_ROLLS = 0.018, 0.013
"""The standard error of the gap between two plays in an even game."""
_MOST_PLAYS = 8
_TURNS_FOR_TWO_ROLLS = 150
"""The cost of looking two rolls ahead, with a share of the probes that this leads to."""
_PRICE = 3e-7
"""The winning chance that following one play for one turn must be expected to gain. It sets the time of a play."""


@cache
def _rolls(probe: Probe, seed: int) -> Array:
    throws = np.tile(ROLL_OF_THROW, (2 + probe.turns, probe.paths // len(ROLL_OF_THROW)))
    return np.random.default_rng(seed).permuted(throws, axis=1)


class Probing:
    """Of some plays of one roll. Winning chances are for the team that chooses."""

    def __init__(self, backend: "KernelBackend", children: Array) -> None:
        self._backend = backend
        boards, chances = backend.replies(backend.replies(children)[0].reshape(-1, WORDS))
        shape = len(children), len(CHANCES), len(CHANCES)
        self._boards, self._leaves = boards.reshape(*shape, WORDS), chances.reshape(shape)
        self.two_rolls_ahead: Array = self._leaves @ CHANCES @ CHANCES

    def changes(self, plays: Array, probe: Probe, seed: int = 0) -> Array:
        """What looking further adds to `two_rolls_ahead`, for each play, turn and path."""
        first, second, *later = _rolls(probe, seed)
        boards, seen = (each[plays][:, first, second] for each in (self._boards, self._leaves))
        boards, changes = boards.reshape(-1, WORDS), np.empty((len(plays), probe.turns, probe.paths))
        for turn, rolls in enumerate(later):
            rolled = np.tile(rolls, len(plays))
            luck = self._backend.luck(boards, rolled)
            boards, chances = self._backend.reply(boards, rolled)
            both = np.reshape([chances - luck, chances], (2, *seen.shape))
            expected, found = both if turn % 2 else 1 - both
            changes[:, turn], seen = expected - seen, found
        return changes


def contenders(chances: Array, errors: Array | float, turns: int) -> Array:
    """The leader, then the plays whose hope of passing it is worth so many turns of probing.

    `errors` are those of their gaps to the leader. They are taken to have Laplace's long tails.
    """
    order, scale = Filter(_MOST_PLAYS, np.inf).best(chances), errors / np.sqrt(2) + 1e-12
    is_hopeful = scale / 2 * np.exp((chances - chances.max()) / scale) > _PRICE * turns
    is_hopeful[order[0]] = True
    kept: Array = order[is_hopeful[order]]
    return kept


def _doubt(chances: Array) -> float:
    """How the network's errors shrink towards either end of the scale."""
    return float(abs(4 * chances.max() * (1 - chances.max())) ** (2 / 3))


def best_play(backend: "KernelBackend", children: Array, until: float) -> int:
    """No probe begins after `time.monotonic()` has passed `until`."""
    places = _AT_FIRST_SIGHT.best(1 - worth(backend.chances(children)))
    chances = 1 - worth(look_ahead(backend, children[places], 1))
    places = places[contenders(chances, _ERROR_AT_ONE_ROLL * _doubt(chances), _TURNS_FOR_TWO_ROLLS)]
    if len(places) == 1:
        return int(places[0])
    probing = Probing(backend, children[places])
    kept, chances = np.arange(len(places)), probing.two_rolls_ahead
    errors: Array | float = _ERROR_AT_TWO_ROLLS * _doubt(chances)
    paths = np.array(_PATHS_FOR_HALF_TRUST)
    totals, openings = np.zeros((len(kept), len(paths))), np.empty((len(kept), 0))
    for seed, probe in enumerate(_PROBES):
        close = contenders(chances, errors, probe.paths * probe.turns)
        kept, totals, openings = kept[close], totals[close], openings[close]
        if len(kept) == 1 or time.monotonic() > until:
            return int(places[kept[0]])
        changes = probing.changes(kept, probe, seed)
        paths[: probe.turns] += probe.paths
        totals[:, : probe.turns] += changes.sum(axis=2)
        chances = probing.two_rolls_ahead[kept] + (totals / paths).sum(axis=1)
        # How the plays' paths differ in their first turns foretells the rest of the error too.
        openings = np.hstack([openings, changes[:, :2].sum(axis=1)])
        errors = 1.3 * (openings - openings[chances.argmax()]).std(axis=1) / np.sqrt(openings.shape[1])
    return int(places[kept[chances.argmax()]])
