import asyncio
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, update

from gammonhall.store import counters, log
from gammonhall.store.database import Database, prepared
from gammonhall.store.engine import database_url, open_engine
from gammonhall.store.errors import ConflictError
from gammonhall.store.log import Append, Listing, Member
from gammonhall.store.paging import CursorError, page
from gammonhall.store.rows import ROWS_AT_ONCE
from gammonhall.store.schema.core import metadata, tables
from tests.support.client import PATIENCE

LISTING = Listing("game", "playing", False, "{}", 1.0, 1.0, False, {"ada": Member(True, False)})


@pytest.fixture
def url(database, tmp_path):
    url = database_url(database, tmp_path)
    with prepared(url):
        yield url


@pytest.fixture
def run(url):
    def running(test):
        async def with_database():
            database = Database(url)
            try:
                await test(database)
            finally:
                await database.close()

        asyncio.run(with_database())

    return running


def opening(table_id, due=None):
    return Append(table_id, 1, "opened", None, due, LISTING)


def test_the_migrations_build_exactly_todays_schema(url):
    engine = open_engine(url)
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
    engine.dispose()


def test_of_appends_to_the_same_head_one_wins_and_the_rest_of_the_batch_is_stored(run):
    async def race(database):
        await database.append([opening("a"), opening("b")])
        racing = [
            Append("a", 2, "first", "r1", None),
            Append("a", 2, "second", "r2", None),
            Append("b", 2, "b", None, None),
        ]
        outcomes = await asyncio.gather(*(database.append([append]) for append in racing), return_exceptions=True)
        assert [type(outcome) for outcome in outcomes] == [type(None), ConflictError, type(None)]
        assert await database.read(log.lines, "a", 1) == [(2, "first", "r1")]
        assert len(await database.read(log.lines, "b")) == 2

    run(race)


def test_a_batch_of_more_rows_than_one_statement_takes_is_stored_whole(run):
    names = [f"t{number:03}" for number in range(2 * ROWS_AT_ONCE + 1)]

    async def store(database):
        await database.append([opening(name, 1.0) for name in names])
        await database.append([Append(name, 2, name, None, due % 2 or None) for due, name in enumerate(names)])
        assert [await database.read(log.lines, name, 1) for name in names] == [[(2, name, None)] for name in names]
        assert sorted(await database.write(log.claim_due, 5.0, 9.0, 1000)) == names[1::2]

    run(store)


def test_work_that_keeps_arriving_does_not_put_the_commit_off(run):
    async def stream(database):
        first, later = database.append([opening("a")]), []
        patience = time.monotonic() + PATIENCE
        while not first.done() and time.monotonic() < patience:
            later.append(database._writer.submit())
            # Blocks the loop, as other work would, and lets the writer's thread run.
            time.sleep(0.001)
            await asyncio.sleep(0)
        assert first.done()
        await asyncio.gather(*later)

    run(stream)


def test_appends_and_their_work_are_stored_together_or_not_at_all(run):
    def fail(connection):
        raise KeyError

    async def attempt(database):
        await database.append([opening("a")])
        with pytest.raises(ConflictError):
            await database.append([opening("b"), opening("a")])
        with pytest.raises(KeyError):
            await database.append([opening("b")], fail)
        assert await database.read(log.lines, "b") == []

    run(attempt)


def test_a_due_table_is_claimed_once_and_comes_up_again_if_nothing_happens(run):
    async def sweep(database):
        await database.append([opening("soon", 10.0), opening("later", 99.0), opening("never")])
        assert await database.write(log.claim_due, 10.0, 15.0, 9) == ["soon"]
        assert await database.write(log.claim_due, 14.0, 19.0, 9) == []
        assert await database.write(log.claim_due, 15.0, 20.0, 9) == ["soon"]
        await database.append([Append("soon", 2, "done", None, None)])
        assert await database.write(log.claim_due, 1000.0, 1005.0, 9) == ["later"]

    run(sweep)


def test_a_counter_starts_again_with_each_window(run):
    async def count(database):
        seen = [await database.write(counters.count, "key", now, 10.0) for now in (0.0, 9.0, 10.0)]
        assert seen == [(1, 10.0), (2, 10.0), (1, 20.0)]

    run(count)


def test_pages_cover_a_list_exactly_once_even_through_ties(run):
    def ids(connection, after):
        return page(connection, select(tables.c.id), tables.c.changed, tables.c.id, after, 2)

    async def walk(database):
        await database.append([opening(name) for name in "abcde"])
        await database.write(lambda c: c.execute(update(tables).filter_by(id="b").values(changed=1798176000.123456)))
        found, after = [], None
        while after or not found:
            rows, after = await database.read(ids, after)
            found += [row.id for row in rows]
        assert found == list("bedca")
        with pytest.raises(CursorError):
            await database.read(ids, "1e999_a")

    run(walk)
