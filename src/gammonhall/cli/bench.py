"""`gammonhall bench`."""

import os
from collections.abc import Iterator
from enum import StrEnum
from typing import Annotated

import typer

from gammonhall import rules
from gammonhall.bots.registry import maker


class Part(StrEnum):
    KERNEL = "kernel"
    BATCH = "batch"
    THINKING = "thinking"
    SITE = "site"
    HURRY = "hurry"
    STRENGTH = "strength"
    LEVELS = "levels"
    REASONS = "reasons"
    GNUBG = "gnubg"
    ROLLOUTS = "rollouts"


def bench(
    parts: Annotated[
        list[Part] | None,
        typer.Argument(help="What to measure; by default all but levels, reasons, gnubg and rollouts."),
    ] = None,
    games: Annotated[
        int, typer.Option(min=4, max=1_000_000, help="Games in each duel; the rest scales with it.")
    ] = 200,
    variant: Annotated[
        str | None, typer.Option(help="One game in place of all, for the parts that take several.")
    ] = None,
) -> None:
    """Measure the compiled kernel, the cost of a play, the site's answers while bots think, and their strength."""
    variants = [name for name, game in rules.VARIANTS.items() if game.has_engine] if variant is None else [variant]
    for name in variants:
        maker(rules.variant(name))
    for part in parts or [part for part in Part if part not in (Part.LEVELS, Part.REASONS, Part.GNUBG, Part.ROLLOUTS)]:
        for line in _measure(part, variants, games):
            typer.echo(line)


def _measure(part: Part, variants: list[str], games: int) -> Iterator[str]:
    from gammonhall.devtools.bench import batch, coach, error_rate, kernel, play, rollouts, site

    match part:
        case Part.KERNEL:
            return kernel.speed(seconds=min(games / 40, 20))
        case Part.BATCH:
            return batch.speed(seconds=min(games / 100, 20))
        case Part.THINKING:
            return play.thinking(variants, games=1 + min(games // 20, 50))
        case Part.SITE:
            return site.responsiveness(plays=min(games, 2000))
        case Part.HURRY:
            return site.hurry(tables=min(games // 2, 1000), seconds=min(1 + games / 10, 21))
        case Part.STRENGTH:
            return play.strength(variants, games, os.cpu_count() or 1)
        case Part.REASONS:
            return coach.reasons(variants, games)
        case Part.LEVELS:
            return play.levels(variants, games, os.cpu_count() or 1)
        case Part.ROLLOUTS:
            return rollouts.loss(variants, max(games // 20, 1))
        case Part.GNUBG:
            return error_rate.by_gnubg(matches=max(games // 10, 2))
