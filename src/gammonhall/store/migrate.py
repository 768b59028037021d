"""Bringing a database's schema up to this release's."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, Engine, func, select

from gammonhall.store.engine import writing
from gammonhall.store.errors import UnusableError

MIGRATION_LOCK = 0x67616D6D


def migrate(engine: Engine, to: str = "head") -> None:
    """All steps are one transaction, and processes that start together take turns, so each step runs once."""
    with writing(engine.connect()) as connection, connection.begin():
        if connection.dialect.name == "postgresql":
            connection.execute(select(func.pg_advisory_xact_lock(MIGRATION_LOCK)))
        known_revision(connection)
        config = _config()
        config.attributes["connection"] = connection
        command.upgrade(config, to)


def known_revision(connection: Connection) -> str | None:
    """The schema's version, or None for an empty database. One from a newer release is refused."""
    revision = MigrationContext.configure(connection).get_current_revision()
    known = {script.revision for script in ScriptDirectory.from_config(_config()).walk_revisions()}
    if revision is not None and revision not in known:
        raise UnusableError(
            f"The database has schema version {revision!r}, from a newer release than this one (up to {max(known)}). "
            "It has not been touched; upgrade Gammonhall."
        )
    return revision


def latest_revision() -> str | None:
    return ScriptDirectory.from_config(_config()).get_current_head()


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(Path(__file__).with_name("migrations")).replace("%", "%%"))
    return config
