"""Real `gammonhall` processes, and the fixture `make_server`."""

import json
import os
import random
import resource
import signal
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path

import httpx
import pytest

from tests.support.client import PATIENCE, Client, eventually, http_client

GAMMONHALL = str(Path(sys.executable).with_name("gammonhall"))
QUICK = {"bot_pause": 0, "no_rate_limits": True, "analysis_backlog": 0}
"""The settings of a test's site, unless it gives others."""


def free_port():
    """Below the range that the system hands out, so that it is still free when its server starts again."""
    while True:
        with socket.socket() as probe, suppress(OSError):
            probe.bind(("127.0.0.1", random.SystemRandom().randrange(10000, 32000)))
            return probe.getsockname()[1]


def environment():
    return {name: value for name, value in os.environ.items() if not name.startswith(("GAMMONHALL_", "OPENBLAS_"))}


def run_gammonhall(*arguments, patience=4 * PATIENCE):
    command = [GAMMONHALL, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=patience, env=environment())


class Server:
    """`gammonhall serve` with its flags as keywords. It keeps its port, its data and its output over restarts."""

    def __init__(self, folder, wait=True, **flags):
        folder.mkdir(parents=True, exist_ok=True)
        self.flags = {"port": free_port(), "data": folder / "data", **QUICK, **flags}
        self.port = self.flags["port"]
        self.url = f"http://127.0.0.1:{self.port}"
        self.http = http_client()
        self.stranger = Client(self.url, self.http)
        self.process = None
        self._output = folder / "output"
        self.start(wait)

    def guest(self, name="Ada"):
        return self.stranger.guest(name)

    def start(self, wait=True):
        command = [GAMMONHALL, "serve"]
        for name, value in self.flags.items():
            if value is not None and value is not False:
                command.append(f"--{name.replace('_', '-')}" + ("" if value is True else f"={value}"))
        with self._output.open("a") as output:
            self.process = subprocess.Popen(
                command, stdin=subprocess.DEVNULL, stdout=output, stderr=output, env=environment(), process_group=0
            )
        if wait:
            self.wait_until_ready()

    def wait_until_ready(self):
        def ready():
            assert self.process.poll() is None, f"the server has ended:\n{self.output}"
            with suppress(httpx.TransportError):
                return self.stranger.get("/readyz").is_success

        eventually(ready, "the server to be ready", 2 * PATIENCE)

    def stop(self):
        """SIGTERM; gives the exit status."""
        self.process.terminate()
        return self.process.wait(PATIENCE)

    def kill(self):
        """`kill -9` for the server and every process that it has started."""
        if self.process.returncode is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait(PATIENCE)

    @contextmanager
    def full_disk(self):
        """Every write to a file fails meanwhile."""
        before = resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, (0, before[1]))
        yield
        resource.prlimit(self.process.pid, resource.RLIMIT_FSIZE, before)

    def close(self):
        self.kill()
        self.http.close()

    @property
    def output(self):
        return self._output.read_text()

    @property
    def log(self):
        return [json.loads(line) for line in self.output.split("\n")[:-1] if line.startswith("{")]

    @property
    def faults(self):
        """The exceptions that it has logged."""
        return [line for line in self.log if "traceback" in line]


@pytest.fixture
def make_server(tmp_path):
    """Starts servers, ends them after the test, and fails it if one logged a fault of its own."""
    servers = []

    def make(wait=True, **flags):
        servers.append(Server(tmp_path / f"server{len(servers)}", wait=False, **flags))
        if wait:
            servers[-1].wait_until_ready()
        return servers[-1]

    yield make
    for server in servers:
        server.close()
    assert [fault for server in servers for fault in server.faults] == []
