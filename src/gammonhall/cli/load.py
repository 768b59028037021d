"""`gammonhall load`."""

import asyncio
import sys
from typing import Annotated

import typer


def load(
    url: Annotated[str | None, typer.Argument(help="A server of yours with --no-rate-limits. [a new one]")] = None,
    tables: Annotated[int, typer.Option(min=1, max=15_000, help="Four sockets each.")] = 50,
    pace: Annotated[float, typer.Option(min=0, max=60, help="Seconds between a table's plays; 0 is flat out.")] = 0,
    seconds: Annotated[float, typer.Option(min=0.1, max=3600, help="How long each run plays.")] = 20,
    browsers: Annotated[bool, typer.Option("--browsers", help="Use the sockets as pages do.")] = False,
    sketches: Annotated[bool, typer.Option("--sketches", help="Also show a partner each step of a play.")] = False,
    database: Annotated[
        str | None, typer.Option(metavar="URL", help="A scratch postgresql:// database; the games stay in it.")
    ] = None,
    workers: Annotated[int, typer.Option(min=1, max=256, help="The new server's processes.")] = 1,
    targets: Annotated[
        bool, typer.Option("--targets", help="Run every speed target instead; the status is 1 if one is missed.")
    ] = False,
) -> None:
    """Play four-player games over sockets, and report their cost beside a bare relay's."""
    from gammonhall.app.server import allow_many_sockets
    from gammonhall.devtools.load.report import report
    from gammonhall.devtools.load.runs import Plan, measure
    from gammonhall.devtools.load.servers import Site
    from gammonhall.devtools.load.targets import check_targets

    if sys.platform == "win32":
        run = asyncio.run
    else:
        from uvloop import run

    if not seconds >= pace >= 0:
        raise ValueError("--seconds must be at least the --pace, so that every table makes a play.")
    if targets and url:
        raise ValueError("--targets starts a new server for each of its runs; leave out the URL.")
    if targets and sketches:
        raise ValueError("No target is set for runs with --sketches; leave out one of the two.")
    site = Site(url, database, workers)
    allow_many_sockets()
    if not targets:
        print(report(run(measure(site, Plan(tables, seconds, pace, browsers, sketches=sketches)))))
        return
    checked = run(check_targets(site, seconds, browsers, lambda text: print(text, flush=True)))
    print(*checked, sep="\n")
    if not all(target.is_met for target in checked):
        raise typer.Exit(1)
