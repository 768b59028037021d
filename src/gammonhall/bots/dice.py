"""The 21 distinct rolls."""

import numpy as np

ROLLS = tuple((high, low) for high in range(1, 7) for low in range(1, high + 1))
DICE = np.array(ROLLS)
CHANCES = np.array([(1 if high == low else 2) / 36 for high, low in ROLLS])
ROLL_OF_THROW = np.array([ROLLS.index((max(a, b), min(a, b))) for a in range(1, 7) for b in range(1, 7)])
"""The place in `ROLLS` of each of the 36 equally likely throws."""
