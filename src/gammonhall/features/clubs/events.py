"""A club's events, which are ordinary tournaments that know nothing of it.

Whoever reads a club first brings it level with the tournaments that have changed, so a corrected result corrects the
season, in any process and after any crash.
"""

from functools import partial

import msgspec
from sqlalchemy import Connection

from gammonhall.errors import NotFoundError, NotYoursError, TooManyError
from gammonhall.features.clubs import queries
from gammonhall.features.clubs.queries import MAX_MEMBERS, Event, Member, Season
from gammonhall.features.clubs.season import night_of
from gammonhall.features.tournaments import entries
from gammonhall.features.tournaments import queries as stored
from gammonhall.features.tournaments.model import Options, Tournament
from gammonhall.features.tournaments.service import CHANGES, Tournaments
from gammonhall.i18n.words import say
from gammonhall.play.core import Core
from gammonhall.play.players import existing, player_of
from gammonhall.store import players
from gammonhall.store.database import Database
from gammonhall.store.players import PlayerRow

MAX_EVENTS = 100
"""In a season."""


def check_organises(connection: Connection, club_id: str, caller: PlayerRow) -> None:
    if caller.id not in queries.organisers(connection, club_id) and not caller.operator:
        raise NotYoursError(say("Only an organiser of the club can do that."))


def _check_runs(tournament: Tournament, caller: PlayerRow) -> None:
    if caller.id not in tournament.organisers and not caller.operator:
        raise NotYoursError(say("Only the organiser can do that."))


class Events:
    def __init__(self, core: Core, tournaments: Tournaments) -> None:
        self._database = core.database
        self._rates = core.rates
        self._now = core.now
        self._tournaments = tournaments

    async def create(self, club_id: str, options: Options, caller: PlayerRow) -> Tournament:
        def season_with_room(connection: Connection, *, lock: bool) -> Season:
            queries.get(connection, club_id, lock=lock)
            check_organises(connection, club_id, caller)
            season = queries.seasons_of(connection, club_id)[-1]
            if queries.count_events(connection, season) >= MAX_EVENTS:
                raise TooManyError(say("A season can have {most} events. Begin a new one.", most=MAX_EVENTS))
            return season

        def link(connection: Connection, tournament_id: str) -> None:
            queries.add(connection, Event(tournament_id, club_id, season_with_room(connection, lock=True).number))
            _take_in(connection, club_id, tournament_id)

        await self._database.read(season_with_room, lock=False)
        tournament = await self._tournaments.create(options, caller)
        await self._database.write(link, tournament.id)
        return await self._tournaments.get(tournament.id)

    async def again(self, old: Tournament, starts_at: float | None, caller: PlayerRow) -> Tournament:
        """Asking twice, or by two organisers, gives the same one until it has begun."""
        _check_runs(old, caller)
        options = old.options.model_copy(update={"starts_at": starts_at})
        event = await self._database.read(queries.event, old.id)

        def made_already(connection: Connection) -> Tournament | None:
            for other_id in stored.ids_of_player(connection, caller.id, unfinished=True):
                other, link = stored.get(connection, other_id), queries.event(connection, other_id)
                alike = other.options == options and (link and link.club_id) == (event and event.club_id)
                if alike and other.id != old.id and not other.rounds and caller.id in other.organisers:
                    return other
            return None

        await self._rates.spend(CHANGES, caller.id)
        if found := await self._database.read(made_already):
            return found
        if event:
            return await self.create(event.club_id, options, caller)
        new = await self._tournaments.create(options, caller)
        await self._database.write(stored.change, new.id, self._now(), partial(_give_organisers, [], old.organisers))
        return await self._tournaments.get(new.id)

    async def enter_regulars(self, tournament_id: str, player_ids: list[str], caller: PlayerRow) -> Tournament:
        """Enter a member with no device, or a pair of them, as the same person as on earlier nights."""

        def enter(connection: Connection, tournament: Tournament) -> None:
            _check_runs(tournament, caller)
            event = queries.event(connection, tournament.id)
            members = queries.members(connection, event.club_id) if event else {}
            if not all(each in members and members[each].no_device for each in player_ids):
                raise NotFoundError(say("That is not one of the club's members without a device."))
            tournament.no_device += sorted(set(player_ids).difference(tournament.no_device))
            for player_id, partner in zip(player_ids, reversed(player_ids), strict=True):
                player = player_of(existing(connection, player_id))
                entries.join(tournament, player, None if partner == player_id else partner)
                # They never visit the site, and would be cleared out as a guest who has stayed away.
                players.change(connection, player_id, active=self._now())

        def change(connection: Connection) -> Tournament:
            stored.change(connection, tournament_id, self._now(), partial(enter, connection))
            return stored.get(connection, tournament_id)

        await self._rates.spend(CHANGES, caller.id)
        return await self._database.write(change)


async def catch_up(database: Database, club_id: str) -> None:
    await database.read(queries.get, club_id)
    # One by one, so that no play waits for a whole season.
    for event in await database.read(queries.behind_in_club, club_id):
        await database.write(_take_in, *event)


async def catch_up_for(database: Database, player_id: str) -> None:
    for event in await database.read(queries.behind_for_player, player_id):
        await database.write(_take_in, *event)


def _take_in(connection: Connection, club_id: str, tournament_id: str) -> None:
    queries.get(connection, club_id, lock=True)
    event = queries.event(connection, tournament_id)
    assert event
    before, organisers = event.night, queries.organisers(connection, club_id)
    tournament = stored.get(connection, tournament_id)
    now = tournament.changed
    if before.organisers != organisers:
        stored.change(connection, tournament_id, now, partial(_give_organisers, before.organisers, organisers))
        tournament = stored.get(connection, tournament_id)
    night, members = night_of(tournament, organisers), queries.members(connection, club_id)
    # Only as they first play here, so that somebody who has left the club since stays out.
    new = [player for player in night.places if player not in before.places and player not in members]
    for player in new[: MAX_MEMBERS - len(members)]:
        queries.add_member(connection, Member(club_id, player, False, player in tournament.no_device, now))
    queries.change_event(
        connection, event._replace(version=tournament.version, summary=msgspec.json.encode(night).decode())
    )


def _give_organisers(former: list[str], present: list[str], tournament: Tournament) -> None:
    kept = [each for each in tournament.organisers if each in present or each not in former]
    tournament.organisers = list(dict.fromkeys([*kept, *present]))
