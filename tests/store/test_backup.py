import gzip
import io
import json
import random
import stat
import tracemalloc
from pathlib import Path

import pytest
from sqlalchemy import MetaData, insert, select, text

from gammonhall.store import schema
from gammonhall.store.backup import back_up, restore
from gammonhall.store.backup_file import replacing
from gammonhall.store.engine import database_url, open_engine
from gammonhall.store.errors import UnusableError
from gammonhall.store.migrate import migrate
from tests.support.client import eventually
from tests.support.process import run_gammonhall

ADA = {"id": "ada", "name": "Ada", "seed": "00", "created": 1.5, "active": 2.5}


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def new_url(request, tmp_path_factory):
    postgres = request.getfixturevalue("postgres") if request.param == "postgresql" else None
    return lambda: database_url(postgres and postgres.new_database(), tmp_path_factory.mktemp("site"))


def execute(url, statement, rows=None):
    engine = open_engine(url)
    with engine.begin() as connection:
        connection.execute(statement, rows)
    engine.dispose()


def contents(url, leaving_out="seed"):
    """Every row of every table, but for the one column that a restore renews."""

    def kept(table):
        return select(*(column for column in table.c if column.name != leaving_out))

    engine, found = open_engine(url), MetaData()
    with engine.connect() as connection:
        found.reflect(connection)
        rows = {name: sorted(connection.execute(kept(table)), key=repr) for name, table in found.tables.items()}
    engine.dispose()
    return rows


def with_ada(url, revision="head"):
    engine = open_engine(url)
    migrate(engine, revision)
    engine.dispose()
    execute(url, insert(schema.core.players), ADA)
    return url


def backup_of(url):
    back_up(url, file := io.BytesIO())
    return file.getvalue()


def edited(backup, edit):
    lines = [json.loads(line) for line in gzip.decompress(backup).splitlines()]
    edit(lines)
    return gzip.compress("".join(json.dumps(line) + "\n" for line in lines).encode())


def test_a_site_moves_to_postgresql_and_back_with_every_row_and_its_games_go_on(postgres_url, make_site, tmp_path):
    first = make_site()
    table, players = first.four(clock={"initial": 600})
    players["silver"].do(table, "chat", channel="team", text='Zoë says "hi" \\ 🎲')
    before = players[players["silver"].view(table)["to_move"]].play(table)
    first.stop()
    file, home = tmp_path / "site.backup", tmp_path / "home"

    assert run_gammonhall("backup", file, "--data", first.settings.data).returncode == 0
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    assert run_gammonhall("restore", file, "--database", postgres_url).returncode == 0
    moved = database_url(postgres_url, home)
    restore(database_url(None, home), io.BytesIO(backup_of(moved)))
    assert contents(first.settings.url) == contents(moved) == contents(database_url(None, home))

    second = make_site(database=postgres_url)
    view = players["bronze"].at(second.url).view(table)
    assert (view["turns"], view["dice"]) == (before["turns"], before["dice"])
    assert view["chat"][0]["text"] == 'Zoë says "hi" \\ 🎲'
    assert players[view["to_move"]].at(second.url).play(table)["turn"] > view["turn"]


def test_a_backup_holds_every_table_of_the_schema_and_nobody_elses(new_url):
    url = with_ada(new_url())
    ours = contents(url).keys() - {"alembic_version"}
    execute(url, text("CREATE TABLE neighbours (name TEXT)"))
    lines = map(json.loads, gzip.decompress(backup_of(url)).splitlines())
    assert {line["table"] for line in lines if isinstance(line, dict) and "table" in line} == ours


def test_a_backup_is_of_one_moment_and_does_not_hold_writers_up(new_url):
    source, target = with_ada(new_url()), new_url()
    writer, written = open_engine(source), []

    class Interrupted(io.BytesIO):
        """A new player arrives, with a token, whenever the backup writes."""

        def write(self, data):
            name = f"late{len(written)}"
            with writer.begin() as connection:
                connection.execute(insert(schema.core.players), {**ADA, "id": name})
                connection.execute(insert(schema.core.tokens), {"hash": name, "player_id": name, "kind": "session"})
            written.append(name)
            return super().write(data)

    noise = [{**ADA, "id": f"p{number}", "seed": random.Random(number).randbytes(999).hex()} for number in range(100)]
    execute(source, insert(schema.core.players), noise)
    back_up(source, file := Interrupted())
    writer.dispose()
    restore(target, io.BytesIO(file.getvalue()))
    rows = contents(target)
    late = {player.id for player in rows["players"] if player.id.startswith("late")}
    assert late == {token.player_id for token in rows["tokens"]}
    assert len(late) < len(written) - 2


