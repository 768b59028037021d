"""Servers that stop or must not start, and a database that goes away."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import psutil
import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.store.engine import SQLITE_FILE
from tests.operating.figures import figures
from tests.operating.seating import four_over
from tests.support.client import eventually, first_play
from tests.support.postgres import query
from tests.support.process import run_gammonhall


@pytest.mark.slow
def test_workers_share_their_figures_and_on_sigterm_finish_the_play_in_hand(postgres_url, make_server):
    server = make_server(database=postgres_url, workers=2)
    workers = eventually(lambda: len(heard := figures(server, "gammonhall_sockets")) == 2 and heard, patience=90)
    table, players = four_over([server])
    blocked = "SELECT 1 FROM pg_stat_activity WHERE wait_event = 'relation' AND datname = current_database()"
    with ExitStack() as stack:
        sockets = [stack.enter_context(player.socket(table)) for player in players.values()]
        eventually(lambda: sum(figures(server, "gammonhall_sockets").values()) == 4)
        stored = query(postgres_url, "SELECT count(*) FROM log")[0][0]
        eventually(lambda: sum(figures(server, "gammonhall_commands_total").values()) == stored)

        pool = stack.enter_context(ThreadPoolExecutor())
        with psycopg.connect(postgres_url) as holder:
            holder.execute("LOCK log IN SHARE MODE")
            answer = pool.submit(players["silver"].play, table)
            eventually(lambda: query(postgres_url, blocked), "the play to wait for its commit")
            server.process.terminate()
            for socket in sockets:
                with pytest.raises(ConnectionClosed, match="1012"):
                    socket.until(lambda message: False)
        assert answer.result()["turn"] > 1
    assert server.process.wait(30) == 0
    assert query(postgres_url, "SELECT count(*) FROM log") == [(stored + 1,)]
    assert not any(psutil.pid_exists(int(worker)) for worker in workers)
    assert [line for line in server.log if line["level"] == "error"] == []


def test_players_see_an_outage_and_lose_no_clock_time(own_postgres, make_site):
    site = make_site(database=own_postgres.new_database())
    site.time.freeze()
    table, players = four_over([site], clock={"initial": 1})
    silver, before = players["silver"], players["silver"].view(table)
    play = {"command_id": "once", "turn": 1, "play": first_play(before)}

    def database_is(up):
        socket.send("ping")
        return socket.until(lambda message: message["type"] == "pong")["database"] is up

    with silver.socket(table) as socket:
        socket.drain()
        own_postgres.stop()
        stopped = time.monotonic()
        eventually(lambda: database_is(False))
        assert [site.stranger.get(path).status_code for path in ("/healthz", "/readyz")] == [200, 503]
        assert list(figures(site, "gammonhall_database_up").values()) == [0]
        socket.send("play", **play)
        assert socket.until(lambda message: message["type"] == "problem")["status"] == 503

        # Long enough for the flag to fall, were the clock running.
        time.sleep(max(0, stopped + 3.2 - time.monotonic()))
        site.time.advance(3.2)
        own_postgres.start()
        eventually(lambda: database_is(True))
        view = silver.view(table)
        assert (view["result"], view["clocks"], view["dice"]) == (None, before["clocks"], before["dice"])
        socket.send("play", **play)
        assert socket.until(lambda message: message["type"] in ("ack", "problem"))["type"] == "ack"


def test_even_a_short_outage_is_given_back(postgres, postgres_url, make_site):
    site, name = make_site(database=postgres_url), postgres_url.rpartition("/")[2]
    site.time.freeze()
    table, players = four_over([site], clock={"initial": 60})
    site.time.advance(5)
    before = players["silver"].view(table)["clocks"]
    # Just after a sign of life, so that the gap is no longer than the outage.
    last = query(postgres_url, "SELECT at FROM pulse")
    eventually(lambda: query(postgres_url, "SELECT at FROM pulse") != last)
    query(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
    query(postgres.url(), "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s", name)
    eventually(lambda: not site.core.heartbeat.is_up)
    site.time.advance(0.5)
    query(postgres.url(), f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")
    eventually(lambda: site.core.heartbeat.is_up)
    assert before["top"] < 60
    assert players["silver"].view(table)["clocks"]["top"] >= before["top"]


def test_a_second_server_on_one_sqlite_folder_is_refused(site):
    second = run_gammonhall("serve", "--port", 0, "--data", site.settings.data)
    assert second.returncode == 2
    assert second.stderr.startswith(f"gammonhall: A server is already using {site.settings.data}.")
    assert site.guest().id


def test_a_database_from_a_newer_release_is_refused_untouched(site):
    site.guest()
    site.stop()
    file = site.settings.data / SQLITE_FILE
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    before = file.read_bytes()
    refused = run_gammonhall("serve", "--port", 0, "--data", site.settings.data)
    assert refused.returncode == 2
    assert "from a newer release" in refused.stderr
    assert file.read_bytes() == before
