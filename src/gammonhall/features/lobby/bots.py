"""The bot accounts that are online, and their ladder.

What a bot offers is the name of the place where its own line is counted, so every process knows it, and it ends with
the line.
"""

import heapq
import secrets
from typing import NamedTuple

from sqlalchemy import Connection

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.features.moderation import queries as moderation
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import player_views
from gammonhall.rules import VARIANTS, variant
from gammonhall.runtime import rate_limits
from gammonhall.store import listings
from gammonhall.store.paging import PAGE
from gammonhall.table import commands as c
from gammonhall.table.ids import table_id
from gammonhall.table.values import Player, Setup, Sitter, TimeControl
from gammonhall.table.view import Json

LADDER_CLOCK = TimeControl(180, 3)
MOST_RATED_TABLES = 3
"""A bot with this many is given no more."""
_PLACE, _LADDER = "bots ", "ladder"


class Offer(NamedTuple):
    games: frozenset[str] = frozenset()
    ladder: bool = False


def place_for(games: str, *, ladder: bool) -> str:
    """`games` has names between commas. Those of games that the site lacks are left out, and none at all means all."""
    offered = [name for name in VARIANTS if not games or name in games.split(",")]
    return _PLACE + " ".join(offered + [_LADDER] * ladder)


class Bots:
    def __init__(self, core: Core) -> None:
        self._core = core

    async def online(self, after: str | None) -> Json:
        offers = self._offers()
        ids = heapq.nsmallest(PAGE + 1, (bot for bot in offers if bot > (after or "")))
        views = await self._core.database.read(player_views, ids[:PAGE]) if ids else {}
        items = [
            {**views[bot], "games": [name for name in VARIANTS if name in offers[bot].games]} for bot in ids[:PAGE]
        ]
        return {"items": items, "next": ids[PAGE - 1] if len(ids) > PAGE else None, "count": len(offers)}

    async def start_ladder_game(self, caller: Player, address: str) -> str:
        """Gives the table, where each of the two bots has a whole team."""
        core = self._core
        if not caller.bot:
            raise NotYoursError(say("The ladder is for bot accounts."))
        offers = {bot: offer.games for bot, offer in self._offers().items() if offer.ladder}
        if not (games := offers.pop(caller.id, None)):
            raise NotNowError(say("A bot is on the ladder while it has its own line open with `ladder=true`."))
        rival = await core.database.read(_rival, caller.id, [bot for bot in offers if offers[bot] & games])
        await core.rates.spend(rate_limits.TABLES_BY_PLAYER, caller.id)
        await core.rates.spend(rate_limits.TABLES_BY_ADDRESS, address)
        rules = variant(secrets.choice(sorted(offers[rival] & games)))
        both = [await core.players.take_seed(bot, c.Seeded()) for bot in (caller.id, rival)]
        sitters = {
            seat: Sitter(*each) for each, seats in zip(both, rules.teams.values(), strict=True) for seat in seats
        }
        new_id = table_id(secrets.token_bytes(32))

        def within_the_limits(connection: Connection) -> None:
            core.rates.check_tables(connection, caller.id, [both[1][0]], to_come=0)

        setup = Setup(new_id, rules.name, rules.version, *both[0], LADDER_CLOCK, rated=True, public=True)
        await core.runner.open_seated(setup, sitters, within_the_limits)
        return new_id

    def _offers(self) -> dict[str, Offer]:
        offers: dict[str, Offer] = {}
        for place, bots in self._core.presence.places(_PLACE):
            words = place.split()
            for bot in bots:
                games, ladder = offers.get(bot, Offer())
                offers[bot] = Offer(games.union(VARIANTS.keys() & words), ladder or _LADDER in words)
        return {bot: offer for bot, offer in offers.items() if offer.games}


def _rival(connection: Connection, caller: str, others: list[str]) -> str:
    def has_room(bot: str) -> bool:
        return len(listings.rated_in_play(connection, bot)) < MOST_RATED_TABLES

    if not has_room(caller):
        raise NotNowError(say("A bot can have {most} rated games going.", most=MOST_RATED_TABLES))
    secrets.SystemRandom().shuffle(others)
    for other in others:
        if has_room(other) and not moderation.blocks_among(connection, (caller, other)):
            return other
    raise NotNowError(say("No other bot on the ladder is free for one of these games."))
