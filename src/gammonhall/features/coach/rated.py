"""Rated puzzles. A player's first answer to one is a game between the two. None comes from a player's game."""

import asyncio
import secrets
from collections.abc import Iterable
from typing import Any, NamedTuple

from openskill.models import PlackettLuce
from sqlalchemy import Connection, Row, func, insert, select, update

from gammonhall.errors import NotFoundError
from gammonhall.features.coach import stock
from gammonhall.features.coach.puzzle import read_puzzle, stored
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import existing
from gammonhall.rules import Rules
from gammonhall.store.engine import upsert
from gammonhall.store.schema.coach import attempts, puzzles, solvers
from gammonhall.table.limits import DAY
from gammonhall.table.view import Json

# In the points that are shown. A lead of 400 solves about nine in ten, as in Elo's scale.
MODEL = PlackettLuce(mu=1500, sigma=250, beta=120, tau=8)
NEW_PUZZLE_SIGMA = 150
PROVISIONAL_TRIES = 10
NEAREST = 12
"""The next puzzle is drawn from so many, which are closest to the player's rating."""
RECENT = 10

_p, _a = puzzles.c, attempts.c


class Standing(NamedTuple):
    mu: float = MODEL.mu
    sigma: float = MODEL.sigma
    tried: int = 0
    solved: int = 0

    def shown(self) -> Json:
        provisional = self.tried < PROVISIONAL_TRIES
        return {"rating": round(self.mu), "provisional": provisional, "tried": self.tried, "solved": self.solved}


def add(connection: Connection, new: Iterable[stock.Stocked]) -> None:
    """One that is there already takes the new answers, and keeps its rating."""
    rows = {
        puzzle.id: Standing(rating, NEW_PUZZLE_SIGMA)._asdict()
        | {"id": puzzle.id, "variant": puzzle.variant, "puzzle": stored(puzzle)}
        for rating, puzzle in new
    }
    statement = upsert(connection, puzzles)
    statement = statement.on_conflict_do_update(index_elements=[_p.id], set_={"puzzle": statement.excluded.puzzle})
    if rows:
        connection.execute(statement, [*rows.values()])


class RatedPuzzles:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._now = core.now
        self._stocked: set[str] = set()

    async def next(self, rules: Rules[Any], viewer: str | None) -> Json:
        await self._stock(rules)
        return await self.get(rules, await self._database.read(_draw, rules.name, viewer or ""), viewer)

    async def daily(self, rules: Rules[Any], viewer: str | None) -> Json:
        """The same for everybody until midnight in UTC, and from the harder half."""
        shipped = await self._stock(rules)
        harder = sorted(puzzle.id for _, puzzle in sorted(shipped, key=lambda each: each[0])[len(shipped) // 2 :])
        return await self.get(rules, harder[int(self._now() // DAY) % len(harder)], viewer)

    async def get(self, rules: Rules[Any], puzzle_id: str, viewer: str | None) -> Json:
        await self._stock(rules)
        return await self._database.read(_posed, rules.name, puzzle_id, viewer or "")

    async def answer(self, rules: Rules[Any], puzzle_id: str, viewer: str | None, answer: str | None) -> Json:
        """Somebody without an identity is told the verdict, and changes no rating."""
        await self._stock(rules)
        puzzle = read_puzzle((await self._database.read(_puzzle, rules.name, puzzle_id)).puzzle)
        verdict = await asyncio.to_thread(puzzle.verdict, answer)
        if viewer:
            await self._database.write(_rate, rules.name, puzzle_id, viewer, verdict["solved"], self._now())
        return verdict | await self.get(rules, puzzle_id, viewer)

    async def _stock(self, rules: Rules[Any]) -> list[stock.Stocked]:
        """The shipped puzzles join the site's when they are first wanted, and stay when a release ships others."""
        shipped = await asyncio.to_thread(stock.shipped, rules.name)
        if not shipped:
            raise NotFoundError(say("{game} has no puzzles.", game=rules.title))
        if rules.name not in self._stocked:
            await self._database.write(add, shipped)
            self._stocked.add(rules.name)
        return shipped


def _puzzle(connection: Connection, name: str, puzzle_id: str, *, lock: bool = False) -> Row[Any]:
    query = select(puzzles).filter_by(variant=name, id=puzzle_id)
    row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise NotFoundError(say("There is no such puzzle."))
    return row


def _standing(row: Row[Any] | None) -> Standing:
    return Standing(row.mu, row.sigma, row.tried, row.solved) if row else Standing()


def _solver(connection: Connection, name: str, player_id: str) -> Standing:
    return _standing(connection.execute(select(solvers).filter_by(player_id=player_id, variant=name)).first())


def _attempt(connection: Connection, puzzle_id: str, player_id: str) -> Json | None:
    query = select(_a.solved, _a.change).filter_by(player_id=player_id, puzzle_id=puzzle_id)
    row = connection.execute(query).first()
    return row._asdict() if row else None


def _posed(connection: Connection, name: str, puzzle_id: str, player_id: str) -> Json:
    row, attempt = _puzzle(connection, name, puzzle_id), _attempt(connection, puzzle_id, player_id)
    latest = select(_p.id, _a.solved, _a.change).join(puzzles).where(_a.player_id == player_id, _p.variant == name)
    recent = [each._asdict() for each in connection.execute(latest.order_by(_a.at.desc()).limit(RECENT))]
    return {
        "puzzle": read_puzzle(row.puzzle).question() | _standing(row).shown(),
        "you": _solver(connection, name, player_id).shown() | {"recent": recent},
        "attempt": attempt,
    }


def _draw(connection: Connection, name: str, player_id: str) -> str:
    """Somebody who has tried them all gets any of them again."""
    query = select(_p.id).filter_by(variant=name)
    tried = select(attempts).where(_a.player_id == player_id, _a.puzzle_id == _p.id).exists()
    nearest = query.where(~tried).order_by(func.abs(_p.mu - _solver(connection, name, player_id).mu)).limit(NEAREST)
    puzzle_id: str = secrets.choice(connection.scalars(nearest).all() or connection.scalars(query).all())
    return puzzle_id


def _rate(connection: Connection, name: str, puzzle_id: str, player_id: str, solved: bool, now: float) -> None:
    existing(connection, player_id)
    if _attempt(connection, puzzle_id, player_id):
        return
    before = _solver(connection, name, player_id), _standing(_puzzle(connection, name, puzzle_id, lock=True))
    rated = MODEL.rate([[MODEL.rating(each.mu, each.sigma)] for each in before], scores=[int(solved), int(not solved)])
    player, puzzle = (
        Standing(new.mu, new.sigma, old.tried + 1, old.solved + solved)._asdict()
        for old, (new,) in zip(before, rated, strict=True)
    )
    change = round(player["mu"]) - round(before[0].mu)
    connection.execute(
        insert(attempts).values(player_id=player_id, puzzle_id=puzzle_id, at=now, solved=solved, change=change)
    )
    connection.execute(update(puzzles).filter_by(id=puzzle_id).values(puzzle))
    statement = upsert(connection, solvers).values(player_id=player_id, variant=name, **player)
    connection.execute(statement.on_conflict_do_update(index_elements=["player_id", "variant"], set_=player))
