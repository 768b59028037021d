"""Bringing a database's schema up to this release's."""

from functools import cache
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine

from gammonhall.store.engine import MIGRATION_LOCK, hold, writing
from gammonhall.store.errors import UnusableError


def migrate(engine: Engine, to: str = "head") -> None:
    """All steps are one transaction, and processes that start together take turns, so each step runs once."""
    with writing(engine.connect()) as connection, connection.begin():
        upgrade(connection, to)


def upgrade(connection: Connection, to: str = "head") -> None:
    """Within the caller's transaction."""
    if connection.dialect.name == "postgresql":
        connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
    hold(connection, MIGRATION_LOCK)
    known_revision(connection)
    config = _config()
    config.attributes["connection"] = connection
    command.upgrade(config, to)


@cache
def revisions() -> tuple[str, ...]:
    """Every version of the schema that this release knows, the oldest first."""
    return tuple(script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions())[::-1]


def known_revision(connection: Connection) -> str | None:
    """The schema's version, or None for an empty database. One from a newer release is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = revisions()
    if revision is not None and revision not in known:
        raise UnusableError(
            f"The database has schema version {revision!r}, from a newer release than this one (up to {max(known)}). "
            "It has not been touched; upgrade Gammonhall."
        )
    return revision


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
