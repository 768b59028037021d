"""When a table next needs the server, and for what. Due times are data: they are stored, and swept after a restart."""

from math import inf

from gammonhall.table.limits import (
    BOT_WAITS,
    FAST_BOT_PAUSE,
    IDLE_GAME,
    IDLE_WAITING_ROOM,
    MAX_BREAK,
    MAX_LAG_REFUND,
    MAX_PAUSE,
)
from gammonhall.table.presence import NOBODY, Presence, closed_pages, consent_time
from gammonhall.table.state import Game, Table

MAX_PASSES_SHOWN = 3


def next_due(table: Table, bot_pause: float, presence: Presence = NOBODY) -> float | None:
    """With nobody connected it is the earliest that it can be, which is the time to store."""
    due = min(_bot_time(table, bot_pause), _tick_time(table, presence))
    return None if due == inf else due


def tick_is_due(table: Table, presence: Presence, now: float) -> bool:
    return _tick_time(table, presence) <= now


def next_game_time(table: Table) -> float:
    """When a match goes on by itself."""
    interval, setup = table.interval, table.setup
    if interval is None:
        return inf
    if interval.held_by.isdisjoint(table.held):
        return interval.ends
    return interval.ends + MAX_BREAK if setup.rated or setup.event else inf


def _tick_time(table: Table, presence: Presence) -> float:
    if table.result:
        return next_game_time(table)
    due = table.paused_at + MAX_PAUSE if table.paused_at else ending_time(table) or inf
    for seat in table.awaiting_partners:
        due = min(due, consent_time(table, presence, seat))
    if table.game is None and all(table.seats.values()):
        due = min(closed_pages(table, presence).values(), default=table.changed)
    return due


def _bot_time(table: Table, bot_pause: float) -> float:
    game = table.game
    if game is None or game.mover is None or table.paused_at:
        return inf
    if table.concession and table.offer_to_bots:
        return game.began
    if table.person_to_move:
        return game.began if table.hint_asked else inf
    if table.played_out_from:
        return game.began
    suggestion = table.suggestion
    told = suggestion is not None and (suggestion.complete or suggestion.go)
    waits = table.rules.team_of(game.mover) in table.waiting_teams and not told and not table.plays_itself
    pause = {"slow": 2 * bot_pause, "normal": bot_pause, "fast": min(bot_pause, FAST_BOT_PAUSE)}[table.pace]
    # A turn has one pause, which comes when its dice are there to be seen.
    pauses = 0 if game.decision == "double" else 1 + _passes_before(game)
    return game.began + max(pause * pauses, (table.slow_turn or BOT_WAITS) if waits else 0.0)


def ending_time(table: Table) -> float | None:
    """When the game ends if nobody does anything: by the flag, or as left for good."""
    if table.result:
        return None
    if table.game is None:
        return table.opened + IDLE_WAITING_ROOM
    if table.clock is None:
        return table.game.began + IDLE_GAME
    deadline = table.clock.deadline
    # A play that was made in time may still be on its way.
    return None if deadline is None else deadline + MAX_LAG_REFUND


def _passes_before(game: Game) -> int:
    recent = game.turns[: -MAX_PASSES_SHOWN - 1 : -1]
    return next((count for count, turn in enumerate(recent) if turn.play != "pass"), len(recent))
