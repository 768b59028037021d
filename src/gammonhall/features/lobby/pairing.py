"""Quick pairing. Seeks are in the database, so any process can seat players who wait on another."""

import secrets
from collections import defaultdict
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import ConfigDict, Field
from sqlalchemy import Connection

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.features.lobby import matching, queries, seeks
from gammonhall.features.lobby.queries import Seek
from gammonhall.features.lobby.terms import Terms, lineup_in
from gammonhall.features.moderation import queries as moderation
from gammonhall.features.ratings import queries as standings
from gammonhall.features.ratings.service import strength
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.news import has_begun
from gammonhall.play.players import existing, player_of
from gammonhall.rules.fair import Seed
from gammonhall.runtime import rate_limits
from gammonhall.store import news, players
from gammonhall.store.errors import ConflictError
from gammonhall.table import commands as c
from gammonhall.table.decision import check_engine
from gammonhall.table.ids import table_id
from gammonhall.table.limits import BEST_BOT
from gammonhall.table.values import Player, Setup, Sitter

LOBBY = "lobby"
"""The place, among the tables' ids, where the lobby's sockets are counted."""
RELOAD = 3.0
"""A seek outlasts its player's socket by this long, though it is not paired meanwhile."""


class SeekRequest(Terms, c.Seeded):
    model_config = ConfigDict(extra="forbid")

    partner: Annotated[str, Field(pattern=r"^[a-z0-9]{1,32}$")] | None = None


class Queue(NamedTuple):
    """Everybody who is waiting, as of one moment."""

    seeks: dict[str, Seek]
    people: dict[str, Player]
    """The seekers and those whom they invite."""
    blocks: set[tuple[str, str]]
    pools: dict[str, list[matching.Party]]
    """By terms, those who are there and ready."""


class Pairing:
    def __init__(self, core: Core) -> None:
        self._database = core.database
        self._runner = core.runner
        self._presence = core.presence
        self._players = core.players
        self._rates = core.rates
        self._now = core.now
        core.hooks.player_removed.append(seeks.withdraw)
        core.hooks.listing_changed.append(seeks.on_change)

    async def seek(self, player: Player, request: SeekRequest) -> None:
        lineup, rules = request.lineup, request.lineup.rules
        if request.rated and player.bot:
            raise InvalidError(say("Rated quick pairing is among people only. Bot accounts have the ladder."))
        if request.cube and not rules.has_cube:
            raise InvalidError(say("{game} is not played with the cube.", game=rules.title))
        if request.partner:
            if request.partner == player.id or max(map(len, lineup.teams.values())) < 2:
                raise InvalidError(say("A partner is another player, in a game that has teams."))
            pair = player.id, (await self._players.find(request.partner)).id
            if await self._database.read(moderation.blocks_among, pair):
                raise NotYoursError(say("This player cannot be your partner."))
        await self._rates.spend(rate_limits.TABLES_BY_PLAYER, player.id)
        await self._rates.check_room_for_a_table(player.id)
        _, seed = await self._players.take_seed(player.id, request)
        terms = request.model_dump_json(include=set(Terms.model_fields), exclude_none=True)

        def put(connection: Connection) -> None:
            standing = standings.current(connection, lineup.name, [existing(connection, player.id).id]).get(player.id)
            seek = Seek(
                player.id, terms, request.partner, seed.secret, seed.contribution, strength(standing), self._now()
            )
            seeks.begin(connection, seek)

        await self._database.write(put)

    async def accept_bots(self, player: Player) -> None:
        now = self._now()
        if seek := await self._database.read(queries.of_player, player.id):
            check_engine(lineup_in(seek.terms).rules)
        if not await self._database.write(queries.accept_bots, player.id, now - matching.BOTS_OFFERED_AFTER, now):
            raise NotNowError(say("Bots are offered after you have waited a little for people."))

    async def withdraw(self, player: Player) -> None:
        await self._database.write(seeks.withdraw, player.id)

    async def decline(self, player: Player, inviter_id: str) -> None:
        await self._database.write(seeks.decline, player.id, (await self._players.find(inviter_id)).id)

    async def pair(self) -> Queue:
        """End the seeks of those who have left, seat those who can be seated, and return who remains."""
        queue, changed = await self._queue(), False
        if gone := [seek for seek in queue.seeks.values() if self._is_over(seek)]:
            await self._database.write(seeks.end, gone)
        for text, waiting in queue.pools.items():
            terms = Terms.model_validate_json(text)
            for seating in matching.tables(waiting, terms.lineup.teams, queue.blocks, self._now()):
                changed = True
                with suppress(ConflictError):
                    await self._seat(terms, seating, queue.people)
        return await self._queue() if changed or gone else queue

    async def _queue(self) -> Queue:
        def read(connection: Connection) -> tuple[list[Seek], dict[str, players.PlayerRow], set[tuple[str, str]]]:
            found = queries.oldest(connection)
            ids = {player for seek in found for player in (seek.player_id, seek.partner_id) if player}
            return found, players.by_ids(connection, ids), moderation.blocks_among(connection, ids) if ids else set()

        found, rows, blocks = await self._database.read(read)
        present = self._presence.at(LOBBY).connected
        by_terms = defaultdict(list)
        for seek in found:
            row = rows.get(seek.player_id)
            fit = row and not row.banned and not (row.bot and Terms.model_validate_json(seek.terms).rated)
            if fit and seek.table_id is None and seek.player_id in present:
                by_terms[seek.terms].append(seek)
        pools = {terms: matching.parties(waiting) for terms, waiting in by_terms.items()}
        people = {player_id: player_of(row) for player_id, row in rows.items()}
        return Queue({seek.player_id: seek for seek in found if seek.player_id in people}, people, blocks, pools)

    def _is_over(self, seek: Seek) -> bool:
        if seek.table_id and self._presence.is_at(seek.table_id, seek.player_id):
            return True
        if self._presence.is_at(LOBBY, seek.player_id) or not self._database.notices.connected:
            return False
        return self._now() - max(seek.created, self._presence.last_at(LOBBY, seek.player_id)) > RELOAD

    async def _seat(self, terms: Terms, seating: matching.Seating, people: dict[str, Player]) -> None:
        group = [seek for seek in seating.values() if seek]
        sitters = {
            seat: Sitter(people[seek.player_id], Seed(seek.secret, seek.contribution)) if seek else Sitter(bot=BEST_BOT)
            for seat, seek in seating.items()
        }
        setup = Setup(
            table_id(secrets.token_bytes(32)),
            terms.variant,
            terms.lineup.rules.version,
            people[group[0].player_id],
            Seed(group[0].secret, group[0].contribution),
            terms.clock.control if terms.clock else None,
            rated=terms.rated and len(group) == len(seating),
            public=True,
            match_to=terms.match_to,
            cube=terms.cube,
            doubles=terms.doubles,
        )
        begun = has_begun(setup)

        def seat(connection: Connection) -> None:
            queries.seat(connection, group, setup.id)
            for seek in group:
                news.send(
                    connection, seek.player_id, "game_started", begun, key=news.about_table(setup.id), table=setup.id
                )

        await self._runner.open_seated(setup, sitters, seat)
