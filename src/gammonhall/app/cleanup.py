"""Clearing out what nobody will come back for."""

import time

from gammonhall.play.core import Core
from gammonhall.store import cleanup
from gammonhall.store.log import UNPLAYED
from gammonhall.table.limits import DAY

UNUSED_GUESTS = 7 * DAY
ANY_GUESTS = 400 * DAY
"""As long as a browser keeps the cookie."""
UNPLAYED_TABLES = 7 * DAY


async def clean(core: Core) -> None:
    now = core.now()
    await core.database.write(cleanup.expired, now, time.time() - DAY)
    while await core.database.write(cleanup.remove_tables, UNPLAYED, now - UNPLAYED_TABLES):
        pass
    while idle := await core.database.read(cleanup.idle_guests, now - UNUSED_GUESTS, now - ANY_GUESTS):
        await core.database.write(cleanup.remove_players, idle, now - UNUSED_GUESTS)
