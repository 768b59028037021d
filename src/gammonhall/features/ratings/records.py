"""The records of a player's games, for downloading."""

from gammonhall.features.ratings import queries
from gammonhall.play.cache import stored_entries
from gammonhall.store.database import Database
from gammonhall.table.evolve import replay
from gammonhall.table.record import record_of
from gammonhall.web.http.downloads import Files


async def records_of(database: Database, player_id: str, *, listed_only: bool) -> Files:
    after = None
    while True:
        page = await database.read(queries.games, player_id, after, listed_only=listed_only)
        for row in page.rows:
            yield f"{row.table_id}.gmn", str(record_of(replay(await stored_entries(database, row.table_id))))
        if not (after := page.next):
            return
