"""`gammonhall replay`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from gammonhall.rules.records.files import OWN, GameFile, read_games
from gammonhall.rules.records.reader import read_file
from gammonhall.rules.records.record import Record, after_cube
from gammonhall.rules.stakes import Stakes


def replay(
    file: Annotated[Path, typer.Argument(help="A record (.gmn), or a match from another program (.mat, .txt).")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of the tidied record.")] = False,
) -> None:
    """Check a record against the rules, and print it in standard form with its last position."""
    read = read_games(read_file(file))
    last = read.games[-1]
    if as_json:
        typer.echo(json.dumps(_summary(last) if read.format == OWN else _match_summary(read)))
        return
    ending = f"{'Finished' if last.result else 'Unfinished'} after turn {len(last.turns)}, in {last.positions[-1]}"
    if read.format != OWN:
        ending = f"Score {'-'.join(map(str, read.score))}. Last game: {ending}"
    # As bytes, since a record is UTF-8 whatever the system's own encoding.
    typer.echo(f"{read}; {ending}".encode())


def _summary(record: Record) -> dict[str, Any]:
    position = record.positions[-1]
    summary = {
        "variant": record.rules.name,
        "start": str(record.start),
        "position": str(position),
        "turns": len(record.turns),
        "result": asdict(record.result) if record.result else None,
        "tags": dict(record.tags),
    }
    stakes = after_cube(record.rules, position, record.stakes[-1], record.last_cube)
    return summary if stakes == Stakes() else summary | {"stakes": asdict(stakes)}


def _match_summary(read: GameFile) -> dict[str, Any]:
    summary = read.summary([_summary(game) for game in read.games])
    return summary | {
        "position": str(read.games[-1].positions[-1]),
        "turns": sum(len(game.turns) for game in read.games),
    }
