"""No engine's opinion of what is close to a rated game that the asker is playing."""

import asyncio
from collections.abc import Collection
from functools import lru_cache
from typing import Any

import msgspec

from gammonhall.analysis.model import JudgedTurn, Opening, Review
from gammonhall.analysis.review import summed_up
from gammonhall.errors import NotYoursError
from gammonhall.features.reviews.games import Games
from gammonhall.features.reviews.uploads import is_upload
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.rules import Rules
from gammonhall.rules.nearness import Neighbourhood
from gammonhall.rules.records.record import Record
from gammonhall.store import listings
from gammonhall.table.state import Table
from gammonhall.table.values import Player

_neighbourhood = lru_cache(maxsize=16)(Neighbourhood)


def too_close() -> NotYoursError:
    return NotYoursError(
        say("This position is close to your rated game. The engine will say more once that has moved on.")
    )


class FairPlay:
    def __init__(self, core: Core, games: Games) -> None:
        self._database = core.database
        self._tables = core.tables
        self._games = games
        core.hooks.advising.append(self._check_table)

    async def check(self, rules: Rules[Any], position: Any, viewer: str | None) -> None:
        own = await self._own(rules.name, viewer)
        close = await asyncio.to_thread(_close, own, [position]) if own else None
        if close:
            raise too_close()

    async def withheld_turns(self, review_id: str, name: str, viewer: str | None) -> frozenset[int]:
        """Those that begin or end close to the viewer's game. A record that ends there is refused altogether."""
        if not (own := await self._own(name, viewer)):
            return frozenset()
        record = (await self._games.get(review_id, None)).record
        # Nobody can steer a game that is played here from its opening.
        if not is_upload(review_id) and record.tags.get("SetUp") != "1":
            return frozenset()
        close = await asyncio.to_thread(_close, own, record.positions)
        if len(record.turns) in close:
            raise NotYoursError(
                say("This record ends close to your rated game. The engine will say more once that has moved on.")
            )
        return frozenset(turn for index in close for turn in (index, index + 1) if turn)

    async def _check_table(self, table: Table, player: Player) -> None:
        if start := table.setup.start:
            await self.check(table.rules, table.game.position if table.game else table.rules.parse(start), player.id)

    async def _own(self, name: str, viewer: str | None) -> list[Neighbourhood]:
        ids = await self._database.read(listings.rated_in_play, viewer) if viewer else ()
        tables = [(await self._tables.current(table_id)).table for table_id in ids]
        return [
            _neighbourhood(table.rules, table.game.position, table.game.dice)
            for table in tables
            if table.rules.name == name and table.game and not table.result
        ]


def _close(own: list[Neighbourhood], positions: list[Any]) -> set[int]:
    return {index for index, position in enumerate(positions) if any(position in each for each in own)}


def without(turns: Collection[int], stored: str, record: Record) -> str:
    """A stored review as if these turns had not been judged. It is summed up anew, since totals would tell too."""
    review = msgspec.json.decode(stored, type=Review)
    equity, win = (0.0, 0.5) if 1 in turns else (review.balance.start, review.opening_win)
    opening = Opening(review.engine, review.exact, review.final, equity, win, review.match_share)
    kept = []
    for own in review.turns:
        blank = JudgedTurn(own.turn, own.roller, own.mover, own.dice, own.play, own.play, 0.0, None, 0, equity, win, [])
        kept.append(blank if own.turn in turns else own)
        equity, win = kept[-1].equity, kept[-1].win
    cube = [judged for judged in review.cube if judged.turn not in turns]
    return msgspec.json.encode(summed_up(record, opening, kept, cube)).decode()
