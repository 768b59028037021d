"""Lists in pages. A page continues from the last row of the one before, so it costs the same however deep it is."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from sqlalchemy import Column, Connection, Row, Select, literal, tuple_

PAGE = 30
CURSOR = r"^-?[0-9][0-9.e+-]{0,24}_[a-z0-9]{0,40}$"


class Page(NamedTuple):
    rows: list[Row[Any]]
    next: str | None


class CursorError(ValueError):
    """Not something that a page gave as its `next`."""


def page(
    connection: Connection,
    query: Select[*tuple[Any, ...]],
    value: Column[Any],
    tie: Column[str],
    after: str | None,
    size: int = PAGE,
) -> Page:
    """The rows with the greatest values first. An index must end in these two columns."""
    if after:
        last_value, _, last_tie = after.partition("_")
        query = query.where(tuple_(value, tie) < tuple_(literal(_number(last_value, value)), literal(last_tie)))
    query = query.add_columns(value.label("page_value"), tie.label("page_tie")).order_by(value.desc(), tie.desc())
    rows = list(connection.execute(query.limit(size + 1)))
    if len(rows) <= size:
        return Page(rows, None)
    return Page(rows[:size], f"{rows[size - 1].page_value!r}_{rows[size - 1].page_tie}")


def listed(page: Page, item: Callable[[Row[Any]], Any]) -> dict[str, Any]:
    return {"items": list(map(item, page.rows)), "next": page.next}


def _number(text: str, column: Column[Any]) -> float:
    try:
        number: float = column.type.python_type(text)
    except ValueError:
        number = math.inf
    if abs(number) >= 2**31 * (1 if isinstance(number, int) else 1000):
        raise CursorError("`after` must be the `next` of the page before.")
    return number
