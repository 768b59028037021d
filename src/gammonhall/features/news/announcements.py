"""Tells players what has happened to them at a table, wherever they are."""

from collections.abc import Iterator
from functools import partial

from sqlalchemy import Connection

from gammonhall.i18n.words import Text, say
from gammonhall.play.news import has_begun
from gammonhall.play.presence import PresenceTracker
from gammonhall.store import news
from gammonhall.store.writer import Work
from gammonhall.table.state import Table

_Told = tuple[str, str, Text | None]
"""The player, the type of news and its words. Without words, the table's earlier news is withdrawn."""


def on_change(presence: PresenceTracker, before: Table | None, table: Table, now: float) -> Work | None:
    if before and before.seats is table.seats and before.status == table.status:
        return None
    known = (*before.held, before.setup.host.id) if before else ()
    newcomers = {*table.held, table.setup.host.id}.difference(known)
    told = [*_about_seats(before, table), *_about_the_game(presence, before, table)] if before else []
    return partial(_tell, table.setup.id, newcomers, told) if newcomers or told else None


def _tell(table_id: str, newcomers: set[str], told: list[_Told], connection: Connection) -> None:
    for player_id in newcomers:
        news.nudge(connection, player_id, "seated")
    key = news.about_table(table_id)
    if wordless := [player_id for player_id, _, text in told if not text]:
        news.withdraw(connection, wordless, key)
    for player_id, kind, text in told:
        if text:
            news.send(connection, player_id, kind, text, key=key, table=table_id)


def _about_seats(before: Table, table: Table) -> Iterator[_Told]:
    game, host = table.lineup.title, table.setup.host
    for player_id in before.held.keys() - table.held.keys():
        seat = before.held[player_id][0]
        # A seat that the host gives straight to somebody else is never vacant.
        why = table.vacated[seat].why if seat in table.vacated else "host"
        if why == "away":
            text = say("Your seat at a table of {game} was freed, because you were away when it filled.", game=game)
            yield player_id, "seat_freed", text
        elif why == "host" and player_id != host.id:
            yield player_id, "seat_freed", say("The host has freed your seat at a table of {game}.", game=game)
    for player_id in table.held.keys() - before.held.keys():
        yield player_id, "", None


def _about_the_game(presence: PresenceTracker, before: Table, table: Table) -> Iterator[_Told]:
    if before.status == table.status:
        return
    game, cause, host = table.lineup.title, table.ending.cause, table.setup.host
    for player_id in table.held:
        if not table.result:
            if player_id in before.held and not presence.is_at(table.setup.id, player_id):
                yield player_id, "game_started", has_begun(table.setup)
        elif cause == "operator":
            yield player_id, "table_closed", say("The operator has closed your table of {game}.", game=game)
        elif not table.game and (cause != "host" or player_id != host.id):
            yield player_id, "table_closed", say("Your table of {game} was closed before the game began.", game=game)
        else:
            yield player_id, "", None
