"""How requests and offers to resign come, and when they lapse."""

from msgspec.structs import replace

from gammonhall.table import events as e
from gammonhall.table.state import Concession, DroppedResignation, Resignation, Table, with_entry


def resignation_set(table: Table, event: e.ResignationSet) -> Table:
    request, dropped = table.resignations.get(event.team), None
    if request and event.by:
        dropped = DroppedResignation(request.seat, "withdrawn" if event.by == request.seat else "declined")
    return _asking(table, event.team, Resignation(event.seat, event.points) if event.seat else None, dropped)


def concession_set(table: Table, event: e.ConcessionSet) -> Table:
    if event.team:
        return replace(without_concession(table), concession=Concession(event.team, event.points, event.seat))
    return _declined(table) if event.declined else without_concession(table)


def without_concession(table: Table) -> Table:
    return replace(table, concession=None, acceptance=None, declined_concession=None)


def after_play(table: Table, team: str, by: str | None) -> Table:
    """A person who plays on declines the other team's offer by that, unless it is the bots', which stands."""
    if team in table.resignations or team in table.dropped_resignations:
        table = _lapsed(table, team)
    if table.declined_concession and table.declined_concession.team == team:
        return replace(table, declined_concession=None)
    offer = table.concession
    return _declined(table) if offer and offer.seat and offer.team != team and by else table


def after_take(table: Table) -> Table:
    """Whoever asked or offered to resign did so at half the price."""
    for team in table.resignations:
        table = _lapsed(table, team)
    return table if table.concession and not table.concession.seat else without_concession(table)


def _declined(table: Table) -> Table:
    offer, table = table.concession, without_concession(table)
    return replace(table, declined_concession=offer) if offer and offer.seat else replace(table, bots_must_play_on=True)


def _lapsed(table: Table, team: str) -> Table:
    request = table.resignations.get(team)
    return _asking(table, team, None, DroppedResignation(request.seat, "lapsed") if request else None)


def _asking(table: Table, team: str, request: Resignation | None, dropped: DroppedResignation | None) -> Table:
    return replace(
        table,
        resignations=with_entry(table.resignations, team, request),
        dropped_resignations=with_entry(table.dropped_resignations, team, dropped),
    )
