"""The options that say which site a command is for."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

if TYPE_CHECKING:
    from gammonhall.runtime.settings import Settings

Data = Annotated[Path | None, typer.Option(metavar="DIR", help="Folder of the SQLite database. [gammonhall-data]")]
Database = Annotated[str | None, typer.Option(metavar="URL", help="A postgresql:// database, instead of SQLite.")]


def settings_from(**flags: Any) -> "Settings":
    """Flags that were given win over GAMMONHALL_* variables."""
    from pydantic import ValidationError

    from gammonhall.runtime.settings import Settings
    from gammonhall.web.http.validation import describe

    try:
        return Settings(**{name: value for name, value in flags.items() if value is not None})
    except ValidationError as error:
        fault = error.errors()[0]
        flag = f"--{fault['loc'][0]}".replace("_", "-") if fault["loc"] else "The options"
        raise ValueError(describe(fault, flag)) from None
