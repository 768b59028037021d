"""A site closes whatever its background work is in the middle of."""

import asyncio
from contextlib import suppress

from gammonhall.app.services import Services
from gammonhall.runtime.settings import Settings
from gammonhall.runtime.tasks import Tasks
from gammonhall.store.database import prepared


async def ends(closing):
    return bool((await asyncio.wait([asyncio.ensure_future(closing)], timeout=20))[0])


def test_a_site_closes_on_any_turn_after_its_last_socket_has_gone(database, tmp_path):
    settings = Settings(data=tmp_path, database=database)

    async def visit(turns):
        services = Services(settings)
        async with services.core.running():
            while not services.core.database.notices.connected:
                await asyncio.sleep(0.01)
            with services.lobby.watch(None, "127.0.0.1"):
                pass
            for _ in range(turns):
                await asyncio.sleep(0)

    with prepared(settings.url):
        for turns in range(4):
            assert asyncio.run(ends(visit(turns))), turns


def test_work_that_swallows_its_cancellation_is_ended_all_the_same():
    async def deaf_once():
        with suppress(asyncio.CancelledError):
            await asyncio.Event().wait()
        await asyncio.Event().wait()

    async def run():
        tasks = Tasks()
        tasks.spawn(deaf_once())
        await asyncio.sleep(0)
        await tasks.close()

    assert asyncio.run(ends(run()))
