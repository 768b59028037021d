"""The games that can be reviewed: finished tables, and records that people have uploaded."""

import asyncio
from dataclasses import asdict, replace
from typing import Any, NamedTuple

from gammonhall.errors import NotNowError
from gammonhall.features.reviews.uploads import Uploads, is_upload
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.rules.errors import RulesError
from gammonhall.rules.lineup import Lineup
from gammonhall.rules.records.record import Record, after_cube
from gammonhall.rules.records.verify import SEED_TAGS, revealed_seeds
from gammonhall.rules.stakes import Stakes
from gammonhall.table.record import record_of
from gammonhall.table.state import Table
from gammonhall.table.view import Json


class Game(NamedTuple):
    """A game as one caller may see it."""

    id: str
    record: Record
    seats: list[str]
    suggestions: dict[int, Json]
    """By turn, and only those of the caller's team."""
    match: tuple[Json, ...] = ()
    """The games of its match or session that can be reviewed, this one among them."""

    def outline(self) -> Json:
        record, rules, lineup = self.record, self.record.rules, self.record.lineup
        positions, stakes = record.positions, record.stakes
        try:
            seeds = [{"hash": promised, **asdict(seed)} for promised, seed in revealed_seeds(record.tags)]
        except RulesError:
            seeds = []
        turns = [
            {
                "turn": number,
                "roller": lineup.roller(position, number),
                "mover": lineup.mover(position, number),
                "dice": turn.dice,
                "play": str(turn.play),
                "position": str(turn.play.result),
                "comments": turn.comments,
                "why_no_play": None if turn.play.steps else rules.why_no_play(position, turn.dice),
                "automatic": record.automatic(number),
                **_cube_keys(lineup, position, number, before, turn.cube),
            }
            for number, (position, turn, before) in enumerate(zip(positions, record.turns, stakes, strict=False), 1)
        ]
        result = record.result
        return {
            "id": self.id,
            "variant": rules.name,
            "doubles": lineup.doubles,
            "start": str(record.start),
            "set_up": record.tags.get("SetUp") == "1",
            "opening_given": record.tags.get("Opening") == "given" and str(record.start) in rules.openings,
            "names": {seat: name for seat in lineup.seats if (name := record.tags.get(seat.title()))},
            "turns": turns,
            "result": asdict(result) if result else None,
            "why_points": _why_points(record),
            "at_the_end": _cube_keys(lineup, positions[-1], len(positions), stakes[-1], record.last_cube),
            "match": stakes[0].match_to
            and {
                "to": stakes[0].match_to,
                "score": stakes[0].score,
                "crawford": stakes[0].crawford,
                "games": self.match,
            },
            "games": self.match,
            "seeds": seeds,
            "seed_tags": {tag: len(record.tags.get(tag, "").split()) for tag in SEED_TAGS},
            "uploaded": is_upload(self.id),
            "your_seats": self.seats,
        }


def _why_points(record: Record) -> str | None:
    rules, result, position = record.rules, record.result, record.positions[-1]
    if not result or result.reason == "drop":
        return None
    points, odd = divmod(result.points, after_cube(rules, position, record.stakes[-1], record.last_cube).value)
    # A file from another program may count points that the board does not explain.
    if odd or (result.winner and points > rules.forfeit_points(position, rules.other_team(result.winner))):
        return None
    return rules.why_points(position, replace(result, points=points))


def _cube_keys(lineup: Lineup, position: Any, turn: int, before: Stakes, words: tuple[str, ...]) -> Json:
    """The cube before and after what was decided ahead of a roll, and who decided what."""
    after = after_cube(lineup.rules, position, before, words).cube
    return {
        "cube_before": before.cube and asdict(before.cube),
        "cube": after and asdict(after),
        "doubling": [{"seat": lineup.decider(position, turn, word), "choice": word} for word in words],
    }


class Games:
    def __init__(self, core: Core) -> None:
        self.uploads = Uploads(core)
        self._tables = core.tables

    async def get(self, review_id: str, viewer: str | None) -> Game:
        if is_upload(review_id):
            return Game(review_id, await self.uploads.record(review_id), [], {})
        cached = await self._tables.current(review_id)
        if cached.table.result is None:
            raise NotNowError(say("A game can be reviewed once it is over, and this one is not."))
        view = self._tables.view(cached, viewer)
        suggestions = {turn["turn"]: turn["suggested"] for turn in view["turns"] if "suggested" in turn}
        return Game(review_id, await asyncio.to_thread(record_of, cached.table), view["you"]["seats"], suggestions)

    async def with_its_match(self, review_id: str, viewer: str | None) -> Game:
        game = await self.get(review_id, viewer)
        if is_upload(review_id):
            return game._replace(match=await self.uploads.match(review_id))
        if not game.record.stakes[0].match_to:
            return game
        last: Table = (await self._tables.current(review_id)).table
        while (
            last.next
            and (following := (await self._tables.current(last.next)).table).setup.earlier
            and following.result
        ):
            last = following
        assert last.result
        earlier = [
            {"id": past.id, "winner": past.winner, "points": past.points, "reason": past.reason}
            for past in last.setup.earlier
        ]
        return game._replace(match=(*earlier, {"id": last.setup.id, **asdict(last.result)}))
