"""Signing a device in, and ending sessions so that a device can later be told why."""

from typing import NamedTuple

from sqlalchemy import Connection

from gammonhall.features.notifications import queries as notifications
from gammonhall.i18n.words import Text, say
from gammonhall.play.players import existing, hashed, issue_token
from gammonhall.store import bulletins, players
from gammonhall.store.players import LINK, PERSONAL, PlayerRow
from gammonhall.web.http.callers import COOKIE_LIFE

# An ended session's token is kept with one of these for its kind.
ENDINGS = {
    "password": say("The account’s password was changed."),
    "recovered": say("A new password was set with a recovery code."),
    "reset": say("The operator has reset the account’s password. Ask them for your recovery code."),
    "everywhere": say("The account was signed out everywhere."),
}


class Session(NamedTuple):
    row: PlayerRow
    token: str


def start(connection: Connection, player_id: str) -> Session:
    return Session(existing(connection, player_id), issue_token(connection, player_id))


def end_all(connection: Connection, player_id: str, ending: str, now: float) -> None:
    players.drop_tokens(connection, player_id, PERSONAL, LINK)
    players.end_sessions(connection, player_id, ending, now + COOKIE_LIFE)
    notifications.unsubscribe(connection, player_id)
    bulletins.post(connection, bulletins.PLAYER, player_id)


def why_ended(connection: Connection, token: str, player_id: str) -> Text | None:
    if ending := ENDINGS.get(players.token_kind(connection, hashed(token)) or ""):
        return ending
    return None if players.by_id(connection, player_id) else say("That player has been deleted.")