def test_an_older_backup_is_migrated(new_url):
    target = new_url()
    restore(target, io.BytesIO(backup_of(with_ada(new_url(), "0001"))))
    assert contents(target) == contents(with_ada(new_url()))


def test_a_restore_renews_the_secrets_that_may_have_been_revealed_since(new_url):
    backup, seeds = backup_of(with_ada(new_url())), {ADA["seed"]}
    for target in (new_url(), new_url()):
        restore(target, io.BytesIO(backup))
        seeds.add(contents(target, leaving_out=None)["players"][0].seed)
    assert [len(bytes.fromhex(seed)) for seed in seeds - {ADA["seed"]}] == [32, 32]


@pytest.mark.slow
def test_rows_are_streamed(new_url, tmp_path):
    source, file = with_ada(new_url()), tmp_path / "large"
    execute(
        source, insert(schema.core.log), [{"table_id": "t", "seq": seq, "entry": "x" * 4000} for seq in range(4000)]
    )
    tracemalloc.start()
    try:
        with replacing(file) as target:
            back_up(source, target)
        with file.open("rb") as backup:
            assert restore(new_url(), backup) == 4001
        assert tracemalloc.get_traced_memory()[1] < 10e6
    finally:
        tracemalloc.stop()


def test_a_database_that_holds_a_site_is_refused_untouched(new_url):
    url = with_ada(new_url())
    before = contents(url)
    with pytest.raises(UnusableError, match="already holds a site"):
        restore(url, io.BytesIO(backup_of(url)))
    assert contents(url) == before


def test_a_site_that_nobody_has_visited_counts_as_empty_once_its_server_has_stopped(new_url, make_site):
    backup, url = backup_of(with_ada(new_url())), new_url()
    site = make_site(**{"data": Path(url.database).parent} if url.host is None else {"database": str(url)})
    eventually(lambda: site.core.database.notices.connected)
    with pytest.raises(UnusableError, match="A server is"):
        restore(url, io.BytesIO(backup))
    site.stop()
    restore(url, io.BytesIO(backup))
    assert [player.name for player in contents(url)["players"]] == ["Ada"]


def test_a_newer_or_damaged_backup_is_refused_and_leaves_nothing(new_url):
    good, target = backup_of(with_ada(new_url())), new_url()

    def ada(lines):
        return next(line for line in lines if isinstance(line, list))

    refusals = [
        (edited(good, lambda lines: lines[0].update(gammonhall_backup=2)), "format 2, from a newer release"),
        (edited(good, lambda lines: lines[0].update(schema="9999")), "'9999', from a newer release"),
        (b"", "not a Gammonhall backup"),
        (b"SQLite format 3", "not a Gammonhall backup"),
        (gzip.compress(b"{}\n"), "not a Gammonhall backup"),
        (good[:-5], "damaged"),
        (good[:-8] + bytes(4) + good[-4:], "damaged.*CRC"),
        (edited(good, lambda lines: lines.pop()), "missing"),
        (edited(good, lambda lines: lines.remove(ada(lines))), "missing"),
        (edited(good, lambda lines: ada(lines).pop()), "damaged"),
        (edited(good, lambda lines: lines.insert(lines.index(ada(lines)), ada(lines))), "damaged"),
        (edited(good, lambda lines: lines[1].update(table="other")), "a table that its schema has not"),
    ]
    for backup, reason in refusals:
        with pytest.raises(UnusableError, match=reason):
            restore(target, io.BytesIO(backup))
        assert contents(target) == {}


def test_a_failed_backup_keeps_the_last_one_and_no_other_file_is_replaced(tmp_path):
    url, file = with_ada(database_url(None, tmp_path)), tmp_path / "site.backup"
    for _ in range(2):
        with replacing(file) as target:
            back_up(url, target)
    kept = file.read_bytes()
    with pytest.raises(UnusableError, match="no site at"), replacing(file) as target:
        back_up(database_url(None, tmp_path / "elsewhere"), target)
    with pytest.raises(UnusableError, match="not a backup"), replacing(Path(url.database)):
        pass
    assert file.read_bytes() == kept
    assert sorted(path.name for path in tmp_path.iterdir()) == ["gammonhall.sqlite3", "site.backup"]
