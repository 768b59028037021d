"""What a network learns from: the boards of its own games, each with a better estimate of its chances than its own.

Most of what separates one board's chances from the next one's is the luck of the roll. So a board's target is the
average over all 21 rolls, plus a share of what the same look found wrong with the boards that followed: TD(λ) without
the luck.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.board import WORDS
from gammonhall.bots.pinning.games import Game
from gammonhall.bots.pinning.kernel.batches import KernelBackend
from gammonhall.bots.pinning.kernel.games import Games, Turns, self_play

_ROOM_PER_GAME = 160
_NOISES, _NOISE_SHARES = (0.0, 0.02, 0.08, 0.5), (0.6, 0.25, 0.12, 0.03)
_MARGINS, _MARGIN_SHARES = (0.0, 0.01, 0.03, 0.08), (0.12, 0.23, 0.35, 0.3)


class Lessons(NamedTuple):
    boards: Array
    targets: Array

    def some(self, which: Array) -> "Lessons":
        return Lessons(self.boards[which], self.targets[which])


def joined(parts: Iterable[Lessons]) -> Lessons:
    return Lessons(*map(np.concatenate, zip(*parts, strict=True)))


def lessons(game: Game, backend: KernelBackend, trace: float, games: int, random: np.random.Generator) -> Lessons:
    planned = Games(
        random.choice(game.openings, games),
        random.choice(_NOISES, games, p=_NOISE_SHARES),
        random.choice(_MARGINS, games, p=_MARGIN_SHARES),
    )
    room, lengths = _ROOM_PER_GAME * games, np.empty(games, np.int64)
    turns = Turns(np.empty((room, WORDS), np.int64), np.empty(room, np.int64), *np.empty((2, room, backend.outputs)))
    self_play(backend.judge, planned, random.integers(2**64, size=1, dtype=np.uint64), turns, lengths)
    boards, rolls, seen, bests = (column[: lengths.sum()] for column in turns)
    targets, ends = bests - backend.luck(boards, rolls), lengths.cumsum()
    for back in range(1, lengths.max()):
        later = ends[lengths > back] - back
        targets[later - 1] -= trace * (targets[later] - seen[later])[:, ::-1]
    return Lessons(boards.astype(np.int32), targets.astype(np.float32))
