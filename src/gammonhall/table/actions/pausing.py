"""Pausing a slow game by agreement."""

from gammonhall.errors import InvalidError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.decision import Decision
from gammonhall.table.values import Pause


def pause(decision: Decision, command: c.Pause) -> None:
    table, seat = decision.table, decision.own_seats()[0]
    if not table.slow_turn:
        raise InvalidError(say("Only a game of days per turn can be paused."))
    decision.running_game()
    decision.check_in_players_hands()
    if not command.on:
        if table.pause:
            decision.emit(e.PauseSet(None))
        return
    if table.paused_at:
        return
    asker, team = table.pause.seat if table.pause else seat, table.rules.team_of
    opponents = {player.id for other, player in table.people.items() if team(other) != team(asker)}
    if not opponents or decision.player_id in opponents:
        decision.emit(e.PauseSet(Pause(asker, decision.now)))
    elif table.pause is None:
        decision.emit(e.PauseSet(Pause(asker)))
