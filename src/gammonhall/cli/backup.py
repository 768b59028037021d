"""`gammonhall backup`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from gammonhall.cli.options import Data, Database, settings_from


def backup(
    file: Annotated[Path, typer.Argument(help="Where to write it; - for standard output.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Copy the whole site into one file, while it runs. The file holds the dice of unfinished games: keep it secret."""
    from gammonhall.store.backup import back_up
    from gammonhall.store.backup_file import replacing

    url = settings_from(data=data, database=database).url
    with nullcontext(sys.stdout.buffer) if str(file) == "-" else replacing(file) as target:
        rows = back_up(url, target)
    print(f"Backed up {rows:,} rows.", file=sys.stderr)
