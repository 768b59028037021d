"""A real PostgreSQL on loopback, and the fixtures `postgres`, `postgres_url` and `own_postgres`."""

import itertools
import os
import pwd
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path

import psutil
import psycopg
import pytest

from tests.support.client import PATIENCE, eventually
from tests.support.process import free_port

USER = "gammonhall"


def binaries():
    on_path, pg_config = shutil.which("initdb"), shutil.which("pg_config")
    folders = [Path(on_path).resolve().parent] if on_path else []
    if pg_config:
        folders.append(Path(subprocess.run([pg_config, "--bindir"], capture_output=True, text=True).stdout.strip()))
    folders += sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    for folder in folders:
        if (folder / "initdb").exists() and (folder / "postgres").exists():
            return folder
    raise RuntimeError("These tests need PostgreSQL's server, which scripts/test installs (Debian: postgresql).")


class Postgres:
    """A cluster of its own, gone once it is closed. Without `durable` it survives its own crash, not the machine's."""

    def __init__(self, durable=False):
        self.port = free_port()
        self._binaries = binaries()
        self._durable = durable
        self._names = (f"site{number}" for number in itertools.count())
        self._process = None
        # Not under pytest's folder, which an unprivileged user cannot enter.
        self._folder = Path(tempfile.mkdtemp(prefix="gammonhall-postgres-"))
        self._options = {"cwd": self._folder, "stderr": subprocess.STDOUT, "stdin": subprocess.DEVNULL}
        if os.geteuid() == 0:
            # PostgreSQL refuses to run as root.
            nobody = pwd.getpwnam("nobody")
            os.chown(self._folder, nobody.pw_uid, nobody.pw_gid)
            self._options |= {"user": nobody.pw_uid, "group": nobody.pw_gid, "extra_groups": []}
        initdb = [self._binaries / "initdb", "-D", "data", "-U", USER, "-A", "trust", "-E", "UTF8", "--locale=C", "-N"]
        made = subprocess.run(initdb, stdout=subprocess.PIPE, text=True, **self._options)
        assert made.returncode == 0, made.stdout
        self.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop(crash=True)
        shutil.rmtree(self._folder, ignore_errors=True)

    def url(self, name="postgres"):
        return f"postgresql://{USER}@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty database."""
        name = next(self._names)
        query(self.url(), f"CREATE DATABASE {name}")
        return self.url(name)

    def drop(self, url):
        query(self.url(), f"DROP DATABASE {url.rpartition('/')[2]} WITH (FORCE)")

    def start(self):
        settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
            "dynamic_shared_memory_type": "mmap",
            "max_connections": 200,
            "fsync": "on" if self._durable else "off",
        }
        command = [self._binaries / "postgres", "-D", "data", *(f"--{key}={value}" for key, value in settings.items())]
        with (self._folder / "log").open("a") as log:
            self._process = subprocess.Popen(command, stdout=log, **self._options)
        eventually(self._answers, "PostgreSQL to start")

    def stop(self, crash=False):
        """After a crash, the next start has to recover from the write-ahead log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait(PATIENCE)
            self._process = None

    def restart(self, crash=False):
        self.stop(crash)
        self.start()

    def fill_disk(self):
        """Every write to a file fails from now until the next restart."""
        postmaster = psutil.Process(self._process.pid)
        for process in (postmaster, *postmaster.children()):
            # Only its own user may limit a process, and it may have ended meanwhile.
            subprocess.run(["prlimit", f"--pid={process.pid}", "--fsize=0"], stdout=subprocess.DEVNULL, **self._options)

    def _answers(self):
        assert self._process.poll() is None, (self._folder / "log").read_text()
        try:
            return query(self.url(), "SELECT 1")
        except psycopg.OperationalError:
            return False


def query(url, statement, *parameters):
    """Run one statement, and give its rows if it has any."""
    with psycopg.connect(url, autocommit=True, connect_timeout=PATIENCE) as connection:
        cursor = connection.execute(statement, parameters or None)
        return cursor.fetchall() if cursor.description else None


def cut_notices(url):
    """End the connections by which the database's servers hear of each other, and say how many there were."""
    ours = "application_name = 'gammonhall notices' AND datname = current_database()"
    return len(query(url, f"SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE {ours}"))


@pytest.fixture(scope="session")
def postgres():
    """One cluster for the whole test process. Tests must not stop it."""
    with Postgres() as cluster:
        yield cluster


@pytest.fixture
def postgres_url(postgres):
    """An empty database. Ask for it before the fixture that starts its servers, so that it outlives them."""
    url = postgres.new_database()
    yield url
    postgres.drop(url)


@pytest.fixture
def own_postgres():
    """A cluster that the test may stop and start."""
    with Postgres() as cluster:
        yield cluster
