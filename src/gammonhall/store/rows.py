"""Inserts of many rows at once, written for the driver, for what every play or every game's end must store.

SQLAlchemy's handling of a row costs as much as SQLite's. And for each statement the driver lets go of the interpreter,
and must then wait to get it back.
"""

from collections.abc import Sequence
from itertools import chain

from sqlalchemy import Connection, Table

ROWS_AT_ONCE = 48
"""The drivers keep a hundred or so prepared statements, and each number of rows makes another."""


class Insert:
    def __init__(self, table: Table, columns: Sequence[str], ending: str = "") -> None:
        self._statement = f"INSERT INTO {table.name} ({', '.join(columns)}) VALUES {{}} {ending}"
        self._row = f"({', '.join('?' * len(columns))})"

    def run(self, connection: Connection, rows: Sequence[tuple[object, ...]]) -> None:
        is_sqlite = connection.dialect.name == "sqlite"
        row = self._row if is_sqlite else self._row.replace("?", "%s")
        # Straight to SQLite, so the errors are the driver's own. Beside PostgreSQL's round trip the saving is small.
        execute = connection.connection.cursor().execute if is_sqlite else connection.exec_driver_sql
        for first in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[first : first + ROWS_AT_ONCE]
            execute(self._statement.format(", ".join([row] * len(some))), tuple(chain.from_iterable(some)))


def overwriting(table: Table, columns: Sequence[str]) -> Insert:
    """An insert that overwrites the row with the same primary key, if there is one."""
    key = table.primary_key.columns.keys()
    changes = ", ".join(f"{column} = excluded.{column}" for column in columns if column not in key)
    return Insert(table, columns, f"ON CONFLICT ({', '.join(key)}) DO UPDATE SET {changes}")
