"""Looking ahead over the dice, and rolling out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from gammonhall.bots.dice import CHANCES, ROLL_OF_THROW
from gammonhall.bots.pinning.backend import Backend
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import GOING_ON, WORDS, result


class Filter(NamedTuple):
    """Which plays are worth looking at one roll deeper."""

    most: int
    within: float
    """Of the best one's winning chance."""


def leaves(backend: Backend, boards: Array, depth: int) -> Array:
    """The chance of the team on roll after each series of `depth` rolls, each played as looks best at first sight."""
    if depth == 0:
        return backend.chances(boards)
    children, chances = backend.replies(boards)
    if depth > 1:
        chances = 1 - leaves(backend, children.reshape(-1, WORDS), depth - 1).reshape(-1, *[len(CHANCES)] * depth)
    return chances


def look_ahead(backend: Backend, boards: Array, depth: int) -> Array:
    """The average of `leaves` for each board."""
    chances = leaves(backend, boards, depth)
    for _ in range(depth):
        chances = chances @ CHANCES
    return chances


def shortlist(backend: Backend, children: Array, filters: Sequence[Filter], bonus: Array) -> Array:
    """The places of the plays that pass every filter, the first at depth 0, the next at depth 1, and so on."""
    kept = np.arange(len(children))
    for depth, (most, within) in enumerate(filters):
        if len(kept) == 1:
            break
        appeal = bonus[kept] - look_ahead(backend, children[kept], depth)
        order = np.argsort(-appeal, kind="stable")[:most]
        kept = kept[order[appeal[order] >= appeal[order[0]] - within]]
    return kept


def roll_out(backend: Backend, board: Array, games: int, seed: int) -> Array:
    """Each game's result for the team on roll, less the luck of every roll in it.

    Luck is the chance after a roll minus the average over all rolls. Its expectation is zero however wrong the
    network is, so taking it off removes most of the noise and adds no bias.
    """
    random = np.random.default_rng(seed)
    boards, playing, scores, ours = np.tile(board, (games, 1)), np.arange(games), np.zeros(games), True
    while True:
        ended = result(boards.T)
        over = ended != GOING_ON
        scores[playing[over]] += ended[over] if ours else 1 - ended[over]
        boards, playing = boards[~over], playing[~over]
        if not len(playing):
            return scores
        children, chances = backend.replies(boards)
        rolled = np.arange(len(playing)), random.choice(ROLL_OF_THROW, games)[playing]
        luck = chances[rolled] - chances @ CHANCES
        scores[playing] -= luck if ours else -luck
        boards, ours = children[rolled], not ours
