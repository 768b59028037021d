"""`gammonhall verify`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from gammonhall.rules.records.reader import read_file
from gammonhall.rules.records.verify import verify_record


def verify(
    file: Annotated[Path, typer.Argument(help="The record (.gmn) of a finished game.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Check that a game's dice are the ones its seeds give. Exits with status 1 if any are not."""
    found = verify_record(read_file(file))
    if as_json:
        typer.echo(json.dumps({"verified": not found.faults, **asdict(found)}))
    elif found.tag:
        typer.echo(f"This copy cannot be verified: its {found.tag} tag seems to have been changed or lost.")
        typer.echo(found.faults[0])
        typer.echo("Download the record again from its table. The dice are in doubt only if that copy fails too.")
    elif found.faults:
        typer.echo("\n".join(("The dice do NOT match the seeds.", *found.faults)))
    else:
        opening = "and so does the opening" if found.opening_checked else "from a position that was set up"
        typer.echo(f"All {found.rolls} rolls match the seeds, {opening}.")
        typer.echo("If you played, one of these must be the hash that you were given, with what you contributed:")
        for promised, contribution in zip(found.hashes, found.contributions, strict=True):
            typer.echo(f"  {promised}  {contribution or '(no contribution)'}")
    if found.faults:
        raise typer.Exit(1)
