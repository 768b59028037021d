"""`gammonhall train`."""

import os
import time
from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from gammonhall.rules import DEFAULT

_SECONDS_PER_LINE = 30


def train(
    folder: Annotated[
        Path, typer.Argument(help="Where the run is kept. A run found there resumes, with its settings.")
    ],
    game: Annotated[str | None, Option(help="One whose bots are a network.", show_default=DEFAULT.name)] = None,
    games: Annotated[int | None, Option(min=1, help="Games of self-play in all.", show_default="200000")] = None,
    start: Annotated[str | None, Option(help="Weights to begin from: a .npz file, or 'shipped'.")] = None,
    hidden: Annotated[int | None, Option(min=64, max=2048, help="First-layer units.", show_default="256")] = None,
    second: Annotated[int | None, Option(min=0, max=512, help="Second-layer units.", show_default="64")] = None,
    plain: Annotated[bool, Option("--plain", help="See only the checkers, and use no race table.")] = False,
    rate: Annotated[float | None, Option(min=0, max=1, help="The first learning rate.", show_default="0.003")] = None,
    trace: Annotated[float | None, Option(min=0, max=1, help="The λ of TD(λ).", show_default="0.75")] = None,
    batch: Annotated[int | None, Option(min=64, max=65536, help="Positions per step.", show_default="4096")] = None,
    seed: Annotated[int | None, Option(min=0, help="Fixes the first weights and the dice.", show_default="1")] = None,
    threads: Annotated[int, Option(min=0, max=256, help="0 for one on each core.")] = 0,
) -> None:
    """Teach the bots' network by self-play, and write it to FOLDER/network.npz."""
    # The work is shared out by games and batches, and BLAS's own threads would only compete with that.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from gammonhall.bots.pinning.training.run import Run

    given: dict[str, object] = {"games": games, "hidden": hidden, "second": second, "plain": plain or None}
    given |= {"game": game, "rate": rate, "trace": trace, "batch": batch, "seed": seed}
    changes = {name: value for name, value in given.items() if value is not None}
    run = Run(folder, changes, start)
    total, console, reported = run.settings.games, Console(), -float("inf")
    if run.played:
        typer.echo(f"Resuming after {run.played:,} of {total:,} games.")
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(*columns, console=console, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Self-play", total=total, completed=run.played)
        for error in run.rounds(threads or os.cpu_count() or 1):
            progress.update(bar, completed=run.played)
            if time.monotonic() - reported > _SECONDS_PER_LINE:
                console.print(f"{run.played:,} of {total:,} games, error {error:.4f}", highlight=False)
                reported = time.monotonic()
    typer.echo(f"{run.weights} has learnt from {run.played:,} games.")
