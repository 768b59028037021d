"""A tournament's standings as CSV, and its games as records."""

import csv
import io
from collections.abc import Iterable, Sequence

from gammonhall.features.tournaments.model import Tournament
from gammonhall.features.tournaments.view import Json
from gammonhall.play.cache import stored_entries
from gammonhall.store.database import Database
from gammonhall.table.evolve import replay
from gammonhall.table.record import record_of
from gammonhall.web.http.downloads import Files


def as_csv(rows: Iterable[Sequence[object]]) -> bytes:
    """With the byte order mark by which spreadsheets know UTF-8."""
    text = io.StringIO()
    csv.writer(text).writerows([_as_text(cell) if isinstance(cell, str) else cell for cell in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _as_text(cell: str) -> str:
    """A spreadsheet would take "=1+1" for a formula, "007" for a number and "3-1" for a date."""
    is_word = cell[:1].isalpha() and cell.upper() not in ("TRUE", "FALSE")
    # Where the list separator is a semicolon, what follows one is a cell of its own.
    return (cell if is_word else f"'{cell}").replace(";", ",")


def standings_csv(seen: Json) -> bytes:
    keys = ("points", "played", "opponents", "margin")
    rows = [
        [own["rank"], " & ".join(seen["players"][each]["name"] for each in own["players"]), *map(own.get, keys)]
        for own in seen["standings"]
    ]
    return as_csv([["rank", "name", *keys], *rows])


async def records(database: Database, tournament: Tournament) -> Files:
    """The games that are over."""
    for round_, each in enumerate(tournament.rounds, 1):
        for number, game in enumerate(each.tables, 1):
            table_id = game.table
            while table_id and (entries := await stored_entries(database, table_id)):
                table = replay(entries)
                if table.game and table.result:
                    yield f"round-{round_}/table-{number}-game-{table.setup.game}.gmn", str(record_of(table))
                table_id = table.next
