"""Every way for a game to end away from the board (G14)."""

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.decision import Decision
from gammonhall.table.limits import MAX_PAUSE
from gammonhall.table.presence import abandon_time, abort_time, has_a_say
from gammonhall.table.state import Game
from gammonhall.table.timers import ending_time

CALLED_OFF = e.Ended(None, 0, "aborted")


def resign(decision: Decision, command: c.Resign) -> None:
    table, seat = decision.table, decision.own_seat(command.seat)
    game, _ = decision.running_game()
    team = table.rules.team_of(seat)
    asker = table.resignations.get(team)
    undecided = set(filter(None, map(table.owner, table.partners(seat))))
    undecided -= {decision.player_id, asker and table.owner(asker)}
    if not any(has_a_say(table, decision.given.presence, partner, decision.now) for partner in undecided):
        _forfeit(decision, game, seat, "resign")
    elif asker is None:
        decision.emit(e.ResignationSet(team, seat))


def decline_resignation(decision: Decision) -> None:
    team = decision.table.rules.team_of(decision.own_seats()[0])
    if team not in decision.table.resignations:
        raise NotNowError(say("Nobody on your team has asked to resign."))
    decision.emit(e.ResignationSet(team, None))


def abandon(decision: Decision, command: c.Abandon) -> None:
    decision.own_seats()
    game, mover = decision.running_game()
    allowed = abandon_time(decision.table, decision.given.presence, decision.player_id)
    if allowed is None:
        raise NotNowError(say("A game can be claimed only if it has no clock and the opponent on turn is away."))
    decision.wait_until(allowed)
    _forfeit(decision, game, mover, "abandoned")


def abort(decision: Decision, command: c.Abort) -> None:
    table = decision.table
    if table.status == "waiting":
        if decision.player_id != table.setup.host.id:
            raise NotYoursError(say("Only the host, {name}, can close the table.", name=table.setup.host.name))
    else:
        decision.own_seats()
        decision.running_game()
        allowed = abort_time(table, decision.given.presence, decision.player_id)
        if allowed is None:
            raise NotNowError(say("A game can be called off only while somebody else has not made their first play."))
        decision.wait_until(allowed)
    decision.emit(CALLED_OFF)


def close(decision: Decision, command: c.Close) -> None:
    if decision.table.result:
        raise NotNowError(say("The game is over."))
    decision.emit(CALLED_OFF)


def tick(decision: Decision, command: c.Tick) -> None:
    table = decision.table
    if table.paused_at and decision.now >= table.paused_at + MAX_PAUSE:
        decision.emit(e.PauseSet(None))
    due = ending_time(table)
    if due is None or decision.now < due:
        return
    if table.clock and table.game and table.game.mover:
        _forfeit(decision, table.game, table.game.mover, "time")
    else:
        decision.emit(CALLED_OFF)


def excuse(decision: Decision, command: c.Excuse) -> None:
    clock = decision.table.clock
    if clock and clock.running and clock.starts < command.end:
        decision.emit(e.Excused(command.start, command.end))


def _forfeit(decision: Decision, game: Game, seat: str, reason: str) -> None:
    rules = decision.table.rules
    loser = rules.team_of(seat)
    decision.emit(e.Ended(rules.other_team(loser), rules.forfeit_points(game.position, loser), reason))
