"""Taking a slip back: at once against bots, by consent against people."""

from msgspec.structs import replace

from gammonhall.errors import InvalidError, NotNowError, TooManyError
from gammonhall.i18n.words import named, say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.decision import Decision
from gammonhall.table.limits import DOUBLE_CLICK, GRACE_PER_TURN, LEFT_AFTER_TAKEBACK, MAX_TAKEBACKS
from gammonhall.table.state import Game, Table, Turn
from gammonhall.table.values import TakebackRequest


def consenting_seats(table: Table, request: TakebackRequest) -> list[str]:
    """The seats whose consent would bring the request nearer; one person speaks for their team."""
    asker = table.owner(request.seat)
    return [
        seat
        for seat, player in table.people.items()
        if player.id != asker and table.rules.team_of(seat) in request.waiting_for
    ]


def takeback(decision: Decision, command: c.Takeback) -> None:
    table, own = decision.table, decision.own_seats()
    if table.setup.rated:
        raise InvalidError(say("A rated game has no takebacks."))
    game, _ = decision.running_game()
    decision.check_in_players_hands()
    if _is_repeat(game, command, decision.now):
        return
    request = table.takeback
    if request is None:
        request = _request(decision, game, own[0])
    elif own[0] in consenting_seats(table, request):
        team = table.rules.team_of(own[0])
        request = replace(request, waiting_for=tuple(other for other in request.waiting_for if other != team))
    elif request.seat in own:
        return
    else:
        raise NotNowError(say("{seat} has already asked for a takeback.", seat=named(request.seat)))
    if request.waiting_for:
        decision.emit(e.TakebackSet(request))
    else:
        decision.emit(e.TookBack(request.turn, _increments(table, game.turns[request.turn - 1 :], decision.now)))
        decision.emit(e.Rolled(game.turns[request.turn - 1].dice, decision.now + GRACE_PER_TURN))


def decline_takeback(decision: Decision) -> None:
    decision.own_seats()
    if decision.table.takeback is None:
        raise NotNowError(say("Nobody has asked for a takeback."))
    decision.emit(e.TakebackSet(None))


def _is_repeat(game: Game, command: c.Takeback, now: float) -> bool:
    if command.takebacks is not None:
        return command.takebacks != len(game.taken_back)
    return game.taken_back_at is not None and now - game.taken_back_at < DOUBLE_CLICK


def _increments(table: Table, undone: tuple[Turn, ...], now: float) -> dict[str, float]:
    """By team, what the undone turns added to its clock and it can spare."""
    control = table.setup.time_control
    if table.clock is None or control is None:
        return {}
    teams = [table.rules.team_of(turn.mover) for turn in undone]
    return {
        team: seconds
        for team, left in table.clock.left_at(now).items()
        if (seconds := min(teams.count(team) * control.increment, left - LEFT_AFTER_TAKEBACK)) > 0
    }


def _request(decision: Decision, game: Game, seat: str) -> TakebackRequest:
    table, me = decision.table, decision.player_id
    if len(game.taken_back) >= MAX_TAKEBACKS:
        raise TooManyError(say("A game can have {most} takebacks.", most=MAX_TAKEBACKS))
    turn = max((number for number, played in enumerate(game.turns, 1) if played.by == me), default=0)
    if not turn:
        raise NotNowError(say("You have made no play that could be taken back."))
    if turn < game.doubled_on:
        raise NotNowError(say("A play cannot be taken back once a double has followed it."))
    undone = {played.by for played in game.turns[turn:]}
    own_team = table.rules.team_of(seat)
    concerned = (
        table.rules.team_of(other)
        for other, player in table.people.items()
        if player.id != me and (player.id in undone or table.rules.team_of(other) != own_team)
    )
    waiting_for = tuple(dict.fromkeys(concerned))
    if table.setup.event and table.rules.other_team(own_team) not in waiting_for:
        raise InvalidError(say("A tournament's game against bots has no takebacks."))
    return TakebackRequest(seat, turn, waiting_for)
