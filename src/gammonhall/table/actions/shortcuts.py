"""Ways past dead turns: playing a game out (M7), the bots' resignation, a race played for its player, and the pace."""

from gammonhall.errors import NotNowError, NotYoursError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions import turns
from gammonhall.table.actions.resigning import offer_for_bots
from gammonhall.table.decision import Decision, check_engine
from gammonhall.table.presence import consent_time


def playout(decision: Decision, command: c.Playout) -> None:
    table = decision.table
    seats = decision.own_seats() if decision.player_id else ()
    game, _ = decision.running_game()
    if table.played_out_from:
        return
    if seats:
        turns.check_not_paused(table)
    foregone = table.rules.is_foregone(game.position)
    if not foregone:
        check_engine(table.rules)
    if foregone or not seats:
        turns.play_out(decision)
        return
    seat, team = seats[0], table.rules.team_of(seats[0])
    if table.playout_proposer in table.lineup.teams[team]:
        return
    asker = table.playout_requests.get(team)
    if decision.team_agrees(seat, asker):
        _propose(decision, asker or seat)
    elif asker is None:
        decision.emit(e.PlayoutRequestSet(team, seat))


def settle_playout_requests(decision: Decision) -> None:
    for seat in decision.table.playout_requests.values():
        is_due = decision.now >= consent_time(decision.table, decision.given.presence, seat)
        if is_due and not decision.table.played_out_from:
            _propose(decision, seat)


def _propose(decision: Decision, seat: str) -> None:
    table, team = decision.table, decision.table.rules.team_of(seat)
    if team in table.playout_requests:
        decision.emit(e.PlayoutRequestSet(team, None))
    opponents = set(map(table.owner, table.lineup.teams[table.rules.other_team(team)])) - {None, table.owner(seat)}
    if table.playout_proposer is None:
        decision.emit(e.PlayoutProposed(seat))
    if table.playout_proposer or not opponents:
        turns.play_out(decision)


def decline_playout(decision: Decision) -> None:
    table, team = decision.table, decision.table.rules.team_of(decision.own_seats()[0])
    decision.check_in_players_hands()
    if team not in table.playout_requests and table.playout_proposer is None:
        raise NotNowError(say("Nobody has proposed to have the game played out."))
    if team in table.playout_requests:
        decision.emit(e.PlayoutRequestSet(team, None))
    if table.playout_proposer:
        decision.emit(e.PlayoutProposed(None))


def bot_play(decision: Decision, command: c.BotPlay) -> None:
    table = decision.table
    turns.play(decision, command)
    team = table.rules.team_of(table.mover) if table.mover and not decision.table.result else None
    if team:
        offer_for_bots(decision, team, command)


def autoplay(decision: Decision, command: c.Autoplay) -> None:
    table, seats = decision.table, decision.own_seats()
    decision.running_game()
    check_engine(table.rules)
    for seat in seats:
        if command.on != (seat in table.autoplay):
            decision.emit(e.AutoplaySet(seat, command.on))


def set_pace(decision: Decision, command: c.SetPace) -> None:
    table = decision.table
    if decision.player_id not in (table.held or [table.setup.host.id]):
        raise NotYoursError(say("You have no seat at this table."))
    if command.pace != table.pace:
        decision.emit(e.PaceSet(command.pace))
