"""A roll of two dice, and its notation."""

import re
from collections.abc import Sequence
from operator import index

from gammonhall.i18n.words import say
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.typed_text import plain

Dice = tuple[int, int]

FACES = range(1, 7)

_TYPED = re.compile(r"([1-6]) ?[-,]? ?([1-6])")


def parse_dice(text: str) -> Dice:
    """Read `64`, `6-4`, `4-6` or `6,4`; the higher die comes first."""
    match = _TYPED.fullmatch(plain(text))
    if match is None:
        raise NotationError(
            say("{text} is not a roll: give two dice from 1 to 6, such as 64 or 6-4.", text=quoted(text))
        )
    return checked_dice((int(match[1]), int(match[2])))


def checked_dice(dice: Sequence[int]) -> Dice:
    """The same roll with the higher die first."""
    try:
        low, high = sorted(map(index, dice))
    except (TypeError, ValueError):
        low = high = 0
    if low not in FACES or high not in FACES:
        raise NotationError(say("{text} is not a roll: give two dice from 1 to 6.", text=quoted(dice)))
    return high, low
