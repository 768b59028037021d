"""Prometheus metrics. A scrape reaches any one worker, so workers tell each other their figures."""

import asyncio
import logging
import os
import socket
import time
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from typing import Any

import psutil
from fastapi import APIRouter, FastAPI, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, Counter, Histogram, Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily

from gammonhall.app.services import Services

PERIOD = 0.5
SILENCE = 10.0
"""A worker that has said nothing for this long is no longer listed."""
BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.1, 0.25, 1.0, 5.0)

Figures = dict[str, list[Any]]
"""By family, the name, labels and value of each sample."""


class _ErrorCounter(logging.Handler):
    def __init__(self, counter: Counter) -> None:
        super().__init__(logging.ERROR)
        self._counter = counter

    def emit(self, record: logging.LogRecord) -> None:
        self._counter.inc()


class Metrics:
    def __init__(self, services: Services) -> None:
        self._core = core = services.core
        self._push = services.push
        self._process = psutil.Process()
        self._registry = registry = CollectorRegistry()
        self._lag = Histogram(
            "gammonhall_loop_lag_seconds", "How late a timer fires.", registry=registry, buckets=BUCKETS
        )
        self._write_wait = Histogram(
            "gammonhall_write_wait_seconds", "How long a write waits its turn.", registry=registry, buckets=BUCKETS
        )
        self.errors = _ErrorCounter(Counter("gammonhall_errors", "Errors logged.", registry=registry))
        # Other servers on the database are scraped on their own, and would otherwise be counted twice.
        self._server = [socket.gethostname(), os.getppid()] if core.settings.workers > 1 else None
        self._others: dict[int, tuple[float, Figures]] = {}
        core.database.notices.on("metrics", self._hear)

    async def sample(self) -> None:
        began = time.perf_counter()
        await asyncio.sleep(PERIOD)
        woken = time.perf_counter()
        self._lag.observe(max(0.0, woken - began - PERIOD))
        if self._server:
            self._core.database.notices.send("metrics", [self._server, os.getpid(), _figures(self._own())])
        self._write_wait.observe(await self._core.database.write(lambda _: time.perf_counter()) - woken)

    def collect(self) -> Iterator[Metric]:
        own = self._own()
        self._others = {pid: heard for pid, heard in self._others.items() if time.monotonic() - heard[0] < SILENCE}
        workers = {os.getpid(): _figures(own), **{pid: figures for pid, (_, figures) in self._others.items()}}
        for family in own:
            merged = Metric(family.name, family.documentation, family.type)
            for pid, figures in sorted(workers.items()):
                for name, labels, value in figures[family.name]:
                    merged.add_sample(name, {"worker": str(pid), **labels}, value)
            yield merged

    def _own(self) -> list[Metric]:
        core, gauge, counter = self._core, GaugeMetricFamily, CounterMetricFamily
        readings: list[tuple[Callable[[str, str, float], Metric], str, str, float]] = [
            (gauge, "gammonhall_sockets", "Open sockets.", core.presence.own_sockets),
            (gauge, "gammonhall_tables", "Tables held in memory.", len(core.cache)),
            (counter, "gammonhall_commands", "Commands stored.", core.runner.commands_stored),
            (counter, "gammonhall_bot_plays", "Plays and hints chosen by bots.", core.workers.plays),
            (counter, "gammonhall_bot_plays_hurried", "Those that had no time for their search.", core.workers.hurried),
            (counter, "gammonhall_notices", "Notices heard from other processes.", core.database.notices.heard),
            (gauge, "gammonhall_database_up", "Whether plays can be stored.", core.heartbeat.is_up),
            (gauge, "gammonhall_notices_up", "Whether other processes are heard.", core.database.notices.connected),
            (counter, "process_cpu_seconds", "User and system CPU time.", time.process_time()),
            (gauge, "process_resident_memory_bytes", "Resident memory.", self._process.memory_info().rss),
            (gauge, "process_start_time_seconds", "When the process started.", self._process.create_time()),
        ]
        pushes = counter("gammonhall_pushes", "Push messages, by what became of them.", labels=["outcome"])
        for outcome, number in self._push.outcomes.items():
            pushes.add_metric([outcome], number)
        plain = (kind(name, about, float(value)) for kind, name, about, value in readings)
        return [*plain, pushes, *self._registry.collect()]

    def _hear(self, _: str, data: list[Any]) -> None:
        server, pid, figures = data
        if server == self._server:
            self._others[pid] = time.monotonic(), figures


def _figures(families: list[Metric]) -> Figures:
    return {
        family.name: [sample[:3] for sample in family.samples if not sample.name.endswith("_created")]
        for family in families
    }


@asynccontextmanager
async def _measuring(app: FastAPI) -> AsyncIterator[None]:
    metrics = app.state.metrics = Metrics(app.state.services)
    app.state.services.core.tasks.every(PERIOD, metrics.sample)
    logging.getLogger().addHandler(metrics.errors)
    try:
        yield
    finally:
        logging.getLogger().removeHandler(metrics.errors)


router = APIRouter(tags=["operating"], lifespan=_measuring)


@router.get("/metrics", response_class=Response, responses={200: {"content": {"text/plain": {}}}})
async def scrape(request: Request) -> Response:
    """This server's figures, for Prometheus, with a `worker` label for each of its processes."""
    return Response(generate_latest(request.app.state.metrics), media_type=CONTENT_TYPE_LATEST)
