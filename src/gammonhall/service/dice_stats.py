"""What the site's dice have done. Finished games are counted when somebody asks, each of them once."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping

from sqlalchemy import Connection

from gammonhall.rules import Dice
from gammonhall.rules.errors import quoted
from gammonhall.service.errors import NotFoundError
from gammonhall.service.rates import MINUTE, Rate, Rates
from gammonhall.service.tasks import Tasks
from gammonhall.store import log, tallies
from gammonhall.store.database import Database
from gammonhall.table import events
from gammonhall.table.decision import Chance
from gammonhall.table.evolve import replay
from gammonhall.table.state import Table
from gammonhall.table.view import Json
from gammonhall.words import say

LOOKS = Rate(60, MINUTE, say("looks at the dice statistics from one address"))
BATCH = 50
PATIENCE = 3.0
"""Seconds for which a caller waits for the counting, before being shown what there is so far."""


class DiceStats:
    def __init__(self, database: Database, rates: Rates, tasks: Tasks, chance: Chance) -> None:
        self._database = database
        self._rates = rates
        self._tasks = tasks
        self._chance = chance
        self._counting = asyncio.Lock()

    async def summary(self, player_id: str | None, address: str) -> Json:
        await self._rates.spend(LOOKS, address)
        read = self._database.read
        player = None
        if player_id is not None:
            name = await read(tallies.name_of, player_id) if player_id.isprintable() else None
            if name is None:
                raise NotFoundError(say("There is no player {id}.", id=quoted(player_id)))
            player = {"id": player_id, "name": name}
        counted = asyncio.get_running_loop().create_future()
        self._tasks.spawn(self._catch_up(counted))
        await asyncio.wait([counted], timeout=PATIENCE)
        counted.cancel()
        return {
            "complete": not counted.cancelled(),
            "people": compared(await read(tallies.of_people)),
            "bots": compared(await read(tallies.of_owner, tallies.BOTS)),
            "player": player and player | compared(await read(tallies.of_owner, player["id"])),
        }

    async def _catch_up(self, counted: asyncio.Future[None]) -> None:
        async with self._counting:
            while counts := await self._database.read(self._next_batch):
                await self._database.write(tallies.add, counts)
        if not counted.done():
            counted.set_result(None)

    def _next_batch(self, connection: Connection) -> dict[tuple[str, str], Counter[str]]:
        counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for table_id in tallies.uncounted(connection, BATCH):
            table = replay(events.decode(line.entry) for line in log.lines(connection, table_id))
            # A row even where nothing was rolled, to say that the table has been counted.
            counts[table_id, tallies.BOTS] = Counter()
            for seat, rolls in _rolls_by_seat(table, self._chance).items():
                counts[table_id, table.owner(seat) or tallies.BOTS] += tally(rolls)
        return counts


def _rolls_by_seat(table: Table, chance: Chance) -> dict[str, list[Dice]]:
    rolls: dict[str, list[Dice]] = defaultdict(list)
    if game := table.game:
        for turn in game.turns:
            rolls[turn.mover].append(turn.dice)
        if not table.rules.outcome(game.position):
            # People resign on seeing a bad roll, so leaving the unplayed one out would flatter the dice.
            rolls[table.rules.mover(game.position)].append(chance.turn_dice(game.key, game.turn))
    return rolls


def tally(rolls: list[Dice]) -> Counter[str]:
    """Runs are counted by what follows them. However games end, that is a double one time in six."""
    counts: Counter[str] = Counter()
    run = 0
    for high, low in rolls:
        counts.update((tallies.FACES[high - 1], tallies.FACES[low - 1]))
        counts["doubles"] += high == low
        for length in tallies.RUNS[:run]:
            counts[f"after_{length}"] += 1
            counts[f"doubles_after_{length}"] += high == low
        run = run + 1 if high == low else 0
    return counts


def compared(counts: Mapping[str, int]) -> Json:
    dice = sum(counts[face] for face in tallies.FACES)
    return {
        "rolls": dice // 2,
        "faces": [_one_in_six(counts[face], dice) for face in tallies.FACES],
        "doubles": _one_in_six(counts["doubles"], dice // 2),
        "runs": [
            {"length": run + 1, **_one_in_six(counts[f"doubles_after_{run}"], counts[f"after_{run}"])}
            for run in tallies.RUNS
        ],
    }


def _one_in_six(count: int, chances: int) -> Json:
    """`low` and `high` hold what fair dice give about 19 times in 20: two standard deviations, to the nearest count."""
    expected, spread = chances / 6, 1.96 * (chances * 5 / 36) ** 0.5
    low, high = max(round(expected - spread), 0), round(expected + spread)
    return {"count": count, "of": chances, "expected": expected, "low": low, "high": high}
