"""`gammonhall strategy`."""

from pathlib import Path
from typing import Annotated

import typer

from gammonhall import rules


def strategy(
    variants: Annotated[list[str] | None, typer.Argument(help="The games. [all that have an engine]")] = None,
    out: Annotated[Path, typer.Option(help="The folder for each game's figures.")] = Path("strategy"),
    games: Annotated[int, typer.Option(min=3, max=100_000, help="Games in each rollout.")] = 400,
) -> None:
    """Work out the figures of the strategy pages: the starter's edge, the best opening plays, and when to attack."""
    from gammonhall.bots.files import make_folder
    from gammonhall.devtools.strategy.study import as_json, study

    chosen = [*map(rules.variant, variants or ())] or [game for game in rules.VARIANTS.values() if game.has_engine]
    make_folder(out)
    for game in chosen:
        typer.echo(f"Studying {game.title}", err=True)
        path = out / f"{game.name}.json"
        path.write_bytes(as_json(study(game.name, games)))
        typer.echo(path)
