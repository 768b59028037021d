"""Reading and changing stored tournaments."""

from collections.abc import Callable
from typing import TypeVar

from sqlalchemy import Connection, delete, select, true

from gammonhall.errors import NotFoundError
from gammonhall.features.tournaments.announcements import announce
from gammonhall.features.tournaments.model import Tournament
from gammonhall.i18n.words import say
from gammonhall.store import timers
from gammonhall.store.engine import upsert
from gammonhall.store.paging import Page, page
from gammonhall.store.schema.core import players
from gammonhall.store.schema.tournaments import participants, tournaments

T = TypeVar("T")
TIMER = "tournament"

_c = tournaments.c


def get(connection: Connection, tournament_id: str, *, lock: bool = False) -> Tournament:
    return Tournament.model_validate_json(_document(connection, tournament_id, lock=lock))


def _document(connection: Connection, tournament_id: str, *, lock: bool) -> str:
    query = select(_c.document).where(_c.id == tournament_id)
    known = tournament_id.isascii() and tournament_id.isalnum()
    document = connection.scalar(query.with_for_update(key_share=True) if lock else query) if known else None
    if document is None:
        raise NotFoundError(say("There is no such tournament."))
    return str(document)


def version(connection: Connection, tournament_id: str) -> int | None:
    found: int | None = connection.scalar(select(_c.version).where(_c.id == tournament_id))
    return found


def change(connection: Connection, tournament_id: str, now: float, act: Callable[[Tournament], T]) -> T:
    """Let `act` alter the tournament, with nobody else doing so meanwhile."""
    document = _document(connection, tournament_id, lock=True)
    tournament = Tournament.model_validate_json(document)
    result = act(tournament)
    if _written(tournament) != document:
        save(connection, tournament, now)
        announce(connection, Tournament.model_validate_json(document), tournament)
    return result


def _written(tournament: Tournament) -> str:
    return tournament.model_dump_json(exclude_defaults=True)


def save(connection: Connection, tournament: Tournament, now: float) -> None:
    """Also rings its timer, so that whatever follows from the change is done even after a crash."""
    tournament.version, tournament.changed = tournament.version + 1, now
    row = {
        "id": tournament.id,
        "version": tournament.version,
        "finished": tournament.finished,
        "public": tournament.options.public,
        "at": tournament.options.starts_at or tournament.created,
        "document": _written(tournament),
    }
    connection.execute(
        upsert(connection, tournaments).values(row).on_conflict_do_update(index_elements=[_c.id], set_=row)
    )
    mine, named = participants.c.tournament_id == tournament.id, tournament.players
    stored = set(connection.scalars(select(participants.c.player_id).where(mine)))
    if gone := stored - named:
        connection.execute(delete(participants).where(mine, participants.c.player_id.in_(gone)))
    if new := named - stored:
        existing = connection.scalars(select(players.c.id).where(players.c.id.in_(new))).all()
        for player_id in existing:
            connection.execute(participants.insert().values(tournament_id=tournament.id, player_id=player_id))
    timers.set_due(connection, TIMER, tournament.id, now)


def public(connection: Connection, after: str | None) -> Page:
    """Those that are coming or being played."""
    return page(connection, select(_c.document).where(_c.public == true(), ~_c.finished), _c.at, _c.id, after)


def of_player(connection: Connection, player_id: str, after: str | None) -> Page:
    query = select(_c.document).join(participants).where(participants.c.player_id == player_id)
    return page(connection, query, _c.at, _c.id, after)


def ids_of_player(connection: Connection, player_id: str, *, unfinished: bool) -> list[str]:
    query = select(_c.id).join(participants).where(participants.c.player_id == player_id).order_by(_c.id)
    return list(connection.scalars(query.where(~_c.finished) if unfinished else query))
