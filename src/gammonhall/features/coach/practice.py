"""A player's own mistakes, as cards that come back by spaced repetition. Nobody else ever sees them."""

import asyncio
from datetime import UTC, datetime
from typing import NamedTuple

from fsrs import Card, Rating, Scheduler
from sqlalchemy import Connection, delete, func, select, update

from gammonhall.errors import NotFoundError
from gammonhall.features.coach.puzzle import read_puzzle
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.runtime.rate_limits import HOUR
from gammonhall.store.engine import upsert
from gammonhall.store.schema.coach import cards
from gammonhall.table.view import Json

MAX_NEW = 30
"""Cards that have not been tried yet. More would be a debt, and the latest games say most about a player."""
MAX_CARDS = 500
EARLY = 6 * HOUR
"""So that tomorrow's cards are there for somebody who comes a little sooner than today."""

# Without steps of minutes: a position whose answer has just been seen tests nothing.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)
_c = cards.c


class NewCard(NamedTuple):
    id: str
    table_id: str
    turn: int
    made: str
    added: float
    puzzle: str


def add(connection: Connection, player_id: str, new: list[NewCard]) -> None:
    """They are due at once, also one that is there already: its mistake has been made again."""
    for card in new:
        values = card._asdict() | {"due": card.added}
        statement = upsert(connection, cards).values(player_id=player_id, **values)
        connection.execute(statement.on_conflict_do_update(index_elements=[_c.player_id, _c.id], set_=values))
    latest = select(_c.id).filter_by(player_id=player_id).order_by(_c.added.desc(), _c.turn)
    for surplus in (latest.where(_c.memory.is_(None)).offset(MAX_NEW), latest.offset(MAX_CARDS)):
        connection.execute(delete(cards).where(_c.player_id == player_id, _c.id.in_(surplus)))


class Practice:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._now = core.now

    async def next(self, player_id: str | None) -> Json:
        return await self._database.read(_next, player_id or "", self._now())

    async def answer(self, player_id: str, card_id: str, answer: str | None) -> Json:
        """Only the first answer to a card that is due decides when it comes back."""
        puzzle = read_puzzle(await self._database.read(_puzzle, player_id, card_id))
        verdict = await asyncio.to_thread(puzzle.verdict, answer)
        due = await self._database.write(_schedule, player_id, card_id, verdict["solved"], now := self._now())
        return verdict | {"back_in_days": max(round((due + EARLY - now) / (24 * HOUR)), 1)}

    async def remove(self, player_id: str, card_id: str) -> None:
        await self._database.write(
            lambda connection: connection.execute(delete(cards).filter_by(player_id=player_id, id=card_id))
        )


def _next(connection: Connection, player_id: str, now: float) -> Json:
    """The latest game's mistakes go first, in their order."""
    counts = select(func.count(), func.count().filter(_c.due <= now), func.min(_c.due).filter(_c.due > now))
    held, due, later = connection.execute(counts.where(_c.player_id == player_id)).one()
    query = select(cards).where(_c.player_id == player_id, _c.due <= now).order_by(_c.due.desc(), _c.turn)
    row = connection.execute(query.limit(1)).first()
    card = row and {"table": row.table_id, "turn": row.turn, "made": row.made, "played_at": row.added}
    return {
        "cards": held,
        "due": due,
        "next_in": later and later - now,
        "puzzle": row and card and read_puzzle(row.puzzle).question() | card,
    }


def _puzzle(connection: Connection, player_id: str, card_id: str) -> str:
    text: str | None = connection.scalar(select(_c.puzzle).filter_by(player_id=player_id, id=card_id))
    if text is None:
        raise _no_card()
    return text


def _schedule(connection: Connection, player_id: str, card_id: str, solved: bool, now: float) -> float:
    which = _c.player_id == player_id, _c.id == card_id
    row = connection.execute(select(_c.due, _c.memory).where(*which).with_for_update()).first()
    if row is None:
        raise _no_card()
    if row.due > now:
        return float(row.due)
    memory = Card.from_json(row.memory) if row.memory else Card(card_id=0)
    memory, _ = _SCHEDULER.review_card(
        memory, Rating.Good if solved else Rating.Again, datetime.fromtimestamp(now, UTC)
    )
    due = memory.due.timestamp() - EARLY
    connection.execute(update(cards).where(*which).values(due=due, memory=memory.to_json()))
    return due


def _no_card() -> NotFoundError:
    return NotFoundError(say("This position is not in your practice."))
