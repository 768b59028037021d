"""Databases as hosts really set them up: behind a pooler, in an old encoding, on a full disk."""

import io
import resource
import subprocess

import pytest

from gammonhall.store.backup import back_up, restore
from gammonhall.store.database import prepared
from gammonhall.store.engine import database_url, open_engine
from gammonhall.store.errors import UnusableError
from gammonhall.store.migrate import migrate
from tests.support.client import PATIENCE, eventually
from tests.support.pgbouncer import pgbouncer
from tests.support.postgres import query
from tests.support.process import GAMMONHALL, run_gammonhall


def setting(url, statement):
    engine = open_engine(url)
    with engine.connect() as connection:
        value = connection.exec_driver_sql(statement).scalar()
    engine.dispose()
    return value


@pytest.mark.slow
def test_two_servers_share_a_game_through_pgbouncer_in_session_mode(postgres_url, make_site, tmp_path):
    with pgbouncer(postgres_url, "session", tmp_path) as url:
        here, there = make_site(database=url), make_site(database=url)
        eventually(lambda: here.core.database.notices.connected and there.core.database.notices.connected)
        ada = here.guest()
        table = ada.open("team-gammon", "me me me me")
        with ada.at(there.url).socket(table) as socket:
            # More than five, after which the driver prepares its statements.
            for _ in range(8):
                turn = ada.play(table)["turn"]
            socket.until(lambda message: message.get("turn") == turn)
        assert setting(here.settings.url, "SHOW idle_in_transaction_session_timeout") == "10s"
        here.stop()
        there.stop()


@pytest.mark.slow
def test_pgbouncer_in_transaction_mode_is_refused_in_one_line(postgres_url, tmp_path):
    with pgbouncer(postgres_url, "transaction", tmp_path) as url:
        refused = run_gammonhall("serve", "--port=0", "--database", url)
    [line] = refused.stderr.splitlines()
    assert refused.returncode == 2
    assert "pool_mode = session" in line
    assert query(postgres_url, "SELECT * FROM pg_tables WHERE schemaname = 'public'") == []


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_a_database_that_is_not_utf8_is_refused_but_its_site_can_be_moved_out(postgres, encoding, tmp_path):
    query(postgres.url(), f"CREATE DATABASE {encoding.lower()} ENCODING '{encoding}' TEMPLATE template0")
    url, file = database_url(postgres.url(encoding.lower()), tmp_path), io.BytesIO()
    with pytest.raises(UnusableError, match=f"encoding is {encoding}, .* UTF8"), prepared(url):
        pass
    engine = open_engine(url)
    migrate(engine, "0003")
    with engine.begin() as connection:
        connection.exec_driver_sql("INSERT INTO players VALUES ('1', 'Zoé', '', 0, 0)")
    engine.dispose()
    back_up(url, file)
    restore(moved := database_url(None, tmp_path), io.BytesIO(file.getvalue()))
    assert setting(moved, "SELECT name FROM players") == "Zoé"
    with pytest.raises(UnusableError, match="encoding"):
        restore(url, io.BytesIO(file.getvalue()))


def test_sqlite_flushes_the_drives_own_cache(tmp_path):
    url = database_url(None, tmp_path)
    assert (setting(url, "PRAGMA synchronous"), setting(url, "PRAGMA fullfsync")) == (2, 1)


@pytest.mark.parametrize("command", [["serve", "--port=0"], ["backup", "-"]], ids=["serve", "backup"])
def test_a_full_disk_is_named(command, tmp_path):
    with prepared(database_url(None, tmp_path)):
        pass
    refused = subprocess.run(
        [GAMMONHALL, *command, "--data", tmp_path],
        capture_output=True,
        timeout=PATIENCE,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)),
    )
    [line] = refused.stderr.decode().splitlines()
    assert refused.returncode == 2
    assert "disk is full" in line
