"""Bots and analysis run on a thread of the test's own process, unhurried, unless a test asks for `real_workers`."""

import asyncio
from contextlib import suppress

import psutil
import pytest

from gammonhall.runtime import workers
from gammonhall.runtime.workers import pool
from gammonhall.runtime.workers.process import WorkerProcess

REAL_PATIENCE = workers.PATIENCE


class WorkerThread:
    def __init__(self, priority):
        pass

    async def call(self, function):
        return await asyncio.to_thread(function)

    def stop(self):
        pass


@pytest.fixture(scope="session", autouse=True)
def workers_in_this_process():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(pool, "WorkerProcess", WorkerThread)
        patch.setattr(workers, "PATIENCE", 3600)
        yield


@pytest.fixture
def real_workers(monkeypatch):
    monkeypatch.setattr(pool, "WorkerProcess", WorkerProcess)
    monkeypatch.setattr(workers, "PATIENCE", REAL_PATIENCE)


def workers_of(server):
    """A process's children, without the one that Python keeps for tidying up after the others."""
    found = []
    for child in server.children():
        with suppress(psutil.NoSuchProcess):
            found += [child] if "--multiprocessing-fork" in child.cmdline() else []
    return found


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True
