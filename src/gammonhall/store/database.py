"""The database as the service uses it: reads and writes that never block the event loop."""

import asyncio
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection
from sqlalchemy.exc import DatabaseError

from gammonhall.store.engine import READERS, open_engine
from gammonhall.store.errors import UnusableError, cause_of
from gammonhall.store.fitness import check_fit
from gammonhall.store.log import Append
from gammonhall.store.migrate import known_revision, migrate, revisions
from gammonhall.store.notices import Notices, PostgresNotices
from gammonhall.store.writer import DATABASE_FAILURES, Work, Writer, unavailable

P = ParamSpec("P")
T = TypeVar("T")


@contextmanager
def prepared(url: URL) -> Iterator[None]:
    """Make the database ready for a server, and keep other servers out of an SQLite one meanwhile."""
    with exclusive(url):
        engine = open_engine(url)
        try:
            with explained(url):
                check_fit(engine)
                migrate(engine)
        finally:
            engine.dispose()
        yield


def check_current(url: URL) -> None:
    """For a command that works beside a running server, and so must neither create nor migrate the database."""
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise UnusableError(f"There is no database at {url.database}. Name the site's folder with --data.")
    engine = open_engine(url)
    try:
        with explained(url), engine.connect() as connection:
            if known_revision(connection) != revisions()[-1]:
                raise UnusableError("The database is empty or from an older release. Start the server once first.")
    finally:
        engine.dispose()


@contextmanager
def exclusive(url: URL) -> Iterator[None]:
    """SQLite has no notices, so a second server's players would never hear of the first one's plays."""
    if url.get_backend_name() != "sqlite":
        yield
        return
    folder = Path(url.database or "").parent
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = FileLock(folder / "server.lock", thread_local=False)
    try:
        # A server that has just been killed may need a moment to be gone.
        lock.acquire(timeout=1)
    except Timeout:
        raise UnusableError(
            f"A server is already using {folder}. Stop it, choose another --data folder, or use PostgreSQL."
        ) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def explained(url: URL) -> Iterator[None]:
    """Turn a failure to open the database into one line for the operator."""
    try:
        yield
    except (*DATABASE_FAILURES, DatabaseError) as error:
        where = url.database if url.get_backend_name() == "sqlite" else url.set(drivername="postgresql", query={})
        raise UnusableError(f"The database {where} cannot be used: {cause_of(error)}") from None


class Database:
    """Queries are plain functions of a connection. Each call is one transaction, and may raise UnavailableError."""

    def __init__(self, url: URL) -> None:
        self.shared = url.get_backend_name() != "sqlite"
        """Whether other processes may be writing too."""
        self.notices = PostgresNotices(url) if self.shared else Notices()
        self._engine = open_engine(url)
        self._readers = ThreadPoolExecutor(READERS, "reader")
        self._writer = Writer(self._engine, self.notices.announce)

    async def read(self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        def run() -> T:
            try:
                with self._engine.connect() as connection:
                    return query(connection, *args, **kwargs)
            except DATABASE_FAILURES as error:
                raise unavailable(error) from None

        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def write(self, change: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Plays wait behind this, so keep it short."""
        result: T = await self._writer.submit(work=lambda connection: change(connection, *args, **kwargs))
        return result

    def append(self, appends: Sequence[Append], work: Work | None = None) -> asyncio.Future[None]:
        """Done when all of them are durable; raises ConflictError, with none stored, if a log's head has moved.

        The work is done in the same transaction, so it happens exactly as often as they do.
        """
        return self._writer.submit(appends, work)

    async def close(self) -> None:
        await self._writer.close()
        await asyncio.to_thread(self._readers.shutdown)
        self._engine.dispose()
