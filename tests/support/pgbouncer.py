"""The real PgBouncer on loopback, in front of one database."""

import os
import shutil
import subprocess
from contextlib import contextmanager, suppress

import psycopg
from sqlalchemy import make_url

from tests.support.client import PATIENCE, eventually
from tests.support.postgres import query
from tests.support.process import free_port


@contextmanager
def pgbouncer(database, mode, folder):
    """Gives the URL that leads through it."""
    program = shutil.which("pgbouncer", path=os.environ["PATH"] + ":/usr/sbin")
    assert program, "This test needs PgBouncer, which scripts/test --all installs (Debian: pgbouncer)."
    url, port = make_url(database), free_port()
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n{url.database} = host={url.host} port={url.port} user={url.username}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = {mode}\n"
    )
    pooled = url.set(port=port).render_as_string()

    def answers():
        assert process.poll() is None, "PgBouncer has ended"
        with suppress(psycopg.OperationalError):
            return query(pooled, "SELECT 1")

    # It refuses to run as root.
    user = ["--user=nobody"] if os.geteuid() == 0 else []
    process = subprocess.Popen([program, *user, folder / "pgbouncer.ini"], stdin=subprocess.DEVNULL)
    try:
        eventually(answers, "PgBouncer to start")
        yield pooled
    finally:
        process.kill()
        process.wait(PATIENCE)
