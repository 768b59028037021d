"""Statements for many rows at once, written for the driver, for what every play or every game's end must store.

SQLAlchemy's handling of a row costs as much as SQLite's. And for each statement the driver lets go of the interpreter,
and must then wait to get it back.
"""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple, Self

from sqlalchemy import Connection

ROWS_AT_ONCE = 48
"""The drivers keep a hundred or so prepared statements, and each number of rows makes another."""


class ForRows(NamedTuple):
    statement: str
    """With `{}` where the rows go."""
    row: str
    """With `?` for each value."""

    @classmethod
    def inserting(cls, table: str, columns: Sequence[str], ending: str = "") -> Self:
        marks = ", ".join("?" * len(columns))
        return cls(f"INSERT INTO {table} ({', '.join(columns)}) VALUES {{}} {ending}", f"({marks})")

    def run(self, connection: Connection, rows: Sequence[tuple[object, ...]]) -> None:
        row = self.row if connection.dialect.paramstyle == "qmark" else self.row.replace("?", "%s")
        for first in range(0, len(rows), ROWS_AT_ONCE):
            some = rows[first : first + ROWS_AT_ONCE]
            statement = self.statement.format(", ".join([row] * len(some)))
            connection.exec_driver_sql(statement, tuple(chain.from_iterable(some)))
