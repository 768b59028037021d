"""The measurements: a crowd at some pace beside the relay, and early plays beside late ones."""

from collections.abc import Sequence
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random

from gammonhall.devtools.load.client import PATIENCE, LoadError
from gammonhall.devtools.load.crowd import Tally, few_at_a_time, seated, spell
from gammonhall.devtools.load.servers import Server, Site, relay
from gammonhall.devtools.load.tables import Game, Relayed, Table

WARM_UP_TABLES, WARM_UP_PLAYS = 4, 25
HEAD_START = 65
"""Paced tables first make up to this many plays, since a real crowd is not all at the opening."""
LATE_PLAYS, LATE_MESSAGES = 50, 240
"""A game of random plays has between about 75 and 100, so the compared ones are its last but a few."""
COMPARED_SPELLS, COMPARED_PLAYS = 3, 8
COMPARED_ROUNDS = 8
"""The system counts CPU time in hundredths of a second, and the plays of one round take only some thirty of them."""


@dataclass(frozen=True, slots=True)
class Plan:
    tables: int
    seconds: float
    pace: float = 0.0
    browsers: bool = False
    with_relay: bool = True
    sketches: bool = False

    def games(self, count: int, chance: Random) -> list[Game]:
        return [Game(chance, browsers=self.browsers, sketches=self.sketches) for _ in range(count)]


@dataclass(slots=True)
class Run:
    plan: Plan
    games: Tally = field(default_factory=Tally)
    relay: Tally = field(default_factory=Tally)
    seating: Tally = field(default_factory=Tally)
    """Four guests, a table, three joins and their sockets: not counted in the cost of a play."""
    tables_seated: int = 0
    memory: float = 0.0
    memory_per_table: float = 0.0
    """Growth during the first round, since later ones share the server with finished tables."""

    @property
    def times_the_relay(self) -> float | None:
        return self.games.cpu_per_play / self.relay.cpu_per_play if self.games.cpu and self.relay.cpu else None


async def measure(site: Site, plan: Plan) -> Run:
    """Rounds of whole games. The relay takes its turn after each, so that a busy machine slows both alike."""
    run, chance = Run(plan), Random()
    async with AsyncExitStack() as stack:
        server = stack.enter_context(site.running())
        await _warm_up(server, plan.games(WARM_UP_TABLES, chance))
        if yardstick := stack.enter_context(relay()) if plan.with_relay else None:
            await _warm_up(yardstick, [Relayed(WARM_UP_PLAYS) for _ in range(WARM_UP_TABLES)])
        while True:
            left = plan.seconds - run.games.seconds
            lengths = await _round(server, run, chance, left)
            if yardstick:
                passing = [Relayed(length) for length in lengths]
                async with seated(yardstick, passing):
                    await spell(yardstick, passing, run.relay, seconds=left, pace=plan.pace)
            if plan.seconds - run.games.seconds <= plan.pace + plan.seconds / 10:
                break
    if not run.games.plays:
        raise LoadError("No play was made in that time. Give more --seconds.")
    return run


async def early_and_late(site: Site, tables: int) -> tuple[Tally, Tally]:
    """New games take turns, on one server, with games that have had many plays and much chat."""
    chance, early, late = Random(), Tally(), Tally()

    async def age(game: Game) -> None:
        for _ in range(LATE_MESSAGES):
            await game.chat()
        await _advance(game, LATE_PLAYS)

    with site.running() as server:
        for _ in range(COMPARED_ROUNDS):
            young, old = ([Game(chance) for _ in range(tables)] for _ in range(2))
            async with seated(server, [*young, *old]):
                await few_at_a_time(old, age, tables)
                for _ in range(COMPARED_SPELLS):
                    await spell(server, young, early, seconds=PATIENCE, most=COMPARED_PLAYS)
                    await spell(server, old, late, seconds=PATIENCE, most=COMPARED_PLAYS)
    return early, late


async def _round(server: Server, run: Run, chance: Random, seconds: float) -> list[int]:
    """Gives the number of plays that were measured at each table."""
    plan, empty = run.plan, server.meter().memory
    games = plan.games(plan.tables, chance)
    async with seated(server, games, run.seating):
        if plan.pace:
            await few_at_a_time(games, lambda game: _advance(game, chance.randrange(HEAD_START)), 50)
        before = [game.plays for game in games]
        await spell(server, games, run.games, seconds=seconds, pace=plan.pace)
        run.memory = max(run.memory, server.meter().memory)
    if not run.tables_seated:
        run.memory_per_table = (run.memory - empty) / plan.tables
    run.tables_seated += plan.tables
    return [game.plays - earlier for game, earlier in zip(games, before, strict=True)]


async def _warm_up(server: Server, tables: Sequence[Table]) -> None:
    async with seated(server, tables):
        await spell(server, tables, Tally(), seconds=PATIENCE, most=WARM_UP_PLAYS)


async def _advance(game: Game, plays: int) -> None:
    while game.plays < plays and not game.is_over:
        await game.play()
