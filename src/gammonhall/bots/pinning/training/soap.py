"""The SOAP optimiser: Adam, run along the principal axes of a matrix's gradients.

Board inputs are strongly correlated, and plain Adam spends most of its steps on the few directions that they share.
"""

from collections.abc import Mapping

import numpy as np

from gammonhall.bots.pinning.bits import Array

_MOMENTUM = 0.9
_MEMORY = 0.99
_STEPS_PER_SAMPLE = 4
_STEPS_PER_TURN = 64
_STATISTICS = ("spread_left", "spread_right", "left", "right", "mean", "square")


class Soap:
    """Updates one matrix in place."""

    def __init__(self, weights: Array) -> None:
        self.weights = weights
        self.steps = 0
        self.spread_left, self.spread_right = (np.zeros((side, side), np.float32) for side in weights.shape)
        self.left, self.right = (np.eye(side, dtype=np.float32) for side in weights.shape)
        self.mean, self.square = np.zeros_like(weights), np.zeros_like(weights)

    def memory(self, prefix: str) -> dict[str, Array]:
        return {prefix + name: np.asarray(getattr(self, name)) for name in ("steps", "weights", *_STATISTICS)}

    def recall(self, memory: Mapping[str, Array], prefix: str) -> None:
        self.steps = int(memory[prefix + "steps"])
        self.weights[...] = memory[prefix + "weights"]
        for name in _STATISTICS:
            setattr(self, name, memory[prefix + name])

    def step(self, gradient: Array, rate: float) -> None:
        self.steps += 1
        if self.steps < _STEPS_PER_TURN or self.steps % _STEPS_PER_SAMPLE == 0:
            self.spread_left += (1 - _MEMORY) * (gradient @ gradient.T - self.spread_left)
            self.spread_right += (1 - _MEMORY) * (gradient.T @ gradient - self.spread_right)
        if self.steps % _STEPS_PER_TURN == 0 or self.steps in (4, 16, 32):
            self._turn_axes()
        turned = self.left.T @ gradient @ self.right
        self.mean += (1 - _MOMENTUM) * (turned - self.mean)
        self.square += (1 - _MEMORY) * (turned * turned + 1e-20 - self.square)
        # Easing in spares trained weights the first steps, which are taken before there are statistics.
        rate *= min(1, self.steps / 200) * (1 - _MEMORY**self.steps) ** 0.5
        self.weights -= self.left @ (rate * self.mean / (np.sqrt(self.square) + 1e-6)) @ self.right.T

    def _turn_axes(self) -> None:
        # The small diagonal keeps the entries of unused inputs from decaying into slow subnormal numbers.
        spreads = self.spread_left, self.spread_right
        left, right = (np.linalg.eigh(s + 1e-9 * np.eye(len(s), dtype=np.float32))[1] for s in spreads)
        from_left, from_right = left.T @ self.left, self.right.T @ right
        self.mean = from_left @ self.mean @ from_right
        self.square = (from_left**2 + 1e-12) @ self.square @ (from_right**2 + 1e-12)
        self.left, self.right = left, right
