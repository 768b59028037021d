"""Resigning (G14), and offers to resign for fewer points (B6), which the other team accepts or declines."""

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.i18n.words import say
from gammonhall.rules import Outcome
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.decision import Decision
from gammonhall.table.presence import consent_time
from gammonhall.table.state import Concession, Game, Table
from gammonhall.table.timers import ending_time
from gammonhall.table.values import Ending


def resign(decision: Decision, command: c.Resign) -> None:
    table, seat = decision.table, decision.own_seat(command.seat)
    game, _ = decision.running_game()
    team = table.rules.team_of(seat)
    request = table.resignations.get(team)
    if request and command.points is None and table.owner(request.seat) != decision.player_id:
        points = request.points
    else:
        points = _fewer_points(table, game, team, command.points)
    # A partner who names other points has not consented, but asks in turn.
    asker = request.seat if request and request.points == points else None
    if decision.team_agrees(seat, asker):
        _give_up(decision, game, asker or seat, points)
    elif asker is None:
        decision.emit(e.ResignationSet(team, seat, points=points))


def _fewer_points(table: Table, game: Game, team: str, points: int | None) -> int | None:
    """The points before the cube multiplies them, or None for all that resigning costs."""
    value, full = game.stakes.value, table.forfeit_points(game, team)
    possible = range(value, full + 1, value) if table.rules.may_offer_less else [full]
    if points is None or points == full:
        return None
    if points not in possible:
        raise InvalidError(say("Resigning here can cost only: {choices}.", choices=", ".join(map(str, possible))))
    if table.concession and table.concession.team != team:
        raise NotNowError(say("The other side has offered to resign. Answer that first."))
    declined = table.declined_concession
    if declined and declined.team == team and points <= table.conceded_points(game, declined):
        raise NotNowError(say("That offer was not accepted. Offer more, or make it again after your next play."))
    return points // value


def decline_resignation(decision: Decision) -> None:
    seat = decision.own_seats()[0]
    team = decision.table.rules.team_of(seat)
    if team not in decision.table.resignations:
        raise NotNowError(say("Nobody on your team has asked to resign."))
    decision.emit(e.ResignationSet(team, None, seat))


def settle_resignations(decision: Decision) -> None:
    """What waited for a partner who is no longer present."""
    table, game = decision.table, decision.table.game
    latest = min(decision.now, ending_time(table) or decision.now)

    def due(seat: str) -> float:
        return consent_time(table, decision.given.presence, seat)

    if game and table.concession and table.acceptance and due(table.acceptance) <= latest:
        _end(decision, game, table.concession)
    for request in sorted(table.resignations.values(), key=lambda request: due(request.seat)):
        if game and due(request.seat) <= latest and not decision.table.result:
            _give_up(decision, game, request.seat, request.points)


def _give_up(decision: Decision, game: Game, seat: str, points: int | None) -> None:
    table, team = decision.table, decision.table.rules.team_of(seat)
    offer = Concession(team, points, seat)
    on_both_teams = table.owner(seat) in map(table.owner, table.lineup.teams[table.rules.other_team(team)])
    if on_both_teams or table.conceded_points(game, offer) == table.forfeit_points(game, team):
        _end(decision, game, offer)
        return
    if team in table.resignations:
        decision.emit(e.ResignationSet(team, None))
    if offer != table.concession:
        decision.emit(e.ConcessionSet(team, points=points, seat=seat))


def offer_for_bots(decision: Decision, team: str, command: c.BotPlay) -> None:
    """Their offer stands for as long as each of their plays renews it. It never displaces a person's."""
    standing = decision.table.concession
    offer = Concession(team, command.points) if command.hopeless else None
    if offer != standing and (standing is None or (standing.team, standing.seat) == (team, None)):
        decision.emit(e.ConcessionSet(team, points=offer.points) if offer else e.ConcessionSet(None))


def accept(decision: Decision, command: c.Accept) -> None:
    table, (game, _), offer = decision.table, decision.running_game(), _open_offer(decision)
    seat = next(iter(table.seats_of(decision.player_id)), None)
    if seat and table.rules.team_of(seat) == offer.team:
        raise NotYoursError(say("Only the other side can accept this offer."))
    points = table.conceded_points(game, offer)
    if command.points and points < command.points:
        raise NotNowError(say("The offer has just been lowered. Look at it again."))
    if seat is None or points == table.forfeit_points(game, offer.team) or decision.team_agrees(seat, table.acceptance):
        _end(decision, game, offer)
    elif table.acceptance is None:
        decision.emit(e.AcceptanceAsked(seat))


def decline_concession(decision: Decision) -> None:
    """From the team that made the offer, it is withdrawn."""
    table, offer = decision.table, _open_offer(decision)
    own_teams = map(table.rules.team_of, table.seats_of(decision.player_id))
    decision.emit(e.ConcessionSet(None, declined=offer.team not in own_teams))


def _open_offer(decision: Decision) -> Concession:
    if decision.player_id:
        decision.own_seats()
    if decision.table.concession is None:
        raise NotNowError(say("Nobody has offered to resign."))
    return decision.table.concession


def _end(decision: Decision, game: Game, offer: Concession) -> None:
    table = decision.table
    result = Outcome(table.rules.other_team(offer.team), table.conceded_points(game, offer), "resign")
    decision.end(result, Ending(by=offer.seat or table.lineup.teams[offer.team][0]))
