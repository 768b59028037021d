"""Beginning and ending seeks, with the invitation that a seek with a partner is."""

from collections.abc import Collection
from functools import partial

from sqlalchemy import Connection

from gammonhall.features.lobby import queries
from gammonhall.features.lobby.queries import Seek
from gammonhall.features.lobby.terms import lineup_in, terms_view
from gammonhall.features.notifications.reminders import push_news
from gammonhall.i18n.words import say
from gammonhall.play.players import player_views
from gammonhall.store import news
from gammonhall.store.writer import Work
from gammonhall.table.state import Table


def begin(connection: Connection, seek: Seek) -> None:
    """In place of the player's earlier one."""
    earlier = queries.of_player(connection, seek.player_id)
    queries.put(connection, seek)
    if earlier and earlier.partner_id != seek.partner_id:
        _part(connection, [earlier])
    if seek.partner_id is None:
        return
    news.withdraw(connection, [seek.player_id], _key(seek.partner_id))
    if seek.answers(queries.of_player(connection, seek.partner_id)):
        news.withdraw(connection, [seek.partner_id], _key(seek.player_id))
        return
    terms, inviter = terms_view(seek.terms), player_views(connection, [seek.player_id])[seek.player_id]
    text = say(
        "{name} invites you to be their partner at {game}.", name=inviter["name"], game=lineup_in(seek.terms).title
    )
    news.send(connection, seek.partner_id, "pair_invitation", text, key=_key(seek.player_id), player=inviter, **terms)
    push_news(connection, seek.partner_id, _key(seek.player_id), seek.created)


def withdraw(connection: Connection, player_id: str) -> None:
    if seek := queries.of_player(connection, player_id):
        end(connection, [seek])


def end(connection: Connection, seeks: Collection[Seek]) -> None:
    _part(connection, queries.drop(connection, seeks))


def decline(connection: Connection, player_id: str, inviter_id: str) -> None:
    news.withdraw(connection, [player_id], _key(inviter_id))
    seek = queries.of_player(connection, inviter_id)
    if seek and seek.partner_id == player_id and not seek.table_id and queries.drop(connection, [seek]):
        player = player_views(connection, [player_id])[player_id]
        text = say(
            "{name} will not be your partner this time, so you are no longer waiting for a game.", name=player["name"]
        )
        news.send(connection, inviter_id, "pair_declined", text, key=_key(player_id), player=player)


def on_change(before: Table | None, table: Table, now: float) -> Work | None:
    """Nobody can play two games against the clock at once."""
    if (before and (before.game or (before.seats is table.seats and not table.game))) or not table.timed:
        return None
    busy = table.held.keys() - (before.held.keys() if before and not table.game else ())
    return partial(_end_waiting, busy) if busy else None


def _end_waiting(player_ids: Collection[str], connection: Connection) -> None:
    found = (queries.of_player(connection, player_id) for player_id in player_ids)
    if waiting := [seek for seek in found if seek and not seek.table_id]:
        end(connection, waiting)


def _part(connection: Connection, ended: Collection[Seek]) -> None:
    """An invitation goes with its seek, and a partner who had accepted it is not left waiting alone."""
    for seek in ended:
        if seek.partner_id and not seek.table_id:
            news.withdraw(connection, [seek.partner_id], _key(seek.player_id))
            if seek.answers(queries.of_player(connection, seek.partner_id)):
                decline(connection, seek.player_id, seek.partner_id)


def _key(other_id: str) -> str:
    return f"pair:{other_id}"
