"""What must hold although no process has a table to itself."""

import signal
from contextlib import ExitStack

import psycopg
import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.rules.records.reader import read_record
from gammonhall.runtime import rate_limits
from gammonhall.store.engine import MIGRATION_LOCK
from gammonhall.table import events
from tests.operating.figures import figures, hear_each_other
from tests.operating.seating import four_over
from tests.support.client import eventually
from tests.support.postgres import cut_notices, query


def logged(server, table, kind):
    rows = query(server.flags["database"], "SELECT entry FROM log WHERE table_id = %s ORDER BY seq", table)
    return [event for (entry,) in rows for event in events.decode(entry).events if isinstance(event, kind)]


@pytest.mark.slow
def test_processes_that_start_together_migrate_once(postgres_url, make_server):
    waiting = """SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'advisory' AND datname = current_database()"""
    with psycopg.connect(postgres_url) as holder:
        holder.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
        servers = [make_server(wait=False, database=postgres_url) for _ in range(2)]
        eventually(lambda: query(postgres_url, waiting) == [(2,)], "both to be about to migrate", 90)
    for server in servers:
        server.wait_until_ready()
    assert len(query(postgres_url, "SELECT * FROM alembic_version")) == 1
    assert servers[0].guest("Ada").at(servers[1].url).get("/api/me").json()["name"] == "Ada"


def test_each_flag_falls_once(pair):
    tables = []
    with ExitStack() as sockets:
        for host, guest in (pair, pair[::-1]) * 3:
            ada, bo = host.guest(), guest.guest("Bo")
            table = ada.open("tourne-case", "me open", clock={"initial": 1})["id"]
            tables.append((table, [sockets.enter_context(player.socket(table)) for player in (ada, bo)]))
            bo.do(table, "join", seat="black")
            # Storing this gives the other process an alarm for the same flag.
            ada.do(table, "chat", channel="table", text="Good luck")
        for _, watchers in tables:
            for socket in watchers:
                assert socket.until(lambda message: message.get("result"))["result"]["reason"] == "time"
        assert [len(logged(pair[0], table, events.Ended)) for table, _ in tables] == [1] * 6


def test_each_bot_turn_is_played_once(pair):
    """Both processes are set thinking about the same turn, by chat that each stores just after the play."""
    ada = pair[0].guest()
    view = ada.open("tourne-case", "me bot:1")
    for _ in range(5):
        view = ada.wait_for(view, lambda view: view["you"]["moving"] or view["result"])
        if not view["result"]:
            ada.play(view)
            ada.at(pair[1].url).do(view, "chat", channel="table", text="Your turn")
    view = ada.wait_for(view, lambda view: view["you"]["moving"] or view["result"])
    played = logged(pair[0], view["id"], events.Played)
    record = read_record(ada.get(f"/api/tables/{view['id']}/record").text)
    assert len(played) == len(record.turns) >= 6
    assert all(event.by is None for event, turn in zip(played, view["turns"], strict=True) if turn["mover"] == "black")


def test_presence_arrows_and_unsent_steps_reach_a_partner_on_another_process(pair):
    table, players = four_over(pair)
    sketch = {"marks": [["24", "20"]], "turn": 1, "draft": "24/20"}
    with players["silver"].socket(table) as silver, players["gold"].socket(table) as gold:
        silver.drain()
        silver.send("sketch", **sketch)
        with players["bronze"].socket(table) as bronze:
            assert bronze.until(lambda message: message.get("sketches"))["sketches"] == [{"seat": "silver", **sketch}]
            silver.until(lambda message: message.get("presence", {}).get("bronze"))
            bronze.send("sketch", marks=[["18", "18"]], turn=1)
            assert silver.until(lambda message: message.get("sketches"))["sketches"][0]["marks"] == [["18", "18"]]
        silver.until(lambda message: message.get("presence", {}).get("bronze") is False)
        assert not any(message.get("sketches") for message in gold.drain())


def test_a_process_that_missed_notices_catches_up_from_the_log(pair):
    table, players = four_over(pair)
    with players["bronze"].socket(table) as bronze:
        bronze.drain()
        assert cut_notices(pair[0].flags["database"])
        view = players["silver"].play(table)
        assert bronze.until(lambda message: "position" in message)["position"] == view["position"]
    hear_each_other(pair)


def test_a_rate_limit_counts_what_went_through_any_process(pair):
    ada, address = pair[0].guest(), {"X-Forwarded-For": "192.0.2.1"}
    answers = [
        ada.at(pair[number % 2].url).request("POST", "/api/me/link", address, json={}).status_code
        for number in range(rate_limits.LINKS.most + 2)
    ]
    assert answers == [200] * rate_limits.LINKS.most + [429, 429]


def test_a_players_sockets_are_counted_over_all_processes(pair):
    table, players = four_over(pair)
    ada, bo = players["silver"], players["bronze"]
    with ExitStack() as sockets:
        for _ in range(rate_limits.MAX_SOCKETS_PER_PLAYER):
            sockets.enter_context(ada.socket(table)).next()
        # Notices keep their order, so once this has crossed, so have the twenty before it.
        sockets.enter_context(players["pearl"].socket(table)).next()
        bo.wait_for(table, lambda view: view["presence"]["pearl"])
        with pytest.raises(ConnectionClosed, match="4429"):
            sockets.enter_context(ada.at(bo.url).socket(table)).next()


def test_separate_servers_each_report_only_themselves(pair):
    for server in pair:
        assert list(figures(server, "process_cpu_seconds_total")) == [str(server.process.pid)]


@pytest.mark.slow
def test_a_server_that_is_frozen_within_a_transaction_does_not_stop_the_others(pair):
    frozen, other = pair
    url, (table, players) = other.flags["database"], four_over([other])
    waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock' AND datname = current_database()"
    try:
        with psycopg.connect(url) as holder:
            holder.execute("SELECT * FROM pulse FOR UPDATE")
            eventually(lambda: query(url, waiting) == [(2,)], "both to be about to take the row")
            frozen.process.send_signal(signal.SIGSTOP)
        idle = "SELECT 1 FROM pg_stat_activity WHERE state = 'idle in transaction' AND datname = current_database()"
        eventually(lambda: query(url, waiting) == [(1,)] and query(url, idle), "the frozen one to hold it")
        assert players["silver"].play(table)["turn"] > 1
    finally:
        frozen.process.send_signal(signal.SIGCONT)
    frozen.wait_until_ready()
    hear_each_other(pair)
