"""What the site's dice have done. Finished games are counted when somebody asks, each of them once."""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Mapping

from sqlalchemy import Connection

from gammonhall.errors import NotFoundError
from gammonhall.features.dice_stats import queries
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.rules import Dice
from gammonhall.rules.errors import quoted
from gammonhall.runtime.rate_limits import MINUTE, Rate
from gammonhall.store import log
from gammonhall.store.schema.dice_stats import FACES, RUNS
from gammonhall.table import events
from gammonhall.table.actions.turns import opening_roll
from gammonhall.table.decision import Chance
from gammonhall.table.evolve import replay
from gammonhall.table.state import Table
from gammonhall.table.view import Json

LOOKS = Rate(300, MINUTE, say("looks at the dice statistics from one address"))
BATCH = 50
PATIENCE = 3.0
"""Seconds for which a caller waits for the counting, before being shown what there is so far."""


class DiceStats:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._rates = core.rates
        self._tasks = core.tasks
        self._chance = core.chance
        self._counting = asyncio.Lock()

    async def summary(self, player_id: str | None, address: str) -> Json:
        await self._rates.spend(LOOKS, address)
        read = self._database.read
        player = None
        if player_id is not None:
            name = await read(queries.name_of, player_id) if player_id.isprintable() else None
            if name is None:
                raise NotFoundError(say("There is no player {id}.", id=quoted(player_id)))
            player = {"id": player_id, "name": name}
        counted = asyncio.get_running_loop().create_future()
        self._tasks.spawn(self._catch_up(counted))
        await asyncio.wait([counted], timeout=PATIENCE)
        counted.cancel()
        return {
            "complete": not counted.cancelled(),
            "people": compared(await read(queries.of_people)),
            "bots": compared(await read(queries.of_owner, queries.BOTS)),
            "player": player and player | compared(await read(queries.of_owner, player["id"])),
        }

    async def _catch_up(self, counted: asyncio.Future[None]) -> None:
        async with self._counting:
            while counts := await self._database.read(self._next_batch):
                await self._database.write(queries.add, counts)
        if not counted.done():
            counted.set_result(None)

    def _next_batch(self, connection: Connection) -> dict[tuple[str, str], Counter[str]]:
        counts: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
        for table_id in queries.uncounted(connection, BATCH):
            table = replay(events.decode(line.entry) for line in log.lines(connection, table_id))
            # A row even where nothing was rolled, to say that the table has been counted.
            counts[table_id, queries.BOTS] = Counter()
            for seat, rolls in _rolls_by_seat(table, self._chance).items():
                counts[table_id, table.owner(seat) or queries.BOTS] += tally(rolls)
        return counts


def _rolls_by_seat(table: Table, chance: Chance) -> dict[str, list[Dice]]:
    rolls: dict[str, list[Dice]] = defaultdict(list)
    if game := table.game:
        # An opening roll is never a double, so it says nothing about the dice.
        for turn in game.turns[1:] if opening_roll(table, 1) else game.turns:
            rolls[turn.mover].append(turn.dice)
        if not (table.rules.outcome(game.position) or opening_roll(table, game.turn)):
            # People resign on seeing a bad roll, so leaving the unplayed one out would flatter the dice.
            rolls[table.lineup.mover(game.position, game.turn)].append(chance.turn_dice(game.key, game.turn))
    return rolls


def tally(rolls: list[Dice]) -> Counter[str]:
    """Runs are counted by what follows them. However games end, that is a double one time in six."""
    counts: Counter[str] = Counter()
    run = 0
    for high, low in rolls:
        counts.update((FACES[high - 1], FACES[low - 1]))
        counts["doubles"] += high == low
        for length in RUNS[:run]:
            counts[f"after_{length}"] += 1
            counts[f"doubles_after_{length}"] += high == low
        run = run + 1 if high == low else 0
    return counts


def compared(counts: Mapping[str, int]) -> Json:
    dice = sum(counts[face] for face in FACES)
    return {
        "rolls": dice // 2,
        "faces": [_one_in_six(counts[face], dice) for face in FACES],
        "doubles": _one_in_six(counts["doubles"], dice // 2),
        "runs": [
            {"length": run + 1, **_one_in_six(counts[f"doubles_after_{run}"], counts[f"after_{run}"])} for run in RUNS
        ],
    }


def _one_in_six(count: int, chances: int) -> Json:
    """`low` and `high` hold what fair dice give about 19 times in 20: two standard deviations, to the nearest count."""
    expected, spread = chances / 6, 1.96 * (chances * 5 / 36) ** 0.5
    low, high = max(round(expected - spread), 0), round(expected + spread)
    return {"count": count, "of": chances, "expected": expected, "low": low, "high": high}
