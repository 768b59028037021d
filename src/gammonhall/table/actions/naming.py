"""Names that change after somebody has sat down."""

from msgspec.structs import replace

from gammonhall.errors import InvalidError, NotNowError
from gammonhall.i18n.words import say
from gammonhall.table import commands as c
from gammonhall.table import events as e
from gammonhall.table.actions.starting import note_watcher
from gammonhall.table.decision import Decision


def name_seat(decision: Decision, command: c.NameSeat) -> None:
    table, seat = decision.table, decision.own_seat(command.seat)
    if table.result:
        raise NotNowError(say("The game is over."))
    # Otherwise anybody could sit down under somebody else's name.
    if len(decision.own_seats()) < 2:
        raise InvalidError(say("Seats have names of their own only where several are played on one device."))
    sitter = table.seats[seat]
    if sitter and sitter.name != command.name:
        decision.emit(e.Seated(seat, replace(sitter, name=command.name)))
        note_watcher(decision)


def rename(decision: Decision, command: c.Rename) -> None:
    table, player = decision.table, command.player
    known = [table.setup.host, *table.people.values(), *table.reserved.values()]
    if any(other.id == player.id and other != player for other in known):
        decision.emit(e.Renamed(player))
