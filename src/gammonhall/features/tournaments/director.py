"""Makes the tables do what the stored tournament says, and the tournament say what has happened at them.

Nothing here is remembered between two calls, and every step can be repeated, so a crash at any moment loses nothing.
"""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar
from weakref import WeakValueDictionary

from sqlalchemy import Connection

from gammonhall.errors import NotFoundError, NotNowError, RefusedError
from gammonhall.features.moderation.queries import blocks_among
from gammonhall.features.ratings import queries as ratings
from gammonhall.features.ratings.service import strength
from gammonhall.features.tournaments import entries, queries, rounds
from gammonhall.features.tournaments.drawing import draw_round
from gammonhall.features.tournaments.model import Game, LogLine, Result, Tournament
from gammonhall.features.tournaments.seating import open_table
from gammonhall.play.cached_table import CachedTable
from gammonhall.play.core import Core
from gammonhall.play.players import player_of
from gammonhall.store import players, timers
from gammonhall.store.writer import Work
from gammonhall.table import commands as c
from gammonhall.table.ids import table_id
from gammonhall.table.state import Table

T = TypeVar("T")

LEASE = 10.0
LOOK_AGAIN = 30.0
"""At a table where somebody may yet turn out not to have come."""
BEFORE_REVIEWS = -1


