"""Reviews and the analysis board as players reach them: within the limits, and never in aid of a rated game."""

import asyncio
import hashlib
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cache, partial
from typing import Any

import msgspec
from sqlalchemy import Connection

from gammonhall.analysis import judge, second_guess, words
from gammonhall.bots.registry import maker
from gammonhall.errors import InvalidError, NotFoundError, NotNowError, TooManyError
from gammonhall.features.reviews import queries
from gammonhall.features.reviews.backlog import Backlog
from gammonhall.features.reviews.fair_play import FairPlay, too_close, without
from gammonhall.features.reviews.games import Game, Games
from gammonhall.features.reviews.jobs import FORMAT, Jobs, Urgency
from gammonhall.features.reviews.uploads import is_upload
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.rules import Dice, Rules, variant
from gammonhall.rules.stakes import Stakes
from gammonhall.runtime.rate_limits import MINUTE, Rate
from gammonhall.table.view import Json

REVIEWS = Rate(300, 10 * MINUTE, say("analyses of games from one address"))
POSITIONS = Rate(1200, MINUTE, say("analyses of positions from one address"))
MAX_JOBS = 100
MAX_JOBS_PER_ADDRESS = 60
MAX_WAITING_POSITIONS = 64
ROLLOUT_GAMES = 36
SWEEP = 3.0

_engine_name = cache(judge.engine_name)


