"""What plays at other processes' tables cost one more process, and PostgreSQL on its behalf.

Run `python -m gammonhall.devtools.load.hearing URL` with a scratch database on this machine.
"""

import asyncio
import sys
import time
from pathlib import Path

import psutil
from sqlalchemy import URL

from gammonhall.store.engine import database_url, open_engine
from gammonhall.store.log import Append
from gammonhall.store.notices import PostgresNotices

PLAYS, PER_COMMIT, PER_SECOND = 25_000, 5, 5000
_LISTENER = """
    SELECT pid FROM pg_stat_activity WHERE application_name = 'gammonhall notices' AND datname = current_database()
"""


async def hearing(url: URL, tables_held: int, plays: int) -> str:
    notices, engine = PostgresNotices(url), open_engine(url)
    for number in range(tables_held):
        await notices.listen(f"{number * 2654435761 % 16**8:08x}held")
    connected = asyncio.Event()
    notices.on_connect(connected.set)
    running = asyncio.create_task(notices.run())
    await connected.wait()

    def play_elsewhere() -> float:
        sender, began = PostgresNotices(url), time.monotonic()
        with engine.connect() as connection:
            backend = psutil.Process(connection.exec_driver_sql(_LISTENER).scalar_one())
            before = sum(backend.cpu_times()[:2])
            for first in range(0, plays, PER_COMMIT):
                time.sleep(max(0.0, began + first / PER_SECOND - time.monotonic()))
                numbers = range(first, first + PER_COMMIT)
                sender.announce(connection, [Append(f"{n:x}away", 1, "x" * 300, None, None) for n in numbers])
                connection.commit()
        return sum(backend.cpu_times()[:2]) - before

    notices.on("appended", lambda *_: None)
    cpu = await asyncio.to_thread(play_elsewhere)
    running.cancel()
    await asyncio.wait([running])
    engine.dispose()
    return (
        f"Holding {tables_held:,} tables, a process heard {notices.heard} of {plays:,} plays at others. "
        f"Its connection cost PostgreSQL {cpu / plays * 1e6:.1f} µs for each."
    )


if __name__ == "__main__":
    for held in (0, 1000, 4000):
        print(asyncio.run(hearing(database_url(sys.argv[1], Path()), held, PLAYS)))
