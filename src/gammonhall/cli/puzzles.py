"""`gammonhall puzzles`."""

from itertools import islice
from pathlib import Path
from typing import Annotated

import typer

from gammonhall import rules
from gammonhall.cli.options import Data, Database, settings_from


def puzzles(
    variant: Annotated[str, typer.Argument(help="The game.")],
    count: Annotated[int, typer.Option(min=1, max=5000, help="How many to make.")] = 200,
    seed: Annotated[int | None, typer.Option(help="The same seed and engine make the same puzzles.")] = None,
    out: Annotated[Path | None, typer.Option(metavar="DIR", help="Write a file there, and add none to a site.")] = None,
    data: Data = None,
    database: Database = None,
) -> None:
    """Make puzzles from the bots' own games, and add them to a site. The site may be running."""
    import secrets

    from rich.console import Console
    from rich.progress import track

    from gammonhall.bots.files import make_folder
    from gammonhall.bots.registry import maker
    from gammonhall.devtools.puzzles import found
    from gammonhall.features.coach import rated, stock
    from gammonhall.store.database import check_current, explained
    from gammonhall.store.engine import open_engine, writing

    game, url = rules.variant(variant), settings_from(data=data, database=database).url
    maker(game)
    if out:
        make_folder(out)
    else:
        check_current(url)
    making = islice(found(game.name, secrets.randbits(32) if seed is None else seed), count)
    made = list(track(making, "Playing", count, console=Console(stderr=True), transient=True))
    if out:
        stock.write(file := out / f"{game.name}.jsonl", made)
        typer.echo(f"Wrote {file}")
        return
    engine = open_engine(url)
    try:
        with explained(url), engine.connect() as connection, writing(connection).begin():
            rated.add(connection, made)
    finally:
        engine.dispose()
    typer.echo(f"Puzzles added to the site: {count:,}.")
