"""The network's weights: one or two layers of rectified units, both feeding the logits of the chances."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self
from zipfile import BadZipFile

import numpy as np

from gammonhall.bots.files import save_arrays
from gammonhall.bots.pinning import features
from gammonhall.bots.pinning.bits import Array
from gammonhall.bots.pinning.games import Game

BLOCK = 64
"""Layers are multiples of this wide: the kernel sums that many units at once."""


def aligned(values: Array) -> Array:
    """A float32 copy that starts on a cache line, so that no vector load straddles two."""
    room = np.empty(values.size + 16, np.float32)
    first = -room.ctypes.data % 64 // 4
    copy = room[first : first + values.size].reshape(values.shape)
    copy[...] = values
    return copy


def check_widths(hidden: int, second: int) -> None:
    if hidden < BLOCK or second < 0 or hidden % BLOCK or second % BLOCK:
        raise ValueError(f"Layers must be multiples of {BLOCK} units wide, not {hidden} and {second}.")


def shares(outputs: int) -> Array:
    """What each chance adds to a board's worth for points, from 0 for the largest loss to 1 for the largest win."""
    return np.array([1.0] if outputs == 1 else [0.25, 0.5, 0.25])


class Network(NamedTuple):
    """Each matrix has a row per input and its bias as the last row."""

    first: Array
    second: Array
    output: Array

    @classmethod
    def random(cls, game: Game, hidden: int, second: int, *, plain: bool, seed: int) -> Self:
        check_widths(hidden, second)
        normal = np.random.default_rng(seed).normal
        inputs = features.Sight(game.seats, plain).inputs
        return cls(
            aligned(normal(0, 0.08, (inputs + 1, hidden))),
            aligned(normal(0, hidden**-0.5, (hidden + 1, second))),
            aligned(normal(0, 0.01, (hidden + second + 1, game.outputs))),
        )

    @classmethod
    def of(cls, game: Game, arrays: Mapping[str, Array]) -> Self:
        """Check the shapes, since the kernel does not."""
        first, second, output = (aligned(arrays[name]) for name in cls._fields)
        (inputs, hidden), (_, narrow) = first.shape, second.shape
        fits = features.SIGHTS[inputs - 1].seats == game.seats and hidden % BLOCK == narrow % BLOCK == 0
        if not (fits and len(second) == hidden + 1 and output.shape == (hidden + narrow + 1, game.outputs)):
            raise ValueError("its layers do not fit together")
        if not all(np.isfinite(weights).all() for weights in (first, second, output)):
            raise ValueError("some weights are not numbers")
        return cls(first, second, output)

    @classmethod
    def load(cls, game: Game, path: Path) -> Self:
        try:
            with np.load(path) as stored:
                return cls.of(game, stored)
        except OSError as error:
            raise ValueError(f"Cannot read {path}: {error.strerror}.") from error
        except (ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise ValueError(f"{path} is not a {game.title} network.") from error

    def save(self, path: Path, settings: str) -> None:
        save_arrays(path, {**{name: w.astype(np.float16) for name, w in self._asdict().items()}, "settings": settings})

    @property
    def sight(self) -> features.Sight:
        return features.SIGHTS[len(self.first) - 1]

    @property
    def outputs(self) -> int:
        return int(self.output.shape[1])

    def upper_layers(self, sums: Array) -> tuple[Array, Array, Array]:
        """From the first layer's sums: the activity of both layers, and the chances."""
        wide = np.maximum(sums, 0)
        narrow = np.maximum(wide @ self.second[:-1] + self.second[-1], 0)
        weights, hidden = self.output, wide.shape[1]
        logits = wide @ weights[:hidden] + narrow @ weights[hidden:-1] + weights[-1]
        return wide, narrow, 0.5 + 0.5 * np.tanh(logits.astype(np.float64) / 2)

    def layers(self, boards: Array) -> tuple[Array, Array, Array]:
        return self.upper_layers(features.inputs(boards, self.sight) @ self.first[:-1] + self.first[-1])

    def chances(self, boards: Array) -> Array:
        return self.layers(boards)[2]
