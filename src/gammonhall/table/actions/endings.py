"""The ways for a game to end away from the board (G14), other than by resigning."""

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.i18n.words import say
from gammonhall.rules import Outcome
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.resigning import settle_resignations
from gammonhall.table.actions.starting import start_if_ready
from gammonhall.table.decision import Decision
from gammonhall.table.limits import MAX_PAUSE
from gammonhall.table.presence import abandon_time, abort_time, never_played
from gammonhall.table.state import Game
from gammonhall.table.timers import ending_time
from gammonhall.table.values import Ending, WhyCalledOff


def abandon(decision: Decision, command: c.Abandon) -> None:
    own = decision.own_seats()
    game, mover = decision.running_game()
    allowed = abandon_time(decision.table, decision.given.presence, decision.player_id)
    if allowed is None:
        raise NotNowError(say("A game can be claimed only if it has no clock and the opponent on turn is away."))
    decision.wait_until(allowed)
    _forfeit(decision, game, mover, "abandoned", Ending(own[0], mover))


def abort(decision: Decision, command: c.Abort) -> None:
    table = decision.table
    if table.setup.event:
        raise NotYoursError(say("Only the organiser can call off a tournament's game."))
    if table.status == "waiting":
        if decision.player_id != table.setup.host.id:
            raise NotYoursError(say("Only the host, {name}, can close the table.", name=table.setup.host.name))
        call_off(decision, "host")
        return
    decision.own_seats()
    decision.running_game()
    if table.setup.rated and table.setup.earlier:
        raise NotNowError(say("A rated match cannot be called off after its first game."))
    seat = never_played(table, decision.player_id)
    if seat is None:
        raise NotNowError(say("A game can be called off only while somebody else has not made their first play."))
    allowed = abort_time(table, decision.given.presence, decision.player_id)
    if allowed is None:
        raise NotNowError(say("{name} is at the table.", name=table.names[seat]))
    decision.wait_until(allowed)
    call_off(decision, "no_play", seat)


def close(decision: Decision, command: c.Close) -> None:
    if decision.table.match_goes_on and not decision.table.next:
        decision.emit(e.MatchStopped())
    elif decision.table.result:
        raise NotNowError(say("The game is over."))
    else:
        call_off(decision, command.cause, decision.table.mover if command.cause == "no_show" else None)


def call_off(decision: Decision, cause: WhyCalledOff, seat: str | None = None) -> None:
    by = next(iter(decision.table.seats_of(decision.player_id)), None) if cause in ("host", "no_play") else None
    decision.end(Outcome(None, 0, "aborted"), Ending(by, seat, cause))


def tick(decision: Decision, command: c.Tick) -> None:
    table = decision.table
    if table.paused_at and decision.now >= table.paused_at + MAX_PAUSE:
        decision.emit(e.PauseSet(None))
    start_if_ready(decision)
    settle_resignations(decision)
    table = decision.table
    due = ending_time(table)
    if due is None or decision.now < due:
        return
    if table.clock and table.game and table.game.mover:
        _forfeit(decision, table.game, table.game.mover, "time", Ending(seat=table.game.mover))
    else:
        call_off(decision, "idle", table.mover)


def excuse(decision: Decision, command: c.Excuse) -> None:
    clock = decision.table.clock
    if clock and clock.running and clock.starts < command.end:
        decision.emit(e.Excused(command.start, command.end))


def _forfeit(decision: Decision, game: Game, seat: str, reason: str, ending: Ending) -> None:
    rules = decision.table.rules
    loser = rules.team_of(seat)
    decision.end(Outcome(rules.other_team(loser), decision.table.forfeit_points(game, loser), reason), ending)
