"""Opening a round's tables, and calling their players to them."""

import secrets
from contextlib import suppress

from sqlalchemy import Connection

from gammonhall.errors import RefusedError
from gammonhall.features.notifications.reminders import push_news
from gammonhall.features.tournaments.model import Game, Tournament
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.rules.fair import Seed
from gammonhall.store import news
from gammonhall.store.errors import ConflictError
from gammonhall.table import commands as c
from gammonhall.table.values import Player, Setup, Sitter


async def open_table(core: Core, tournament: Tournament, game: Game, round_: int, number: int) -> None:
    options, opened = tournament.options, game.table or ""
    sitters = {seat: await _sitter(core, tournament, player) for seat, player in game.seats.items()}
    people = [sitter for sitter in sitters.values() if sitter.player]
    setup = Setup(
        opened,
        options.variant,
        tournament.rules.version,
        next((sitter.player for sitter in people if sitter.player), Player(tournament.organisers[0], options.name)),
        next((sitter.seed for sitter in people if sitter.seed), Seed(secrets.token_hex(32))),
        options.clock.control if options.clock else None,
        rated=options.rated and all(sitter.player and not sitter.player.bot for sitter in sitters.values()),
        public=options.public,
        match_to=options.match_to,
        cube=options.cube,
        doubles=options.doubles,
        event=tournament.id,
        opening=game.opening,
    )

    def call_to_seats(connection: Connection) -> None:
        text = say(
            "Round {round} of {name} has begun. You play at table {table}.",
            round=round_,
            name=options.name,
            table=number,
        )
        for player_id in filter(None, game.seats.values()):
            key = f"tournament:{tournament.id}"
            news.send(connection, player_id, "seated", text, key=key, table=opened, tournament=tournament.id)
            push_news(connection, player_id, key, core.now())

    # Another process may be opening it too.
    with suppress(ConflictError):
        await core.runner.open_seated(setup, sitters, call_to_seats)


async def _sitter(core: Core, tournament: Tournament, player_id: str | None) -> Sitter:
    """A bot plays for somebody who has been banned or deleted since the draw."""
    if player_id:
        seed_hash, contribution = tournament.contributions.get(player_id, (None, None))
        for request in (c.Seeded(seed_hash=seed_hash, contribution=contribution), c.Seeded()):
            with suppress(RefusedError):
                return Sitter(*await core.players.take_seed(player_id, request))
    return Sitter(bot=tournament.options.bot_level)
