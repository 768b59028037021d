"""Chat (T3), suggestions (T4), and working with a bot as a partner."""

from gammonhall.errors import InvalidError, NotYoursError, TooManyError
from gammonhall.i18n.words import named, say
from gammonhall.rules.model import steps_text
from gammonhall.rules.stakes_question import CUBE_CHOICES
from gammonhall.rules.typed import read_beginning
from gammonhall.rules.typed_text import plain
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.turns import current_roll
from gammonhall.table.decision import Decision
from gammonhall.table.limits import MAX_MESSAGES_PER_PLAYER
from gammonhall.table.values import Message, Suggestion


def chat(decision: Decision, command: c.Chat) -> None:
    table, player = decision.table, decision.player
    own = table.seats_of(player.id)
    seat, readers = own[0] if own else None, None
    if command.channel == "team" or command.seat:
        seat = decision.own_seat(command.seat)
    if command.channel == "team" and seat:
        readers = tuple(sorted({player.id, *filter(None, map(table.owner, table.partners(seat)))}))
    if not own and table.setup.rated and table.status == "playing":
        raise NotYoursError(say("Spectators cannot write to the table during a rated game."))
    if table.messages_sent.get(player.id, 0) >= MAX_MESSAGES_PER_PLAYER:
        raise TooManyError(say("One player can write {most} messages at a table.", most=MAX_MESSAGES_PER_PLAYER))
    decision.emit(e.Said(Message(player, seat, command.text, decision.now, readers)))


def suggest(decision: Decision, command: c.Suggest) -> None:
    """From a person it is a suggestion; from the server, the answer to a request for a hint."""
    table, is_hint = decision.table, decision.player_id is None
    own = () if is_hint else decision.own_seats()
    game, mover = decision.current_turn(command.turn)
    decision.check_in_players_hands()
    seat = next((seat for seat in table.partners(mover) if seat in own or is_hint), None)
    if seat is None and not is_hint:
        raise NotYoursError(say("Only {seat}'s partner can suggest a play now.", seat=named(mover)))
    suggestion = Suggestion(seat, "", complete=False, go=True) if command.go else None
    if game.decision and (choice := plain(command.play)):
        one, other = CUBE_CHOICES[game.decision]
        if choice not in (one, other):
            raise InvalidError(say("The cube comes first: suggest “{one}” or “{other}”.", one=one, other=other))
        suggestion = Suggestion(seat, choice, True, command.go, is_hint)
    elif command.play.strip():
        roll = current_roll(table)
        steps, node = read_beginning(roll, command.play)
        if steps:
            suggestion = Suggestion(seat, steps_text(steps), not roll.steps(node), command.go, is_hint)
    decision.emit(e.Suggested(suggestion))


def hint(decision: Decision, command: c.Hint) -> None:
    decision.own_seats()
    if not decision.table.hints:
        raise InvalidError(say("Hints are off at this table. They are chosen when an unrated table is set up."))
    _, mover = decision.current_turn(command.turn)
    if decision.table.person_to_move != decision.player_id:
        raise NotYoursError(say("It is {seat}'s turn, and a hint is for the player on turn.", seat=named(mover)))
    decision.emit(e.HintAsked())


def wait(decision: Decision, command: c.Wait) -> None:
    table = decision.table
    seats = [own for own in decision.own_seats() if not all(map(table.person_playing, table.partners(own)))]
    if command.on and not seats:
        raise InvalidError(say("You have no bot for a partner."))
    for team in dict.fromkeys(map(table.rules.team_of, seats if command.on else decision.own_seats())):
        decision.emit(e.WaitSet(team, command.on))
