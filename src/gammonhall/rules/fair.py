"""Chance that players can check: every draw derives from seeds that were fixed before the game (docs/dice.md)."""

import hashlib
import hmac
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from gammonhall.rules.dice import Dice
from gammonhall.rules.model import Draw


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
    return _draws(key, "opening")


def turn_dice(key: bytes, turn: int) -> Dice:
    """The roll of a turn, counted from 1, with the higher die first."""
    draw = _draws(key, f"turn:{turn}")
    first, second = draw(6) + 1, draw(6) + 1
    return max(first, second), min(first, second)


def _draws(key: bytes, label: str) -> Draw:
    stream = _stream(key, label)

    def draw(sides: int) -> int:
        # The bytes at the top that do not fill a whole round of the sides would favour the low ones.
        usable = 256 - 256 % sides
        while (byte := next(stream)) >= usable:
            pass
        return byte % sides

    return draw


def _stream(key: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from hmac.digest(key, f"{label}:{block}".encode(), "sha256")
