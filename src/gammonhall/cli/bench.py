"""`gammonhall bench`."""

import os
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

import typer


class Part(StrEnum):
    KERNEL = "kernel"
    BATCH = "batch"
    THINKING = "thinking"
    SITE = "site"
    HURRY = "hurry"
    STRENGTH = "strength"
    LEVELS = "levels"
    REASONS = "reasons"


def bench(
    parts: Annotated[
        list[Part] | None, typer.Argument(help="What to measure; by default all but levels and reasons.")
    ] = None,
    games: Annotated[
        int, typer.Option(min=4, max=1_000_000, help="Games in each duel; the rest scales with it.")
    ] = 200,
) -> None:
    """Measure the compiled kernel, the cost of a play, the site's answers while bots think, and their strength."""
    for part in parts or [part for part in Part if part not in (Part.LEVELS, Part.REASONS)]:
        for line in _measure(part, games):
            typer.echo(line)


def _measure(part: Part, games: int) -> Iterator[str]:
    from gammonhall.devtools.bench import batch, coach, kernel, play, site

    match part:
        case Part.KERNEL:
            return kernel.speed(seconds=min(games / 40, 20))
        case Part.BATCH:
            return batch.speed(seconds=min(games / 100, 20))
        case Part.THINKING:
            return play.thinking(games=1 + min(games // 20, 50))
        case Part.SITE:
            return site.responsiveness(plays=min(games, 2000))
        case Part.HURRY:
            return site.hurry(tables=min(games // 2, 1000), seconds=min(1 + games / 10, 21))
        case Part.STRENGTH:
            return play.strength(games, os.cpu_count() or 1)
        case Part.REASONS:
            return coach.reasons(games)
        case Part.LEVELS:
            return play.levels(games, os.cpu_count() or 1)
