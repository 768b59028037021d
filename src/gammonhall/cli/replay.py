"""`gammonhall replay`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

import typer

from gammonhall.rules.records.reader import read_file, read_record
from gammonhall.rules.records.record import after_cube
from gammonhall.rules.stakes import Stakes


def replay(
    file: Annotated[Path, typer.Argument(help="A record (.gmn).")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of the tidied record.")] = False,
) -> None:
    """Check a record against the rules, and print it in standard form with its last position."""
    record = read_record(read_file(file))
    position = record.positions[-1]
    if as_json:
        summary = {
            "variant": record.rules.name,
            "start": str(record.start),
            "position": str(position),
            "turns": len(record.turns),
            "result": asdict(record.result) if record.result else None,
            "tags": dict(record.tags),
        }
        stakes = after_cube(record.rules, position, record.stakes[-1], record.last_cube)
        if stakes != Stakes():
            summary["stakes"] = asdict(stakes)
        typer.echo(json.dumps(summary))
    else:
        state = "Finished" if record.result else "Unfinished"
        # As bytes, since a record is UTF-8 whatever the system's own encoding.
        typer.echo(f"{record}; {state} after turn {len(record.turns)}, in {position}".encode())
