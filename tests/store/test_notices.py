import asyncio
from pathlib import Path

from gammonhall.store.database import Database, prepared
from gammonhall.store.engine import database_url
from gammonhall.store.log import Append
from gammonhall.store.notices import MAX_PAYLOAD, PostgresNotices
from tests.support.client import PATIENCE

AWKWARD = ["two\nlines\r\n", '"quoted", {braced} \\ %s', "Zoë 🎲\u2028", "", "twice", "twice"]


def heard(url, kind, count, tell, topics=()):
    """What another process hears of that kind."""

    async def exchange(url):
        database, listener, notices = Database(url), PostgresNotices(url), asyncio.Queue()
        listener.on(kind, lambda sender, data: notices.put_nowait(data))
        running = [asyncio.create_task(each.run()) for each in (database.notices, listener)]
        try:
            async with asyncio.timeout(PATIENCE):
                while not (database.notices.connected and listener.connected):
                    await asyncio.sleep(0.01)
                for topic in topics:
                    await listener.listen(topic)
                await tell(database, listener)
                return [await notices.get() for _ in range(count)]
        finally:
            for task in running:
                task.cancel()
            await asyncio.wait(running, timeout=PATIENCE)
            await database.close()

    with prepared(url := database_url(url, Path())):
        return asyncio.run(exchange(url))


def test_notices_sent_together_arrive_whole_and_in_order(postgres_url):
    async def tell(database, _):
        for text in AWKWARD:
            database.notices.send("said", text)

    assert heard(postgres_url, "said", len(AWKWARD), tell) == AWKWARD


def test_a_commit_tells_of_each_entry_and_only_points_to_one_that_is_too_long(postgres_url):
    entries = [*AWKWARD, "é" * (MAX_PAYLOAD // 2)]
    appends = [Append("table", seq, entry, "receipt", None) for seq, entry in enumerate(entries, 1)]

    *whole, pointer = heard(postgres_url, "appended", len(appends), lambda one, _: one.append(appends), ["table"])

    assert whole == [["table", seq, entry, "receipt"] for seq, entry in enumerate(AWKWARD, 1)]
    assert pointer == ["table", len(appends), None, None]


def test_a_topic_is_heard_only_until_all_who_listened_have_forgotten_it(postgres_url):
    async def tell(database, listener):
        listener.forget("twice")
        listener.forget("once")
        await listener.listen("last")
        for topic in ("never", "once", "twice", "", "last"):
            await database.write(database.notices.send_with, "said", topic, topic)

    assert heard(postgres_url, "said", 3, tell, ["once", "twice", "twice"]) == ["twice", "", "last"]