class Director:
    def __init__(self, core: Core) -> None:
        self._core = core
        self._database = core.database
        self._now = core.now
        self._locks: WeakValueDictionary[str, asyncio.Lock] = WeakValueDictionary()
        core.timers.on(queries.TIMER, self.attend, lease=LEASE)
        core.hooks.listing_changed.append(_ring_for_table)

    async def attend(self, tournament_id: str) -> float | None:
        """Do what is due, and give the time to come back."""
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            # A deadline that passes from here on may not have been acted on, and so is still due.
            looked = self._now()
            tournament = await self._follow_tables(tournament_id)
            if (start := rounds.next_start(tournament)) is not None and start <= self._now():
                try:
                    tournament = await self._start(tournament_id)
                except NotNowError:
                    # Too few have come, or are left. The next change of any kind brings another try.
                    start = None
            if tournament.round_in_play:
                deadlines = rounds.time_limit(tournament), self._next_roll_call(tournament)
                return min((due for due in deadlines if due and due > looked), default=None)
            if tournament.finished or start is not None:
                return rounds.next_start(tournament)
            if self._now() >= (end := tournament.changed + rounds.IDLE_LIMIT):
                await self._change(tournament_id, partial(rounds.end_early, by=None, now=self._now()))
            return end

    async def start_round(self, tournament_id: str) -> Tournament:
        """Returns once its tables are open."""
        async with self._locks.setdefault(tournament_id, asyncio.Lock()):
            await self._follow_tables(tournament_id)
            return await self._start(tournament_id)

    async def _start(self, tournament_id: str) -> Tournament:
        def get_ready(connection: Connection, tournament: Tournament) -> set[tuple[str, str]]:
            entries.pair_up_singles(tournament)
            rounds.check_can_start(tournament)
            everybody = tournament.players_of(tournament.active)
            if not tournament.rounds:
                rated = ratings.current(connection, tournament.lineup.name, everybody)
                for entrant in tournament.entrants:
                    entrant.strength = sum(strength(rated.get(each)) for each in entrant.players) / len(entrant.players)
            return blocks_among(connection, everybody)

        def prepare(connection: Connection) -> tuple[set[tuple[str, str]], Tournament]:
            blocks = queries.change(connection, tournament_id, self._now(), partial(get_ready, connection))
            return blocks, queries.get(connection, tournament_id)

        def begin(drawn_for: Tournament, games: list[Game], tournament: Tournament) -> bool:
            # Whoever has joined meanwhile plays from the next round, so that a stream of joins cannot hold this one up.
            entrants = tournament.entrants[
                : None if drawn_for.options.format == "knockout" else len(drawn_for.entrants)
            ]
            if (entrants, tournament.rounds, tournament.finished) != (drawn_for.entrants, drawn_for.rounds, False):
                return False
            rounds.begin(tournament, games, self._now())
            return True

        while True:
            blocks, tournament = await self._database.write(prepare)
            games = await self._core.workers.analysis.run(BEFORE_REVIEWS, partial(draw_round, tournament, blocks))
            for game in games:
                if not (game.is_bye or game.real_board):
                    game.table = game.current = table_id(secrets.token_bytes(32))
            if await self._change(tournament_id, partial(begin, tournament, games)):
                return await self._follow_tables(tournament_id)

    async def _follow_tables(self, tournament_id: str) -> Tournament:
        tournament = await self._database.read(queries.get, tournament_id)
        found = {
            (round_, number): await self._follow(tournament, game, round_, number)
            for round_, each in enumerate(tournament.rounds, 1)
            for number, game in enumerate(each.tables, 1)
            if game.current
        }

        def take_in(tournament: Tournament) -> None:
            for (round_, number), (current, result) in found.items():
                game = rounds.game_at(tournament, round_, number)
                game.current = game.current and current
                if result and game.result is None and not game.real_board:
                    rounds.record(tournament, game, result, self._now())
                    if result.how == "forfeit":
                        _note_forfeit(
                            tournament, game, LogLine(at=self._now(), what="forfeit", round=round_, table=number)
                        )

        if any(result or current != rounds.game_at(tournament, *at).current for at, (current, result) in found.items()):
            await self._change(tournament_id, take_in)
            return await self._database.read(queries.get, tournament_id)
        return tournament

    async def _follow(
        self, tournament: Tournament, game: Game, round_: int, number: int
    ) -> tuple[str | None, Result | None]:
        """The game's table now, if there is more to do at it, and its result if it has one."""
        wanted = game.result is None and not game.real_board
        try:
            cached = await self._latest(game)
        except NotFoundError:
            if not wanted:
                return None, None
            await open_table(self._core, tournament, game, round_, number)
            cached = await self._latest(game)
        # Somebody at the table may have got there first. That rings again, and is then taken in.
        with suppress(RefusedError):
            if not wanted:
                await self._core.runner.submit(cached, c.Close(cause="organiser"))
            elif not _is_over(cached.table):
                await self._keep_order(tournament, game, cached)
        if not _is_over(cached.table):
            return cached.id, None
        return None, _result(cached.table)

    async def _keep_order(self, tournament: Tournament, game: Game, cached: CachedTable) -> None:
        submit, now = partial(self._core.runner.submit, cached), self._now()
        for seat, player_id in game.seats.items():
            if player_id and cached.table.owner(seat) != player_id and not cached.table.result:
                row = await self._database.read(players.by_id, player_id)
                if row and not row.banned:
                    await submit(c.Substitute(seat=seat, player=player_of(row)))
        if now >= (rounds.forfeit_time(tournament) or now + 1) and self._is_deserted(cached.table):
            await submit(c.Close(cause="no_show"), still_wanted=self._is_deserted)
        elif now >= (rounds.time_limit(tournament) or now + 1):
            await submit(c.Playout())

    def _is_deserted(self, table: Table) -> bool:
        """Whether nobody of the side that is to play has played yet, or is there."""
        if table.mover is None or table.setup.game > 1:
            return False
        seats = [seat for seat in table.lineup.teams[table.rules.team_of(table.mover)] if seat in table.people]
        people = [table.people[seat].id for seat in seats]
        return bool(people) and not any(
            each in table.last_played or self._core.presence.is_at(table.setup.id, each) for each in people
        )

    def _next_roll_call(self, tournament: Tournament) -> float | None:
        due = rounds.forfeit_time(tournament)
        return due and (due if due > self._now() else self._now() + LOOK_AGAIN)

    async def _latest(self, game: Game) -> CachedTable:
        cached = await self._core.tables.current(game.current or "")
        while cached.table.next:
            cached = await self._core.tables.current(cached.table.next)
        return cached

    async def _change(self, tournament_id: str, act: Callable[[Tournament], T]) -> T:
        return await self._database.write(queries.change, tournament_id, self._now(), act)


def _ring_for_table(before: Table | None, table: Table, now: float) -> Work | None:
    if table.setup.event:
        return partial(timers.set_due, kind=queries.TIMER, subject=table.setup.event, due=now)
    return None


def _is_over(table: Table) -> bool:
    return bool(table.result) and not table.match_goes_on


def _result(table: Table) -> Result:
    assert table.result
    if table.ending.cause == "no_show" and table.ending.seat:
        absent = table.rules.team_of(table.ending.seat)
        return Result(winner=0 if list(table.rules.teams).index(absent) else 1, how="forfeit")
    if table.result.reason == "aborted":
        return Result(winner=None, how="void")
    first, second = (table.score[seats[0]] for seats in table.rules.teams.values())
    return Result(winner=None if first == second else 0 if first > second else 1, margin=abs(first - second))


def _note_forfeit(tournament: Tournament, game: Game, line: LogLine) -> None:
    """They are out until they join again, or the next round would wait for them too."""
    line.players = tournament.players_of(game.side(won=False))
    tournament.note(line)
    for player_id in line.players:
        entries.leave(tournament, player_id)