class Reviews:
    def __init__(self, core: Core) -> None:
        self.games = Games(core)
        self.jobs = Jobs(core, self.games)
        self.backlog = Backlog(core, self.jobs)
        self._fair_play = FairPlay(core, self.games)
        self._workers = core.workers.analysis
        self._database = core.database
        self._rates = core.rates
        self._now = core.now
        self._waiting = 0
        core.every(SWEEP, self.jobs.sweep)
        core.every(3600, self.games.uploads.forget_old)

    async def analyse(self, review_id: str, viewer: str | None, address: str, *, brief: bool = False) -> Json:
        """Start the analysis, unless somebody has asked for it already or the present engine has done it."""
        known = await self.analysis(review_id, viewer, brief=brief)
        if known["asked"] or (known["status"] == "done" and not known["outdated"]):
            return known
        # Asked twice: now, so that a refusal costs no write, and then where no other request can come between.
        await self._database.read(self._check_room, address)
        await self._rates.spend(REVIEWS, address)
        if not is_upload(review_id):
            name = (await self._state(review_id, viewer)).variant
            await self._database.write(queries.keep, review_id, name, "", None)
        await self._database.write(self._enqueue, review_id, address)
        await self.jobs.sweep()
        return await self.analysis(review_id, viewer, brief=brief)

    async def analysis(
        self, review_id: str, viewer: str | None, have: str | None = None, *, brief: bool = False
    ) -> Json:
        """How far the analysis has come, with its findings unless they are the version that the caller has."""
        state = await self._state(review_id, viewer)
        withheld = await self._fair_play.withheld_turns(review_id, state.variant, viewer)
        answer = {
            "status": state.status,
            "asked": bool(state.asker),
            "withheld": sorted(withheld),
            "progress": round(min(state.progress, 1), 3),
            "version": state.version,
            "outdated": await asyncio.to_thread(_is_outdated, state),
            "review": None,
            "suggestions": [],
        }
        if state.version not in (None, have) and (found := await self._database.read(queries.findings, review_id)):
            if withheld:
                record = (await self.games.get(review_id, None)).record
                found = found._replace(review=await asyncio.to_thread(without, withheld, found.review, record))
            if brief:
                return answer | {"version": found.version, "review": words.told_brief(found.review)}
            suggestions = await asyncio.to_thread(_suggestions, await self.games.get(review_id, viewer), found)
            suggestions = [made for made in suggestions if made["turn"] not in withheld]
            review = await asyncio.to_thread(words.told, found.review)
            answer |= {"version": found.version, "review": review, "suggestions": suggestions}
        return answer

    async def tried(self, review_id: str, viewer: str | None, turn: int, play: str) -> Json:
        name = (await self._state(review_id, viewer)).variant
        if turn in await self._fair_play.withheld_turns(review_id, name, viewer):
            raise too_close()
        record = (await self.games.get(review_id, viewer)).record
        if not 1 <= turn <= len(record.turns):
            raise NotFoundError(
                say("This game has no turn {turn}: it has {turns}.", turn=turn, turns=len(record.turns))
            )
        found = await self._database.read(queries.findings, review_id)
        if found is None:
            raise NotNowError(say("The game has not been analysed yet."))
        return second_guess.tried(record, msgspec.json.decode(found.losses), turn, play)

    async def position(
        self, name: str, position: str, dice: Dice | None, stakes: Stakes, viewer: str | None, address: str
    ) -> Json:
        rules = variant(name)
        board = rules.parse(position)
        # Refuses dice in a finished game.
        dice = dice and rules.roll(board, dice).dice
        async with self._at_the_board(rules, board, viewer, address):
            opinion = await self._workers.run(
                Urgency.BOARD, partial(judge.judge_position, name, str(board), dice, stakes)
            )
        return opinion | {"why_no_play": dice and rules.why_no_play(board, dice)}

    async def why(
        self,
        name: str,
        position: str,
        dice: Dice,
        play: str,
        best: str,
        stakes: Stakes,
        viewer: str | None,
        address: str,
    ) -> Json:
        rules = variant(name)
        before = rules.parse(position)
        made, better = (rules.parse_play(before, dice, text) for text in (play, best))
        if made == better:
            raise InvalidError(say("These two plays lead to the same position."))
        async with self._at_the_board(rules, before, viewer, address):
            question = partial(judge.explain, name, str(before), dice, str(made), str(better), stakes)
            return words.explained(name, await self._workers.run(Urgency.BOARD, question))

    async def rollout(
        self, name: str, position: str, dice: Dice, plays: list[str], seed: int, viewer: str | None, address: str
    ) -> Json:
        rules = variant(name)
        before = rules.parse(position)
        made = [str(rules.parse_play(before, dice, play)) for play in plays]
        async with self._at_the_board(rules, before, viewer, address):
            estimates = [
                await self._workers.run(
                    Urgency.DEEP, partial(judge.roll_out_play, name, position, dice, play, ROLLOUT_GAMES, seed)
                )
                for play in made
            ]
        return {"games": ROLLOUT_GAMES, "plays": estimates}

    def _enqueue(self, connection: Connection, review_id: str, address: str) -> None:
        queries.hold_queue(connection)
        self._check_room(connection, address)
        queries.enqueue(connection, review_id, _asker(address), self._now())

    def _check_room(self, connection: Connection, address: str) -> None:
        total, own = queries.open_jobs(connection, _asker(address))
        if total >= MAX_JOBS:
            raise TooManyError(
                say("The site is analysing {most} games, which is its limit. Try again shortly.", most=MAX_JOBS), 10
            )
        if own >= MAX_JOBS_PER_ADDRESS and self._rates.applies_to(address):
            raise TooManyError(
                say("One address can have {most} games analysed at a time.", most=MAX_JOBS_PER_ADDRESS), 10
            )

    @asynccontextmanager
    async def _at_the_board(
        self, rules: Rules[Any], position: Any, viewer: str | None, address: str
    ) -> AsyncIterator[None]:
        _require_engine(rules.name)
        await self._rates.spend(POSITIONS, address)
        await self._fair_play.check(rules, position, viewer)
        if self._waiting >= MAX_WAITING_POSITIONS:
            raise TooManyError(
                say("{most} positions are waiting for the engine, which is the limit.", most=MAX_WAITING_POSITIONS), 2
            )
        self._waiting += 1
        try:
            yield
        finally:
            self._waiting -= 1

    async def _state(self, review_id: str, viewer: str | None) -> queries.State:
        known = review_id.isascii() and review_id.isprintable()
        state = await self._database.read(queries.state, review_id) if known else None
        if state is None:
            game = await self.games.get(review_id, viewer)
            state = queries.State(game.record.rules.name, "none", 0, None, None, None)
        _require_engine(state.variant)
        return state


def _require_engine(name: str) -> None:
    maker(variant(name))


def _is_outdated(state: queries.State) -> bool:
    if state.version is None:
        return False
    return state.engine != _engine_name(state.variant) or not state.version.endswith(FORMAT)


def _asker(address: str) -> str:
    return hashlib.sha256(address.encode()).hexdigest()[:16]


def _suggestions(game: Game, found: queries.Findings) -> list[Json]:
    losses = msgspec.json.decode(found.losses) if game.suggestions else []
    return [
        {"seat": made["seat"], "hint": made["hint"], **second_guess.suggested(game.record, losses, turn, made["play"])}
        for turn, made in game.suggestions.items()
    ]
