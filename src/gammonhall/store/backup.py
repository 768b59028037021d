"""Copying a whole site out of its database, and into an empty one of either kind."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import IO, Any

import msgspec
from sqlalchemy import URL, Connection, MetaData, Table, create_engine, func, insert, inspect, select, text
from sqlalchemy.exc import DataError, IntegrityError

from gammonhall.store.backup_file import FORMAT, End, Header, Heading, Line, damaged, read_lines, write_lines
from gammonhall.store.database import exclusive, explained
from gammonhall.store.engine import MIGRATION_LOCK, hold, open_engine, writing
from gammonhall.store.errors import UnusableError
from gammonhall.store.fitness import check_fit
from gammonhall.store.migrate import known_revision, revisions, upgrade

BATCH = 500
HOUSEKEEPING = {"pulse", "outages", "counters", "operator_links", "puzzles"}
"""What a server writes even if nobody ever plays. A database with no more than this counts as empty."""

_SERVERS = text(
    "SELECT count(*) FROM pg_stat_activity "
    "WHERE application_name = 'gammonhall notices' AND datname = current_database()"
)


def back_up(url: URL, file: IO[bytes]) -> int:
    """Everything as of one moment, without holding up a running server. Gives the number of rows."""
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise UnusableError(f"There is no site at {url.database}. Say where it is with --data or --database.")
    end = End(0)
    with _connected(url) as connection:
        if connection.dialect.name == "postgresql":
            connection.execution_options(isolation_level="REPEATABLE READ", postgresql_readonly=True)
        write_lines(file, _dump(connection, end))
    return end.rows


def restore(url: URL, file: IO[bytes]) -> int:
    """All or nothing. The rows go into the schema that they came from, which is then migrated to this release's."""
    header, lines = read_lines(file)
    names = _table_names(header.schema)
    with exclusive(url), _connected(url) as connection, writing(connection).begin():
        check_fit(connection.engine)
        _make_way(connection)
        upgrade(connection, header.schema)
        tables = _tables(connection, names)
        try:
            rows = _load(connection, {table.name: table for table in tables}, lines)
        except (msgspec.ValidationError, DataError, IntegrityError) as error:
            raise damaged(str(error).splitlines()[0]) from None
        if connection.dialect.name == "postgresql":
            _continue_numbering(connection, tables)
        upgrade(connection, "head")
        _renew_secrets(connection)
    return rows


def _renew_secrets(connection: Connection) -> None:
    """A secret that was unused at the backup may have served a game since, and been revealed at its end."""
    fresh = {
        "sqlite": "lower(hex(randomblob(32)))",
        "postgresql": "encode(sha256(uuid_send(gen_random_uuid()) || uuid_send(gen_random_uuid())), 'hex')",
    }
    connection.execute(text(f"UPDATE players SET seed = {fresh[connection.dialect.name]}"))
    connection.execute(text("DELETE FROM seeks"))


@contextmanager
def _connected(url: URL) -> Iterator[Connection]:
    engine = open_engine(url)
    try:
        with explained(url), engine.connect() as connection:
            if connection.dialect.name == "postgresql":
                # The file may be at the other end of a slow pipe.
                connection.execute(text("SET idle_in_transaction_session_timeout = 0"))
                connection.commit()
            yield connection
    finally:
        engine.dispose()


def _dump(connection: Connection, end: End) -> Iterator[Header | Line]:
    revision = known_revision(connection)
    if revision is None:
        raise UnusableError("That database holds no Gammonhall site.")
    yield Header(FORMAT, revision, time.time())
    for table in _tables(connection, _table_names(revision)):
        yield Heading(str(table.name), [str(column.name) for column in table.columns])
        with connection.execute(select(table), execution_options={"yield_per": BATCH}) as rows:
            for row in rows:
                end.rows += 1
                yield list(row)
    yield end


def _load(connection: Connection, unseen: dict[str, Table], lines: Iterator[Line]) -> int:
    rows, line = 0, next(lines, None)
    while isinstance(line, Heading):
        table, columns = unseen.pop(line.table, None), line.columns
        if table is None or sorted(columns) != sorted(table.columns.keys()):
            raise damaged("it has a table that its schema has not")
        shape = tuple[*(table.c[name].type.python_type | None for name in columns)]  # type: ignore[valid-type,misc]
        batch: list[dict[str, Any]] = []
        while isinstance(line := next(lines, None), list):
            batch.append(dict(zip(columns, msgspec.convert(line, shape), strict=True)))
            rows += 1
            if len(batch) == BATCH:
                connection.execute(insert(table), batch)
                batch = []
        if batch:
            connection.execute(insert(table), batch)
    if line != End(rows) or unseen or next(lines, None) is not None:
        raise damaged("a part of it is missing")
    return rows


def _make_way(connection: Connection) -> None:
    hold(connection, MIGRATION_LOCK)
    revision = known_revision(connection)
    if revision is None:
        return
    tables = _tables(connection, _table_names(revision))
    if any(connection.execute(select(table).limit(1)).first() for table in tables if table.name not in HOUSEKEEPING):
        raise UnusableError("That database already holds a site, and has not been touched. Restore into an empty one.")
    if connection.dialect.name == "postgresql" and connection.scalar(_SERVERS):
        raise UnusableError("A server is using that database. Stop it first.")
    for table in reversed(tables):
        table.drop(connection)
    connection.execute(text("DROP TABLE alembic_version"))


@cache
def _table_names(revision: str) -> list[str]:
    """Found by building that schema in memory, so that no list has to be kept and nobody else's table is copied."""
    if revision not in revisions():
        raise UnusableError(f"The backup has schema version {revision!r}, from a newer release; upgrade first.")
    engine = create_engine("sqlite://")
    try:
        with engine.begin() as scratch:
            upgrade(scratch, revision)
            return [name for name in inspect(scratch).get_table_names() if name != "alembic_version"]
    finally:
        engine.dispose()


def _tables(connection: Connection, names: list[str]) -> list[Table]:
    """Each after those that it refers to."""
    metadata = MetaData()
    metadata.reflect(connection, only=names)
    return metadata.sorted_tables


def _continue_numbering(connection: Connection, tables: list[Table]) -> None:
    for table in tables:
        if (column := table.autoincrement_column) is not None:
            sequence = func.pg_get_serial_sequence(table.name, column.name)
            connection.execute(select(func.setval(sequence, func.max(column))))
