"""Games on real servers while faults strike. The seed fixes the faults, their order and their delays."""

import asyncio
import time
from collections import Counter
from contextlib import ExitStack
from dataclasses import dataclass
from random import Random

from gammonhall.store.engine import database_url
from tests.faults import audit
from tests.faults.players import Crowd
from tests.support.client import PATIENCE
from tests.support.postgres import cut_notices
from tests.support.process import Server
from tests.support.process_deaf import MESSAGE, never_reading, pester

VARIANTS = ("team-gammon", "team-gammon", "team-gammon", "tourne-case", "tourne-case-1699")


@dataclass
class Outcome:
    faults: Counter
    counts: Counter
    games: dict
    """The stored lines and the players of each table."""
    findings: list


def run(folder, seed, kills, others, postgres=None, tell=lambda line: None):
    """One server on SQLite, or two on the given cluster; `others` is how often each other kind of fault strikes."""
    database = postgres and postgres.new_database()
    with ExitStack() as stack:
        servers = [Server(folder / name, wait=False, database=database) for name in ("ab" if postgres else "a")]
        for server in servers:
            stack.callback(server.close)
        for server in servers:
            server.wait_until_ready()
        storm = Storm(servers, postgres, database, seed, stack)
        asyncio.run(storm.run(kills, others, tell))
    crowd = storm.crowd
    lines = audit.stored_lines(database_url(database, servers[0].flags["data"]), crowd.games)
    games = {table: (lines[table], players) for table, players in crowd.games.items()}
    findings = [f"{table}: {finding}" for table, game in games.items() for finding in audit.findings(*game)]
    findings += crowd.surprises + [f"a server logged {fault}" for server in servers for fault in server.faults]
    acknowledged = sum(len(player.acknowledged) for players in crowd.games.values() for player in players)
    counts = Counter({"games": len(games), "commands acknowledged": acknowledged}) + crowd.counts
    return Outcome(storm.struck, counts, games, findings)


class Storm:
    def __init__(self, servers, postgres, database, seed, stack):
        self.crowd = Crowd([server.url for server in servers], VARIANTS, seed)
        self.struck = Counter()
        self._servers, self._postgres, self._database, self._stack = servers, postgres, database, stack
        self._chance = Random(seed)

    async def run(self, kills, others, tell):
        kinds = [self.full_disk, self.client_that_never_reads, self.raced_commands, self.everyone_reconnecting]
        if self._postgres:
            kinds += [self.postgresql_restarted, self.notices_cut]
        faults = [self.kill] * kills + kinds * others
        self._chance.shuffle(faults)
        self._playing = asyncio.create_task(self.crowd.run())
        try:
            await self._every_game_goes_on()
            for number, fault in enumerate(faults, 1):
                name = fault.__name__.replace("_", " ")
                tell(f"{number} of {len(faults)}: {name}")
                await self._a_command_is_on_its_way()
                await fault()
                await self._every_game_goes_on(f" after fault {number}, {name}")
                self.struck[name] += 1
            self.crowd.ending = True
            await self._until(self._playing.done, "the games to end")
        finally:
            self._playing.cancel()

    async def kill(self):
        server = self._chance.choice(self._servers)
        server.kill()
        await asyncio.to_thread(server.start)

    async def full_disk(self):
        if self._postgres:
            await asyncio.to_thread(self._postgres.fill_disk)
            await self._a_command_is_put_off()
            await asyncio.to_thread(self._postgres.restart, crash=True)
        else:
            with self._servers[0].full_disk():
                await self._a_command_is_put_off()

    async def postgresql_restarted(self):
        await asyncio.to_thread(self._postgres.restart, crash=self._chance.random() < 0.5)

    async def notices_cut(self):
        while not await asyncio.to_thread(cut_notices, self._database):
            await asyncio.sleep(0.1)

    async def client_that_never_reads(self):
        port, table = self._chance.choice(self._servers).port, self.crowd.connected[-1].table
        deaf = self._stack.enter_context(await asyncio.to_thread(never_reading, port, table))
        await asyncio.to_thread(pester, deaf, MESSAGE, 1000)

    async def raced_commands(self):
        self.crowd.racing = True
        await self._every_game_goes_on(" while commands race")
        self.crowd.racing = False

    async def everyone_reconnecting(self):
        for player in self.crowd.connected:
            player.socket.transport.abort()

    async def _a_command_is_on_its_way(self):
        """Storing one takes milliseconds, and a fault within them is the one that can do harm."""
        self.crowd.command_sent.clear()
        async with asyncio.timeout(PATIENCE):
            await self.crowd.command_sent.wait()
        await asyncio.sleep(self._chance.uniform(0, 0.008))

    async def _a_command_is_put_off(self):
        before = self.crowd.counts["commands put off with 503"]
        await self._until(lambda: self.crowd.counts["commands put off with 503"] > before, "a command to be put off")

    async def _every_game_goes_on(self, when=""):
        # One command may have been on its way already.
        wanted = [acknowledged + 2 for acknowledged in self.crowd.acknowledged_at]
        await self._until(
            lambda: all(map(int.__ge__, self.crowd.acknowledged_at, wanted)), f"every game to go on{when}"
        )

    async def _until(self, check, what):
        deadline = time.monotonic() + 2 * PATIENCE
        while True:
            if self._playing.done():
                self._playing.result()
            if check():
                return
            assert time.monotonic() < deadline, f"gave up waiting for {what}; {self.crowd.surprises[:3]}"
            await asyncio.sleep(0.02)
