"""Connecting to SQLite or PostgreSQL, and the few things that differ between them."""

import sqlite3
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import ArgumentError

from gammonhall.store.errors import UnusableError

SQLITE_FILE = "gammonhall.sqlite3"
READERS = 4
MIGRATION_LOCK, REVIEWS_LOCK = 0x67616D6D, 0x67616D6E

# A server that has vanished must fail a call within seconds, or players would wait without being told.
POSTGRESQL_TIMEOUTS = {
    "connect_timeout": 5,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 2,
    "tcp_user_timeout": 8000,
}
SQLITE_PRAGMAS = (
    "journal_mode = WAL",
    # With anything less, a power cut could take a play that has been acknowledged.
    "synchronous = FULL",
    # On macOS a plain fsync leaves the data in the drive's cache.
    "fullfsync = ON",
    "foreign_keys = ON",
    # A statement with many rows keeps a journal of its own, which would otherwise spill into a file.
    "temp_store = MEMORY",
)


def database_url(database: str | None, data: Path) -> URL:
    """The PostgreSQL database that is named, or else the SQLite file in the data folder."""
    if not database:
        return URL.create("sqlite", database=str(data / SQLITE_FILE))
    try:
        url = make_url(database)
    except (ArgumentError, ValueError):
        url = None
    if url is None or url.get_backend_name() not in ("postgresql", "postgres"):
        raise UnusableError(
            "The database must be given as postgresql://USER:PASSWORD@HOST/NAME; for SQLite use --data."
        )
    return url.set(drivername="postgresql+psycopg")


def open_engine(url: URL) -> Engine:
    # Parameters are hidden because they hold chat and token hashes, and errors are logged.
    options: dict[str, Any] = {"pool_size": READERS + 1, "max_overflow": 2, "hide_parameters": True}
    if url.get_backend_name() != "sqlite":
        timeouts = {name: value for name, value in POSTGRESQL_TIMEOUTS.items() if name not in url.query}
        engine = create_engine(url, connect_args=timeouts, client_encoding="utf8", pool_pre_ping=True, **options)
        event.listen(engine, "connect", _prepare_postgresql)
        return engine
    engine = create_engine(url, connect_args={"timeout": 10, "isolation_level": None}, **options)
    event.listen(engine, "connect", _prepare_sqlite)
    event.listen(engine, "begin", _begin_sqlite)
    return engine


def writing(connection: Connection) -> Connection:
    """Mark the connection as one that writes, so that SQLite takes its lock at once and cannot fail halfway."""
    return connection.execution_options(writes=True)


def hold(connection: Connection, lock: int) -> None:
    """Wait for whoever else holds it, and keep it until the transaction ends. SQLite has one writer anyway."""
    if connection.dialect.name == "postgresql":
        connection.execute(select(func.pg_advisory_xact_lock(lock)))


def upsert(connection: Connection, table: Table) -> postgresql.Insert | sqlite.Insert:
    """An INSERT that has `on_conflict_do_update` and `on_conflict_do_nothing`."""
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)


def _prepare_postgresql(connection: DBAPIConnection, _: object) -> None:
    # A server of ours that freezes while it holds a row must not hold up the others.
    # By a statement, since PgBouncer refuses it among a connection's parameters.
    connection.cursor().execute("SET idle_in_transaction_session_timeout = 10000")
    connection.commit()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    for pragma in SQLITE_PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def _begin_sqlite(connection: Connection) -> None:
    writes = connection.get_execution_options().get("writes")
    connection.connection.cursor().execute("BEGIN IMMEDIATE" if writes else "BEGIN")
