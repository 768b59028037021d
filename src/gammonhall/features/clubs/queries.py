"""Reading and changing stored clubs."""

from typing import NamedTuple

import msgspec
from sqlalchemy import ColumnElement, Connection, delete, func, literal, select, update

from gammonhall.errors import NotFoundError
from gammonhall.features.clubs.season import Night
from gammonhall.i18n.words import say
from gammonhall.store.engine import upsert
from gammonhall.store.paging import Page, page
from gammonhall.store.schema.clubs import club_events, club_members, clubs, seasons
from gammonhall.store.schema.core import players
from gammonhall.store.schema.moderation import sanctions
from gammonhall.store.schema.tournaments import participants, tournaments

MAX_MEMBERS = 1000
UNREAD = 0
"""No tournament has this version, so an event that has it is read again."""


class Club(NamedTuple):
    id: str
    name: str
    created: float


class Member(NamedTuple):
    club_id: str
    player_id: str
    organiser: bool
    no_device: bool
    joined: float


class Season(NamedTuple):
    club_id: str
    number: int
    name: str | None
    best: int | None
    began: float


class Event(NamedTuple):
    tournament_id: str
    club_id: str
    season: int
    version: int = UNREAD
    summary: str = "{}"

    @property
    def night(self) -> Night:
        return msgspec.json.decode(self.summary, type=Night)


def add(connection: Connection, row: Club | Season | Event) -> None:
    connection.execute({Club: clubs, Season: seasons, Event: club_events}[type(row)].insert(), row._asdict())


def get(connection: Connection, club_id: str, *, lock: bool = False) -> Club:
    query = select(clubs).filter_by(id=club_id)
    known = club_id.isascii() and club_id.isalnum()
    row = connection.execute(query.with_for_update(key_share=True) if lock else query).first() if known else None
    if row is None:
        raise NotFoundError(say("There is no such club."))
    return Club(*row)


def rename(connection: Connection, club_id: str, name: str) -> None:
    connection.execute(update(clubs).filter_by(id=club_id).values(name=name))


def remove(connection: Connection, club_id: str) -> None:
    connection.execute(delete(clubs).filter_by(id=club_id))


def remove_deserted(connection: Connection) -> None:
    connection.execute(delete(clubs).where(~select(club_members).where(club_members.c.club_id == clubs.c.id).exists()))


def of_player(connection: Connection, player_id: str, after: str | None) -> Page:
    query = select(clubs, club_members.c.organiser).join(club_members).where(club_members.c.player_id == player_id)
    return page(connection, query, club_members.c.joined, club_members.c.club_id, after)


def memberships(connection: Connection, player_id: str) -> list[Member]:
    return [Member(*row) for row in connection.execute(select(club_members).filter_by(player_id=player_id))]


def members(connection: Connection, club_id: str) -> dict[str, Member]:
    query = select(club_members).filter_by(club_id=club_id).order_by(club_members.c.joined, club_members.c.player_id)
    return {row.player_id: Member(*row) for row in connection.execute(query)}


def organisers(connection: Connection, club_id: str) -> list[str]:
    query = select(club_members.c.player_id).filter_by(club_id=club_id, organiser=True)
    return sorted(connection.scalars(query))


def banned(connection: Connection) -> set[str]:
    return set(connection.scalars(select(sanctions.c.player_id).where(sanctions.c.banned)))


def add_member(connection: Connection, member: Member) -> None:
    """Unless they are one already, or have been deleted."""
    row = select(*map(literal, member)).where(players.c.id == member.player_id)
    connection.execute(upsert(connection, club_members).from_select(Member._fields, row).on_conflict_do_nothing())


def remove_member(connection: Connection, club_id: str, player_id: str) -> None:
    connection.execute(delete(club_members).filter_by(club_id=club_id, player_id=player_id))


def set_organiser(connection: Connection, club_id: str, player_id: str, *, on: bool) -> None:
    connection.execute(update(club_members).filter_by(club_id=club_id, player_id=player_id).values(organiser=on))
    connection.execute(update(club_events).filter_by(club_id=club_id).values(version=UNREAD))


def seasons_of(connection: Connection, club_id: str) -> list[Season]:
    """The first is number 1, and the last is the present one."""
    query = select(seasons).filter_by(club_id=club_id).order_by(seasons.c.number)
    return [Season(*row) for row in connection.execute(query)]


def numbered(every: list[Season], number: int | None) -> Season:
    """By default, the present one."""
    if number is not None and not 1 <= number <= len(every):
        raise NotFoundError(say("The club has no such season."))
    return every[(number or len(every)) - 1]


def change_season(connection: Connection, season: Season) -> None:
    connection.execute(update(seasons).filter_by(club_id=season.club_id, number=season.number), season._asdict())


def event(connection: Connection, tournament_id: str) -> Event | None:
    row = connection.execute(select(club_events).filter_by(tournament_id=tournament_id)).first()
    return Event(*row) if row else None


def events(connection: Connection, season: Season) -> list[Event]:
    query = select(club_events).filter_by(club_id=season.club_id, season=season.number)
    return [Event(*row) for row in connection.execute(query)]


def count_events(connection: Connection, season: Season) -> int:
    query = select(func.count()).select_from(club_events).filter_by(club_id=season.club_id, season=season.number)
    return connection.scalar(query) or 0


def change_event(connection: Connection, event: Event) -> None:
    connection.execute(update(club_events).filter_by(tournament_id=event.tournament_id), event._asdict())


def behind_in_club(connection: Connection, club_id: str) -> list[tuple[str, str]]:
    return _behind(connection, club_events.c.club_id == club_id)


def behind_for_player(connection: Connection, player_id: str) -> list[tuple[str, str]]:
    theirs = select(participants.c.tournament_id).filter_by(player_id=player_id)
    return _behind(connection, club_events.c.tournament_id.in_(theirs))


def _behind(connection: Connection, which: ColumnElement[bool]) -> list[tuple[str, str]]:
    """The club and tournament of each event that has changed since it was read."""
    query = select(club_events.c.club_id, tournaments.c.id).join(tournaments)
    return [
        tuple(row) for row in connection.execute(query.where(which, club_events.c.version != tournaments.c.version))
    ]
