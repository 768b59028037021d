"""Reading what a server has used: from the system if it runs here, and otherwise from its /metrics."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import psutil
from prometheus_client.parser import text_string_to_metric_families
from sqlalchemy import URL

from gammonhall.devtools.load.client import LoadError, fetch
from gammonhall.runtime.settings import is_loopback
from gammonhall.store.database import explained
from gammonhall.store.engine import open_engine


class Usage(NamedTuple):
    cpu: float = 0.0
    """Seconds, user and system, of all threads."""
    memory: float = 0.0
    """Resident bytes."""


Meter = Callable[[], Usage]
"""One that has nothing to read gives zeros."""


def process_meter(pid: int) -> Meter:
    """A process and all that it has started."""
    root = psutil.Process(pid)

    def read() -> Usage:
        cpu = memory = 0.0
        for process in (root, *root.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                cpu += sum(process.cpu_times()[:4])
                memory += process.memory_info().rss
        return Usage(cpu, memory)

    return read


def metrics_meter(url: str) -> Meter:
    def read() -> Usage:
        families = text_string_to_metric_families(fetch(f"{url}/metrics").decode())
        samples = [sample for family in families for sample in family.samples]
        names = ("process_cpu_seconds_total", "process_resident_memory_bytes")
        return Usage(*(sum(sample.value for sample in samples if sample.name == name) for name in names))

    try:
        read()
    except LoadError:
        return Usage
    return read


def postgresql_meter(url: URL) -> Meter:
    """The whole cluster, if it runs on this machine."""
    engine = open_engine(url)
    try:
        with explained(url), engine.connect() as connection, suppress(psutil.Error):
            if is_loopback(url.host or "localhost"):
                backend = psutil.Process(connection.exec_driver_sql("SELECT pg_backend_pid()").scalar_one())
                if backend.name().startswith("postgres"):
                    return process_meter(backend.ppid())
    finally:
        engine.dispose()
    return Usage
