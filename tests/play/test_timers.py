"""Timers that belong to features."""

import asyncio

from gammonhall.store.timers import set_due
from tests.support.client import eventually


def swept(site):
    async def sweep():
        await site.core.timers.sweep()
        while any(site.core.timers._ringing.values()):
            await asyncio.sleep(0.01)

    site.run(sweep())


def test_a_timer_outlives_a_restart_and_rings_when_due_for_as_long_as_it_asks(site):
    site.time.freeze()
    began, rung = site.time(), []

    async def ring(subject):
        rung.append((subject, site.time() - began))
        return began + 300 if len(rung) == 1 else None

    for subject, due in (("a:b", began + 50), ("a:b", began + 100), ("off", began), ("off", None)):
        site.run(site.core.database.write(set_due, "egg", subject, due))
    site.restart()
    site.core.timers.on("egg", ring, lease=10)
    for _ in range(8):
        site.time.advance(50)
        swept(site)
    assert rung == [("a:b", 100), ("a:b", 300)]


def test_a_time_that_is_set_while_the_timer_rings_is_kept(site):
    rung = []

    async def ring(subject):
        rung.append(subject)
        if len(rung) == 1:
            await site.core.database.write(set_due, "egg", subject, site.time() + 100)

    site.core.timers.on("egg", ring, lease=1000)
    site.run(site.core.database.write(set_due, "egg", "one", site.time()))
    eventually(lambda: rung, "the first ring")
    swept(site)
    site.time.advance(101)
    eventually(lambda: rung == ["one", "one"], "the second")


def test_one_process_has_a_timer_until_its_lease_ends(two_sites):
    first, second = two_sites
    rung = []

    async def hang(subject):
        rung.append("first")
        await asyncio.Event().wait()

    async def ring(subject):
        rung.append("second")

    first.core.timers.on("egg", hang, lease=1000)
    first.run(first.core.database.write(set_due, "egg", "one", first.time()))
    eventually(lambda: rung, "the first ring")
    second.core.timers.on("egg", ring, lease=1000)
    swept(second)
    assert rung == ["first"]
    first.stop()
    first.time.advance(1001)
    eventually(lambda: rung == ["first", "second"], "the other process to take over")
