"""`gammonhall duel`."""

import os
from typing import Annotated

import typer

from gammonhall import rules

_BOT = "A level from 1 to 5. Where a network plays, also 'baseline' or a .npz file; these do not look ahead."


def duel(
    variant: Annotated[str, typer.Argument(help="The game.")],
    first: Annotated[str, typer.Argument(help=_BOT)],
    second: Annotated[str, typer.Argument(help="Its opponent.")],
    games: Annotated[int, typer.Option(min=4, max=1_000_000, help="Rounded up to whole pairs.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same dice.")] = 1,
    threads: Annotated[int, typer.Option(min=0, max=256, help="0 for one on each core.")] = 0,
) -> None:
    """Play two bots on mirrored dice with sides swapped, and print the first one's score with 95% intervals."""
    from rich.console import Console
    from rich.progress import track

    from gammonhall.bots.duel import Standing, contestant, play_pairs

    game, pairs, console = rules.variant(variant), (games + 1) // 2, Console(stderr=True)
    players = contestant(variant, first), contestant(variant, second)
    played = play_pairs(variant, *players, pairs, seed, threads or os.cpu_count() or 1)
    shown = track(played, "Playing", pairs, console=console, transient=True, disable=not console.is_terminal)
    standing = Standing.of(list(shown))
    typer.echo(f"{first} against {second} at {game.title}")
    typer.echo("\n".join(standing.lines(game)))
