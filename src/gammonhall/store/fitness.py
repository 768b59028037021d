"""What a PostgreSQL database must be able to do before a site is put on it."""

import secrets

from sqlalchemy import Engine

from gammonhall.store.errors import UnusableError

NOTICE_SECONDS = 3.0


def check_fit(engine: Engine) -> None:
    if engine.dialect.name != "postgresql":
        return
    plain = engine.execution_options(isolation_level="AUTOCOMMIT")
    with plain.connect() as listener, plain.connect() as sender:
        encoding = sender.exec_driver_sql("SHOW server_encoding").scalar()
        if encoding != "UTF8":
            raise UnusableError(
                f"The database's encoding is {encoding}, which cannot hold every name. Make one with "
                "`createdb -E UTF8 -T template0`; `gammonhall backup` and `restore` move a site into it."
            )
        # A pooler that lends a connection for one transaction has taken it back by the time the notice comes.
        channel = f"probe_{secrets.token_hex(8)}"
        listener.exec_driver_sql(f"LISTEN {channel}")
        sender.exec_driver_sql(f"NOTIFY {channel}")
        driver = listener.connection.driver_connection
        heard = driver and list(driver.notifies(timeout=NOTICE_SECONDS, stop_after=1))
        listener.exec_driver_sql(f"UNLISTEN {channel}")
    if not heard:
        raise UnusableError(
            "The database's notices do not arrive, as behind a pooler in transaction mode. "
            "Give PgBouncer `pool_mode = session`, or connect to PostgreSQL directly."
        )
