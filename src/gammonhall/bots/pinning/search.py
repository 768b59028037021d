"""Looking ahead over the dice, and rolling out."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from gammonhall.bots.dice import CHANCES, ROLL_OF_THROW
from gammonhall.bots.pinning.backend import Backend, others, worth
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, result


class Filter(NamedTuple):
    """Which plays are worth looking at more closely."""

    most: int
    within: float
    """Of the best one's worth, which runs from 0 to 1."""

    def best(self, appeal: Array) -> Array:
        # Plays that are equal but for rounding keep their order, so that the one that ends a won game stays first.
        order = np.argsort(-appeal.round(12), kind="stable")[: self.most]
        kept: Array = order[appeal[order] >= appeal[order[0]] - self.within]
        return kept


def leaves(backend: Backend, boards: Array, depth: int) -> Array:
    """The chances of the team on roll after each series of `depth` rolls, each played as looks best at first sight."""
    if depth == 0:
        return backend.chances(boards)
    children, chances = backend.replies(boards)
    if depth > 1:
        deeper = leaves(backend, children.reshape(-1, WORDS), depth - 1)
        chances = others(deeper).reshape(*children.shape[:2], *deeper.shape[1:])
    return chances


def look_ahead(backend: Backend, boards: Array, depth: int) -> Array:
    """The average of `leaves` for each board."""
    chances = leaves(backend, boards, depth)
    for _ in range(depth):
        chances = CHANCES @ chances
    return chances


def shortlist(
    backend: Backend, children: Array, filters: Sequence[Filter], bonus: Array, value: Callable[[Array], Array] = worth
) -> Array:
    """The places of the plays that pass every filter, the first at depth 0, the next at depth 1, and so on."""
    kept = np.arange(len(children))
    for depth, sieve in enumerate(filters):
        if len(kept) > 1:
            kept = kept[sieve.best(bonus[kept] + value(others(look_ahead(backend, children[kept], depth))))]
    return kept


def roll_out(backend: Backend, board: Array, games: int, seed: int) -> Array:
    """Each game's worth for the team on roll, less the luck of every roll in it.

    Luck is the worth after a roll minus the average over all rolls. Its expectation is zero however wrong the
    network is, so taking it off removes most of the noise and adds no bias.
    """
    random = np.random.default_rng(seed)
    boards, playing, scores, ours = np.tile(board, (games, 1)), np.arange(games), np.zeros(games), True
    while True:
        over = result(boards.T) != GOING_ON
        ended = worth(backend.chances(boards[over]))
        scores[playing[over]] += ended if ours else 1 - ended
        boards, playing = boards[~over], playing[~over]
        if not len(playing):
            return scores
        children, chances = backend.replies(boards)
        rolled, worths = (np.arange(len(playing)), random.choice(ROLL_OF_THROW, games)[playing]), worth(chances)
        luck = worths[rolled] - worths @ CHANCES
        scores[playing] -= luck if ours else -luck
        boards, ours = children[rolled], not ours
