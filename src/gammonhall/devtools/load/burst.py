"""What a crowd's chat costs the player on turn: `python -m gammonhall.devtools.load.burst [URL]`."""

import asyncio
import json
import sys
import time
from random import Random

from gammonhall.app.server import allow_many_sockets
from gammonhall.devtools.load.client import PATIENCE, Socket, dial, fetch, post
from gammonhall.devtools.load.crowd import Tally, seated
from gammonhall.devtools.load.servers import Site
from gammonhall.devtools.load.tables import CLOCK, Game
from gammonhall.table.limits import MAX_GRACE

SPECTATORS = 500
THOUGHT = 0.1


async def burst(site: Site, spectators: int) -> str:
    """Each spectator writes one line, and a moment later the player on turn plays."""
    game, cost, acks = Game(Random(1)), Tally(), asyncio.Semaphore(0)

    def hear(message: bytes) -> None:
        if message.startswith(b'{"type":"ack"'):
            acks.release()

    with site.running() as server:
        async with seated(server, [game]):
            table, crowd = f"{server.url}/api/tables/{game.id}", []
            for _ in range(spectators):
                token = (await post(f"{server.url}/api/guests", {"name": "Fan"}))["token"]
                crowd.append(Socket(await dial(f"{table}/live", token), hear, print))
            await asyncio.sleep(MAX_GRACE)
            with cost.counting(server):
                before, began = json.loads(fetch(table)), time.perf_counter()
                for socket in crowd:
                    await socket.send({"type": "chat", "channel": "table", "text": "What a roll!"})
                await asyncio.sleep(THOUGHT)
                thought = time.perf_counter() - began
                delay = await game.play(thought=None)
                async with asyncio.timeout(PATIENCE):
                    for _ in crowd:
                        await acks.acquire()
            team, after = before["running"]["team"], json.loads(fetch(table))
            for socket in crowd:
                socket.close()
    charged = before["clocks"][team] + CLOCK["increment"] - after["clocks"][team] - thought
    return (
        f"{spectators} lines were acknowledged in {cost.seconds:.2f} s, for {cost.cpu:.2f} s of CPU. The play reached "
        f"the other seats in {delay:.2f} s, and its team was charged {charged:.2f} s more than it took."
    )


if __name__ == "__main__":
    allow_many_sockets()
    print(asyncio.run(burst(Site(next(iter(sys.argv[1:]), None)), SPECTATORS)))
