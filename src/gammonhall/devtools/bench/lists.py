"""What the lobby, a profile and a leaderboard cost with 10,000 finished games stored, and with 100,000.

    python -m gammonhall.devtools.bench.lists [postgresql://... postgresql://... of two empty databases]

The rows that lists read are inserted directly; lists never read a game's log. Players grow with the games, and the
profile is that of a player who sat in one game of every ten.
"""

import random
import statistics
import sys
import tempfile
import time
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import pairwise
from pathlib import Path

import msgspec
from sqlalchemy import Connection, Engine, Table, insert

from gammonhall.features.lobby.service import tables_page
from gammonhall.features.ratings import profiles
from gammonhall.rules import DEFAULT
from gammonhall.rules.fair import Seed
from gammonhall.store import listings
from gammonhall.store.database import prepared
from gammonhall.store.engine import database_url, open_engine
from gammonhall.store.schema.accounts import accounts
from gammonhall.store.schema.core import members, players, tables
from gammonhall.store.schema.ratings import partnerships, results, standings
from gammonhall.table.commands import OpenTable
from gammonhall.table.decide import decide_opening
from gammonhall.table.decision import Circumstances
from gammonhall.table.values import Player
from gammonhall.table.view.public import outline

SIZES = (10_000, 100_000)
GAMES_PER_PLAYER = 10
LIVE_TABLES = 100
VARIANT, REGULAR = DEFAULT.name, "p0"
TARGET = 2.0


def summary() -> str:
    request = OpenTable(variant=VARIANT, seats=dict.fromkeys(DEFAULT.seats, "me"))
    table = decide_opening("t", request, Circumstances(0.0, Player(REGULAR, "Regular"), Seed("0"))).table
    return msgspec.json.encode(outline(table)).decode()


def grow(connection: Connection, start: int, end: int) -> None:
    rng, text = random.Random(end), summary()
    new = [f"p{number}" for number in range(start // GAMES_PER_PLAYER, end // GAMES_PER_PLAYER)]
    rows: dict[Table, list[dict[str, object]]] = {
        players: [{"id": id, "name": id, "seed": "0", "created": 0, "active": 0} for id in new],
        accounts: [
            {"player_id": id, "name_key": id, "shape_key": id, "password": "", "bot": False, "operator": False}
            for id in new[::2]
        ],
        standings: [
            {"player_id": id, "variant": VARIANT, "games": 40, "wins": 20, "rated_games": 40, "ranked": True}
            | {"rating": round(rng.gauss(1500, 150))}
            for id in new
        ],
        partnerships: [{"player_id": REGULAR, "partner_id": id, "games": rng.randrange(9), "wins": 0} for id in new],
        tables: [],
        members: [],
        results: [],
    }
    for number in range(start, end + LIVE_TABLES * (start == 0)):
        id, status = f"t{number}" if number < end else f"live{number}", ("waiting", "playing")[number % 2]
        listed = {"variant": VARIANT, "rated": True}
        row = {"id": id, "summary": text, "created": number, "changed": number, "public": True, **listed}
        rows[tables].append({**row, "status": "finished" if number < end else status})
        for player in {*rng.sample(new[1:], 3), rng.choice(new) if number % 10 else REGULAR} if number < end else ():
            at = {"table_id": id, "player_id": player}
            rows[members].append({**at, "seated": True, "finished": True, "changed": number})
            rows[results].append({**at, **listed, "at": number, "listed": True, "rating": 1500, "change": 5})
    for table, values in rows.items():
        connection.execute(insert(table), values)


def lobby(connection: Connection) -> None:
    tables_page(connection, "open", None)
    tables_page(connection, "playing", None)
    listings.of_player(connection, REGULAR, (200, 20))


def profile(connection: Connection) -> None:
    profiles.standings_of(connection, REGULAR)
    profiles.games(connection, REGULAR, "5000.0_t5000", None)
    profiles.ratings(connection, REGULAR, VARIANT, None)
    profiles.partners(connection, REGULAR, None)
    profiles.error_rates(connection, REGULAR, VARIANT, None, None)


def leaderboard(connection: Connection) -> None:
    profiles.leaderboard(connection, VARIANT, None)
    profiles.leaderboard(connection, VARIANT, "1500_p0")


def filled(stack: ExitStack, database: str | None, size: int) -> Engine:
    folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
    stack.enter_context(prepared(url := database_url(database, folder)))
    engine = open_engine(url)
    stack.callback(engine.dispose)
    with engine.begin() as connection:
        if database:
            connection.exec_driver_sql("SET LOCAL idle_in_transaction_session_timeout = 0")
        for start, end in pairwise((0, *SIZES)):
            if end <= size:
                grow(connection, start, end)
        if database:
            # As autovacuum would have by now.
            connection.exec_driver_sql("ANALYZE")
    return engine


def milliseconds(engine: Engine, read: Callable[[Connection], None]) -> float:
    with engine.connect() as connection:
        began = time.perf_counter()
        read(connection)
        return 1000 * (time.perf_counter() - began)


def main(databases: Sequence[str | None]) -> None:
    with ExitStack() as stack:
        engines = [filled(stack, database, size) for database, size in zip(databases, SIZES, strict=True)]
        for read in (lobby, profile, leaderboard):
            # In turns, so that a busy machine slows both alike.
            turns = [[milliseconds(engine, read) for engine in engines] for _ in range(101)]
            few, many = map(statistics.median, zip(*turns, strict=True))
            verdict = "met" if many / few <= TARGET else "missed"
            print(f"{read.__name__:12} {few:6.2f} ms {many:6.2f} ms  {many / few:4.2f} times ({verdict})")


if __name__ == "__main__":
    if len(sys.argv) not in (1, 1 + len(SIZES)):
        sys.exit(__doc__)
    main(sys.argv[1:] or [None] * len(SIZES))
