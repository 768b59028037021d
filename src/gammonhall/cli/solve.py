"""`gammonhall solve`."""

from pathlib import Path
from typing import Annotated

import typer

from gammonhall import rules


def solve(
    variant: Annotated[str, typer.Argument(help="The game. Of one that is too large, only the races are solved.")],
    out: Annotated[Path, typer.Option(help="The folder to write the table to.")] = Path(),
    matches: Annotated[bool, typer.Option("--matches", help="The match equity table, for play with the cube.")] = False,
) -> None:
    """Work out, from the rules and the bots' own play, a table that the bots look up."""
    from gammonhall.bots.files import make_folder
    from gammonhall.bots.registry import maker

    game = rules.variant(variant)
    solver = (matches and maker(game).solve_matches) or maker(game).solve
    if solver is None:
        raise ValueError(f"The bots of {game.title} look up no table that is worked out here.")
    make_folder(out)
    typer.echo(f"Wrote {solver(game, out)}")
