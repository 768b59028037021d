"""The servers that a run plays against."""

import os
import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from gammonhall.devtools.load.client import PATIENCE, LoadError, fetch
from gammonhall.devtools.load.meters import Meter, Usage, metrics_meter, postgresql_meter, process_meter
from gammonhall.store.engine import database_url


@dataclass(frozen=True, slots=True)
class Server:
    url: str
    meter: Meter
    database_meter: Meter = Usage


@dataclass(frozen=True, slots=True)
class Site:
    """The one at `url`, or else a new one for each run."""

    url: str | None = None
    database: str | None = None
    workers: int = 1

    def __post_init__(self) -> None:
        if self.url and (self.database or self.workers > 1):
            raise LoadError("--database and --workers are for a server that the run starts; leave out the URL.")
        if self.url and not re.fullmatch(r"https?://[\w.:\[\]-]+(/[\w.~-]*)*", self.url, re.ASCII):
            raise LoadError("The URL must look like http://127.0.0.1:8000 or https://example.org/games.")
        if self.workers > 1 and not self.database:
            raise LoadError("Several workers need PostgreSQL: give --database.")

    @contextmanager
    def running(self) -> Iterator[Server]:
        if self.url:
            url = self.url.rstrip("/")
            fetch(f"{url}/readyz")
            yield Server(url, metrics_meter(url))
            return
        with tempfile.TemporaryDirectory(prefix="gammonhall-load-") as data:
            database_meter = postgresql_meter(database_url(self.database, Path(data))) if self.database else Usage
            flags = ["--port=0", f"--data={data}", f"--workers={self.workers}", "--no-rate-limits"]
            # A server analyses finished games with the time that it has to spare, which is no part of a play's cost.
            flags.append("--analysis-backlog=0")
            with _started(["gammonhall", "serve", *flags], GAMMONHALL_DATABASE=self.database or "") as server:
                fetch(f"{server.url}/readyz")
                yield Server(server.url, server.meter, database_meter)


@contextmanager
def relay() -> Iterator[Server]:
    with _started(["gammonhall.devtools.load.relay"]) as server:
        yield server


@contextmanager
def _started(arguments: list[str], **variables: str) -> Iterator[Server]:
    # An operator's own variables name the real site's database, which a run must not fill with its games.
    environment = {name: value for name, value in os.environ.items() if not name.upper().startswith("GAMMONHALL_")}
    command = [sys.executable, "-P", "-m", *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=environment | variables) as process:
        try:
            address = re.search(r"http://\S+(?=/)", process.stdout.readline() if process.stdout else "")
            if address is None:
                raise LoadError("The server did not start.")
            yield Server(address[0], process_meter(process.pid))
        finally:
            process.terminate()
            try:
                process.wait(PATIENCE)
            except subprocess.TimeoutExpired:
                process.kill()
