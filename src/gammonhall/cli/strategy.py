"""`gammonhall strategy`."""

from pathlib import Path
from typing import Annotated

import typer


def strategy(
    out: Annotated[Path, typer.Option(help="The folder for strategy.md and its images/.")] = Path("strategy"),
    games: Annotated[int, typer.Option(min=3, max=100_000, help="Games in each rollout.")] = 1000,
) -> None:
    """Write a pictured page on playing each game well: the starter's edge and the best opening plays."""
    from gammonhall.bots.files import make_folder
    from gammonhall.devtools.strategy.page import strategy_files

    make_folder(out / "images")
    for name, text in strategy_files(games, lambda title: typer.echo(f"Studying {title}", err=True)).items():
        (out / name).write_text(text, encoding="utf-8")
    typer.echo(out / "strategy.md")
