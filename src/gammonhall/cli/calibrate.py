"""`gammonhall calibrate`."""

from pathlib import Path
from typing import Annotated

import typer


def calibrate(
    variant: Annotated[str, typer.Argument(help="The game.")],
    out: Annotated[Path, typer.Option(help="The folder to write into; the site reads analysis/levels.")] = Path(),
    decisions: Annotated[int, typer.Option(min=1, max=1_000_000, help="At each level.")] = 3000,
) -> None:
    """Measure the error rates of a game's five levels, against which players are graded."""
    import msgspec

    from gammonhall.bots.files import make_folder
    from gammonhall.devtools.bench.coach import error_rates

    make_folder(out)
    levels = error_rates(variant, decisions)
    (out / f"{variant}.json").write_bytes(msgspec.json.encode(levels) + b"\n")
    for which, rates in ("first pass", levels.first), ("second pass", levels.final):
        typer.echo(f"{variant}, {which}, levels 1 to 5: {', '.join(f'{1000 * rate:.1f}' for rate in rates)}")
