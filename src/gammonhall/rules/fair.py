"""Chance that players can check: every draw derives from seeds that were fixed before the game (docs/dice.md)."""

import hashlib
import hmac
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache

from gammonhall.rules.dice import Dice
from gammonhall.rules.model import Draw

_BLOCK = hashlib.sha256().digest_size
_ROLLS_AT_ONCE = 8


@dataclass(frozen=True, slots=True)
class Seed:
    """A secret of the server's, and what a player added once the server was bound to it by its hash."""

    secret: str
    contribution: str = ""


def commitment(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()


def game_key(seeds: Iterable[Seed]) -> bytes:
    return hashlib.sha256("".join(f"{seed.secret}:{seed.contribution}\n" for seed in seeds).encode()).digest()


def opening_draw(key: bytes) -> Draw:
    """The draws that decide the circle and who starts."""
    return _Draws(hmac.new(key, digestmod="sha256"), "opening").draw


def turn_dice(key: bytes, turn: int) -> Dice:
    """The roll of a turn, counted from 1, with the higher die first."""
    return _rolls(key, turn // _ROLLS_AT_ONCE)[turn % _ROLLS_AT_ONCE]


# Taking the key in costs more than a roll does.
@lru_cache(maxsize=2048)
def _rolls(key: bytes, batch: int) -> tuple[Dice, ...]:
    keyed = hmac.new(key, digestmod="sha256")
    return tuple(_roll(keyed, batch * _ROLLS_AT_ONCE + nth) for nth in range(_ROLLS_AT_ONCE))


def _roll(keyed: hmac.HMAC, turn: int) -> Dice:
    draw = _Draws(keyed, f"turn:{turn}").draw
    first, second = draw(6) + 1, draw(6) + 1
    return (first, second) if first > second else (second, first)


class _Draws:
    __slots__ = ("_keyed", "_label", "_stream", "_used")

    def __init__(self, keyed: hmac.HMAC, label: str) -> None:
        self._keyed, self._label, self._stream, self._used = keyed, label, b"", 0

    def draw(self, sides: int) -> int:
        while True:
            if self._used == len(self._stream):
                block = self._keyed.copy()
                block.update(f"{self._label}:{self._used // _BLOCK}".encode())
                self._stream += block.digest()
            byte = self._stream[self._used]
            self._used += 1
            # The bytes at the top that do not fill a whole round of the sides would favour the low ones.
            if byte < 256 - 256 % sides:
                return byte % sides
