"""The `gammonhall` command. Each subcommand is a thin function in the module of its name."""

import importlib
import io
import os
import sys
from typing import NoReturn

import typer

COMMANDS = (
    "serve",
    "admin",
    "backup",
    "restore",
    "load",
    "plays",
    "replay",
    "review",
    "verify",
    "puzzles",
    "strategy",
    "duel",
    "connect",
    "train",
    "solve",
    "calibrate",
    "bench",
)
BAD_INPUT = 2


def main() -> None:
    """Bad input of any kind ends in one line on standard error, and status 2."""
    if sys.platform == "win32" and isinstance(sys.stdout, io.TextIOWrapper):
        # Output that goes to a file would be in a code page, which lacks most of the world's names.
        sys.stdout.reconfigure(encoding="utf-8")
    app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)
    app.callback(help="Play, host and study Team Gammon and Tourne-Case, backgammon and Plakoto.")(lambda: None)
    for name in COMMANDS:
        function = getattr(importlib.import_module(f"{__name__}.{name}"), name)
        if isinstance(function, typer.Typer):
            app.add_typer(function, name=name, short_help=function.info.help)
            continue
        # Left to itself, the list of commands cuts each summary off at the end of its line.
        summary = (function.__doc__ or "").partition(". ")[0].removesuffix(".") + "."
        # A position may begin with a dash, for a seat that has finished.
        app.command(name, short_help=summary, context_settings={"ignore_unknown_options": name == "plays"})(function)
    try:
        sys.exit(app(sys.argv[1:] or ["--help"], prog_name="gammonhall", standalone_mode=False))
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except typer.Abort:
        sys.exit(130)
    except OSError as error:
        _refuse(f"{error.filename}: {error.strerror}." if error.filename else str(error))
    except ValueError as error:
        _refuse(str(error))
    except typer.TyperException as error:
        _refuse(error.format_message())


def _refuse(message: str) -> NoReturn:
    print(f"gammonhall: {' '.join(message.split())}", file=sys.stderr)
    sys.exit(BAD_INPUT)
