"""When a full table's game starts: a timed one not while a seated player has closed the page."""

from gammonhall.table import events as e
from gammonhall.table.actions.turns import start
from gammonhall.table.decision import Decision
from gammonhall.table.presence import closed_pages
from gammonhall.table.values import Vacancy, WhyVacated


def start_if_ready(decision: Decision) -> None:
    if decision.table.status != "waiting":
        return
    if not all(decision.table.seats.values()):
        note_watcher(decision)
        return
    closed = closed_pages(decision.table, decision.given.presence)
    if not closed:
        start(decision)
        return
    note_watcher(decision)
    for player, back_by in closed.items():
        if decision.now >= back_by:
            vacate(decision, player, "away")


def note_watcher(decision: Decision) -> None:
    if decision.player_id in decision.given.presence.connected:
        note_open_page(decision)


def note_open_page(decision: Decision) -> None:
    table, player = decision.table, decision.player.id
    if table.timed and table.status != "playing" and player in table.held and player not in table.watchers:
        decision.emit(e.Watching(player))


def vacate(decision: Decision, player: str, why: WhyVacated) -> None:
    """Open the seats that the player has, or is invited to."""
    for seat, person in {**decision.table.people, **decision.table.reserved}.items():
        if person.id == player:
            decision.emit(e.Vacated(seat, Vacancy(person, why)))
