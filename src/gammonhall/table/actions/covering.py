"""Playing on for a partner who is away."""

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.turns import end_covers
from gammonhall.table.decision import Decision
from gammonhall.table.presence import cover_times


def cover(decision: Decision, command: c.Cover) -> None:
    table, seat = decision.table, decision.known_seat(command.seat)
    own = decision.own_seats()
    if seat in own or table.owner(seat) is None or not set(own) & set(table.partners(seat)):
        raise NotYoursError(say("You can take over only the seat of a person who is your partner."))
    decision.running_game()
    if command.by == "bot" and table.setup.rated:
        raise InvalidError(say("No bot stands in during a rated game, but you can play your partner's turns."))
    allowed = cover_times(table, decision.given.presence, decision.player_id).get(seat)
    if allowed is None:
        raise NotNowError(say("{name} is at the table.", name=table.people[seat].name))
    decision.wait_until(allowed)
    end_covers(decision, own)
    decision.emit(e.CoverSet(seat, "bot" if command.by == "bot" else "partner"))


def come_back(decision: Decision, command: c.Return) -> None:
    end_covers(decision, decision.table.seats_of(decision.player_id))
