"""Players who go and come back, and playing on for them meanwhile."""

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.endings import call_off
from gammonhall.table.actions.resigning import settle_resignations
from gammonhall.table.actions.starting import note_open_page, start_if_ready, vacate
from gammonhall.table.actions.turns import end_covers
from gammonhall.table.decision import Decision, check_engine
from gammonhall.table.limits import BEST_BOT
from gammonhall.table.presence import cover_times
from gammonhall.table.values import Sitter


def cover(decision: Decision, command: c.Cover) -> None:
    table, seat = decision.table, decision.known_seat(command.seat)
    own = decision.own_seats()
    if seat in own or table.owner(seat) is None or not set(own) & set(table.partners(seat)):
        raise NotYoursError(say("You can take over only the seat of a person who is your partner."))
    decision.running_game()
    if command.by == "bot" and table.setup.rated:
        raise InvalidError(say("No bot stands in during a rated game, but you can play your partner's turns."))
    if command.by == "bot":
        check_engine(table.rules)
    allowed = cover_times(table, decision.given.presence, decision.player_id).get(seat)
    if allowed is None:
        raise NotNowError(say("{name} is at the table.", name=table.names[seat]))
    decision.wait_until(allowed)
    end_covers(decision, own)
    decision.emit(e.CoverSet(seat, "bot" if command.by == "bot" else "partner"))


def come_back(decision: Decision, command: c.Return) -> None:
    if decision.player_id not in decision.table.removed:
        end_covers(decision, decision.table.seats_of(decision.player_id))
        # The page may have closed again before this is decided.
        note_open_page(decision)
        start_if_ready(decision)


def remove(decision: Decision, command: c.Remove) -> None:
    table, player = decision.table, command.player
    is_news = player in table.held and command.gone != (player in table.removed)
    if table.result:
        if table.interval and is_news:
            decision.emit(e.Removed(player, command.gone))
        if command.gone and table.rematch and player in table.rematch.seeds:
            decision.emit(e.RematchDeclined())
        decision.stop_match_if_anybody_is_gone()
    elif table.game is None:
        if command.gone:
            vacate(decision, player, "removed")
            if player == table.setup.host.id:
                call_off(decision, "removed")
    elif is_news:
        decision.emit(e.Removed(player, command.gone))
        if command.gone:
            _play_on_without(decision, player)


def substitute(decision: Decision, command: c.Substitute) -> None:
    table, seat, player = decision.table, decision.known_seat(command.seat), command.player
    sitter, team = table.seats[seat], table.rules.team_of(seat)
    if table.game is None or sitter is None or table.next or (table.result and not table.match_goes_on):
        raise NotNowError(say("A seat can change hands only while its game or its match goes on."))
    if player and player.id in table.held:
        raise InvalidError(say("{name} already has a seat at this table.", name=player.name))
    if player is None:
        check_engine(table.rules)
    end_covers(decision, table.lineup.teams[team])
    if team in table.resignations:
        decision.emit(e.ResignationSet(team, None))
    decision.emit(e.Substituted(seat, Sitter(player, sitter.seed, None if player else BEST_BOT)))


def _play_on_without(decision: Decision, player: str) -> None:
    """The partner gets the seat without asking, or the opponents could claim the game before they had."""
    for seat in decision.table.seats_of(player):
        table = decision.table
        team = table.rules.team_of(seat)
        if team in table.resignations and table.resignations[team].seat == seat:
            decision.emit(e.ResignationSet(team, None, seat))
        if table.playout_requests.get(team) == seat:
            decision.emit(e.PlayoutRequestSet(team, None))
        end_covers(decision, tuple(other for other in table.partners(seat) if table.covers.get(other) == "partner"))
        if seat not in table.covers and set(map(table.owner, table.partners(seat))) - {None} - table.removed:
            decision.emit(e.CoverSet(seat, "partner"))
    settle_resignations(decision)
