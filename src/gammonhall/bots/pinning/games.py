"""What tells the engine's two games apart, and their positions as boards."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from gammonhall.bots.files import DATA
from gammonhall.bots.pinning.bits import POINTS, Array
from gammonhall.bots.pinning.board import PINNED, SEAT, WORDS
from gammonhall.rules import variant
from gammonhall.rules.errors import quoted
from gammonhall.rules.gammon.position import Position as TwoSides
from gammonhall.rules.team_gammon.position import LETTERS, STARTS, Position


class Game(NamedTuple):
    name: str
    seats: int
    outputs: int
    """How many chances a network gives (`board.settled`)."""
    words: Callable[[Any], list[int]]

    @property
    def title(self) -> str:
        return variant(self.name).title

    @property
    def weights(self) -> Path:
        return DATA / f"{self.name}.npz"

    @property
    def baseline(self) -> Path:
        """A plain network of 128 units after a million games, to measure others by."""
        return DATA / f"{self.name}-baseline.npz"

    @property
    def openings(self) -> Array:
        """Those that differ in more than colour."""
        rules = variant(self.name)
        return np.unique(self.boards([rules.parse(opening) for opening in rules.openings]), axis=0)

    def boards(self, positions: Sequence[Any]) -> Array:
        return np.array([self.words(position) for position in positions], np.int64).reshape(-1, WORDS)


@lru_cache(maxsize=256)
def _counts(points: tuple[int, ...], upwards: bool) -> tuple[int, ...]:
    counts = [0, 0, 0, 0]
    for point in points:
        carry = _bit(point, upwards)
        for digit in range(4):
            counts[digit], carry = counts[digit] ^ carry, counts[digit] & carry
    return tuple(counts)


def _bit(point: int, upwards: bool) -> int:
    return 1 << (POINTS - point if upwards else point - 1)


def _team_words(position: Position) -> list[int]:
    order = [LETTERS.index(letter) for letter in position.circle]
    for team in (0, 1):
        if not position.checkers[order[team]]:
            order[team], order[team + 2] = order[team + 2], order[team]
    words: list[int] = []
    for seat in order:
        points, upwards = position.checkers[seat], seat >= 2
        words += *_counts(points, upwards), _bit(STARTS[seat], upwards) if points else 0
    words += 0, 0, 0
    for seat, point in position.pins:
        words[PINNED + order.index(seat) % 2] |= _bit(point, seat >= 2)
    return words


def _plakoto_words(position: TwoSides) -> list[int]:
    ours, theirs = (_counts(position.checkers[side], False) for side in (position.side, 1 - position.side))
    words = [*ours, 0, *theirs, 0, *[0] * 2 * SEAT, 0, 0, 1]
    for side, point in position.pins:
        words[PINNED + (side != position.side)] |= _bit(point, False)
    return words


TEAM_GAMMON = Game("team-gammon", 4, 1, _team_words)
PLAKOTO = Game("plakoto", 2, 3, _plakoto_words)
GAMES = {game.name: game for game in (TEAM_GAMMON, PLAKOTO)}


def game_named(name: str) -> Game:
    if name not in GAMES:
        raise ValueError(f"No network is trained here for {quoted(name)}: choose {' or '.join(GAMES)}.")
    return GAMES[name]
