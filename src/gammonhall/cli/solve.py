"""`gammonhall solve`."""

from pathlib import Path
from typing import Annotated

import typer

from gammonhall import rules


def solve(
    variant: Annotated[str, typer.Argument(help="The game. Of team-gammon, the races are solved.")],
    out: Annotated[Path, typer.Option(help="The folder to write the table to.")] = Path(),
) -> None:
    """Work out, from the rules alone, a table that the bots look up."""
    from gammonhall.bots.files import make_folder, save_arrays

    game = rules.variant(variant)
    make_folder(out)
    if variant == "team-gammon":
        from gammonhall.bots.team import race
        from gammonhall.bots.team.kernel.race_table import solve_races

        path = out / race.FILE.name
        save_arrays(path, solve_races()._asdict())
    else:
        from gammonhall.bots.tourne.solution import Solution

        path = Solution.work_out(game).save(out)
    typer.echo(f"Wrote {path}")
