"""`gammonhall duel`."""

import os
from typing import Annotated

import typer

from gammonhall import rules
from gammonhall.rules.stakes import MAX_MATCH

_BOT = (
    "A level from 1 to 5, or a Python agent as FILE.py:NAME. "
    "'5:never' never doubles and always takes; '5:70/25' doubles at 70% and drops below 25%. "
    "Where a network plays, also 'baseline' or a .npz file, which do not look ahead. "
    "'two-rolls' is the first release's level 5, and 'two-rolls:3' its level 3."
)


def duel(
    variant: Annotated[str, typer.Argument(help="The game.")],
    first: Annotated[str, typer.Argument(help=_BOT)],
    second: Annotated[str, typer.Argument(help="Its opponent.")],
    games: Annotated[int, typer.Option(min=4, max=1_000_000, help="Or matches. Rounded up to whole pairs.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same dice.")] = 1,
    threads: Annotated[int, typer.Option(min=0, max=256, help="0 for one on each core. Agents have one.")] = 0,
    match_to: Annotated[
        int | None, typer.Option(min=1, max=MAX_MATCH, help="Play matches to this many points.")
    ] = None,
    cube: Annotated[bool, typer.Option("--cube", help="Play with the doubling cube.")] = False,
) -> None:
    """Play two bots on mirrored dice with sides swapped, and print the first one's score with 95% intervals."""
    from rich.console import Console
    from rich.progress import track

    from gammonhall.agents.agent import is_agent, load
    from gammonhall.bots.duel import Standing, course_lines, play_contests, stakes_of

    game, pairs, console = rules.variant(variant), (games + 1) // 2, Console(stderr=True)
    players = load(game, first), load(game, second)
    threads = 1 if is_agent(first) or is_agent(second) else threads or os.cpu_count() or 1
    stakes = stakes_of(game, match_to, cube)
    played = play_contests(variant, players, stakes, pairs, seed, threads)
    shown = track(played, "Playing", pairs, console=console, transient=True, disable=not console.is_terminal)
    results, courses = zip(*shown, strict=True)
    typer.echo(f"{first} against {second} at {game.title}")
    typer.echo("\n".join(Standing.of(results).lines(game, match_to, cube)))
    typer.echo("\n".join(course_lines([course for pair in courses for course in pair], game)))
