"""`gammonhall restore`."""

import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Annotated

import typer

from gammonhall.cli.options import Data, Database, settings_from


def restore(
    file: Annotated[Path, typer.Argument(help="A file from `gammonhall backup`; - for standard input.")],
    data: Data = None,
    database: Database = None,
) -> None:
    """Put a backup into an empty database. This also moves a site between SQLite and PostgreSQL."""
    from gammonhall.store import backup

    url = settings_from(data=data, database=database).url
    with nullcontext(sys.stdin.buffer) if str(file) == "-" else file.open("rb") as source:
        rows = backup.restore(url, source)
    print(f"Restored {rows:,} rows.", file=sys.stderr)
