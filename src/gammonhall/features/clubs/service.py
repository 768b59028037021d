"""What members and organisers can do to a club. The operator can do whatever an organiser can."""

import secrets
from collections.abc import Callable
from functools import partial

from sqlalchemy import Connection

from gammonhall.errors import InvalidError, NotFoundError, NotNowError, NotYoursError, TooManyError
from gammonhall.features.clubs import queries
from gammonhall.features.clubs.events import Events, catch_up, check_organises
from gammonhall.features.clubs.queries import MAX_MEMBERS, Club, Member, Season
from gammonhall.features.moderation.queries import blocks_among
from gammonhall.features.tournaments.model import MAX_ORGANISERS
from gammonhall.features.tournaments.service import Tournaments
from gammonhall.i18n.words import Text, say
from gammonhall.play.core import Core
from gammonhall.play.players import check_not_muted, existing
from gammonhall.runtime.rate_limits import HOUR, MINUTE, Rate
from gammonhall.store import news
from gammonhall.store.players import PlayerRow
from gammonhall.table.ids import table_id

CLUBS = Rate(10, HOUR, say("new clubs by one player"))
CHANGES = Rate(60, MINUTE, say("requests to a club by one player"))
MAX_SEASONS = 50
USUAL_BEST = 8

Act = Callable[[Connection, Club], object]


class Clubs:
    def __init__(self, core: Core, tournaments: Tournaments) -> None:
        self.events = Events(core, tournaments)
        self._database = core.database
        self._rates = core.rates
        self._now = core.now
        core.every(HOUR, partial(core.database.write, queries.remove_deserted))

    async def create(self, name: str, caller: PlayerRow) -> str:
        def found(connection: Connection) -> None:
            existing(connection, caller.id)
            queries.add(connection, club)
            queries.add(connection, Season(club.id, 1, None, USUAL_BEST, club.created))
            queries.add_member(connection, Member(club.id, caller.id, True, False, club.created))

        club = Club(table_id(secrets.token_bytes(32)), name, self._now())
        check_not_muted(caller, self._now())
        await self._rates.spend(CLUBS, caller.id)
        await self._database.write(found)
        return club.id

    async def join(self, club_id: str, caller: PlayerRow) -> None:
        def come(connection: Connection, _: Club) -> None:
            blocks = blocks_among(connection, {caller.id, *queries.organisers(connection, club_id)})
            if any(blocked == caller.id for _, blocked in blocks):
                raise NotYoursError(say("An organiser of this club has blocked you."))
            if len(queries.members(connection, club_id).keys() - {caller.id}) >= MAX_MEMBERS:
                raise TooManyError(say("A club can have {most} members.", most=MAX_MEMBERS))
            queries.add_member(connection, Member(club_id, caller.id, False, False, self._now()))

        await self._change(club_id, caller, come)

    async def take_out(self, club_id: str, caller: PlayerRow, player_id: str) -> None:
        """Anybody can take themselves out. Their results stay in the seasons."""

        def go(connection: Connection, club: Club) -> None:
            member = queries.members(connection, club_id).get(player_id)
            if member and member.organiser:
                _step_down(connection, club_id, player_id, caller)
            queries.remove_member(connection, club_id, player_id)
            if member and player_id != caller.id:
                _tell(connection, club, player_id, say("The organiser has taken you out of {club}.", club=club.name))

        await (self._change if player_id == caller.id else self._organise)(club_id, caller, go)

    async def set_organiser(self, club_id: str, caller: PlayerRow, player_id: str, *, on: bool) -> None:
        def appoint(connection: Connection, club: Club) -> None:
            member = queries.members(connection, club_id).get(player_id)
            if member is None:
                raise NotFoundError(say("That player is not a member of the club."))
            if member.organiser == on:
                return
            if not on:
                _step_down(connection, club_id, player_id, caller)
                text = say("You are no longer an organiser of {club}.", club=club.name)
            elif member.no_device:
                raise InvalidError(say("An organiser needs a device."))
            elif len(queries.organisers(connection, club_id)) >= MAX_ORGANISERS:
                raise TooManyError(say("A club can have {most} organisers.", most=MAX_ORGANISERS))
            else:
                queries.set_organiser(connection, club_id, player_id, on=True)
                text = say("You are now an organiser of {club}.", club=club.name)
            if player_id != caller.id:
                _tell(connection, club, player_id, text)

        await self._organise(club_id, caller, appoint)

    async def rename(self, club_id: str, caller: PlayerRow, name: str) -> None:
        def apply(connection: Connection, club: Club) -> None:
            queries.rename(connection, club_id, name)
            organisers = queries.organisers(connection, club_id)
            for each in organisers if caller.id not in organisers and name != club.name else ():
                _tell(connection, club, each, say("The operator has renamed your club to {club}.", club=name))

        check_not_muted(caller, self._now())
        await self._organise(club_id, caller, apply)

    async def remove(self, club_id: str, caller: PlayerRow) -> None:
        """Its events stay, as tournaments of no club."""

        def close(connection: Connection, club: Club) -> None:
            text = say("{name} has removed the club {club}.", name=caller.name, club=club.name)
            for each in set(queries.organisers(connection, club_id)) - {caller.id}:
                news.send(connection, each, "club", text, key=f"club:{club_id}")
            queries.remove(connection, club_id)

        await self._organise(club_id, caller, close)

    async def begin_season(self, club_id: str, caller: PlayerRow, name: str | None, best: int | None) -> None:
        """Events that have not begun move to it."""

        def begin(connection: Connection, _: Club) -> None:
            last = queries.seasons_of(connection, club_id)[-1]
            if last.number >= MAX_SEASONS:
                raise TooManyError(say("A club can have {most} seasons.", most=MAX_SEASONS))
            events = queries.events(connection, last)
            coming = [event for event in events if event.night.outline["status"] == "waiting"]
            if coming == events:
                raise NotNowError(say("No night of this season has been played yet. You can change it instead."))
            queries.add(connection, Season(club_id, last.number + 1, name, best, self._now()))
            for event in coming:
                queries.change_event(connection, event._replace(season=last.number + 1))

        check_not_muted(caller, self._now())
        await self._organise(club_id, caller, begin)

    async def change_season(
        self, club_id: str, caller: PlayerRow, number: int, name: str | None, best: int | None
    ) -> None:
        def apply(connection: Connection, _: Club) -> None:
            season = queries.numbered(queries.seasons_of(connection, club_id), number)
            queries.change_season(connection, season._replace(name=name, best=best))

        check_not_muted(caller, self._now())
        await self._organise(club_id, caller, apply)

    async def _organise(self, club_id: str, caller: PlayerRow, act: Act) -> None:
        def checked(connection: Connection, club: Club) -> None:
            check_organises(connection, club_id, caller)
            act(connection, club)

        await self._change(club_id, caller, checked)

    async def _change(self, club_id: str, caller: PlayerRow, act: Act) -> None:
        await self._rates.spend(CHANGES, caller.id)
        await catch_up(self._database, club_id)
        await self._database.write(lambda connection: act(connection, queries.get(connection, club_id, lock=True)))


def _step_down(connection: Connection, club_id: str, player_id: str, caller: PlayerRow) -> None:
    if queries.organisers(connection, club_id) == [player_id] and not caller.operator:
        raise NotNowError(say("A club needs an organiser. Appoint another first, or remove the club."))
    queries.set_organiser(connection, club_id, player_id, on=False)


def _tell(connection: Connection, club: Club, player_id: str, text: Text) -> None:
    news.send(connection, player_id, "club", text, key=f"club:{club.id}", club=club.id)
