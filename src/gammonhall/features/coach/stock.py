"""The puzzles that come with Gammonhall, which `gammonhall puzzles` has made from the bots' own games."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path

import msgspec

from gammonhall.features.coach.puzzle import Puzzle

FOLDER = Path(__file__).with_name("puzzles")

Stocked = tuple[int, Puzzle]
"""With the rating that it starts from."""


@cache
def shipped(name: str) -> list[Stocked]:
    file = FOLDER / f"{name}.jsonl"
    return read(file) if file.exists() else []


def read(file: Path) -> list[Stocked]:
    return msgspec.json.Decoder(Stocked).decode_lines(file.read_bytes())


def write(file: Path, puzzles: Iterable[Stocked]) -> None:
    file.write_bytes(msgspec.json.Encoder().encode_lines(puzzles))
