"""The part of the view that depends on who is looking."""

from collections.abc import Callable
from typing import Any, Self

from msgspec import Struct

from gammonhall.table.clock import milliseconds
from gammonhall.table.presence import Presence, abandon_time, abort_time, cover_times
from gammonhall.table.state import Table
from gammonhall.table.values import Suggestion
from gammonhall.table.view import shapes
from gammonhall.table.view.scene import Scene

_NO_OFFERS: shapes.OffersView = {"cover": {}, "abandon": None, "abort": None}


class Viewer(Struct, frozen=True):
    id: str | None
    seats: tuple[str, ...]
    teams: tuple[str, ...]
    allies: frozenset[str]
    """All the seats of those teams."""

    @classmethod
    def at(cls, table: Table, player: str | None) -> Self:
        seats = table.seats_of(player)
        teams = tuple(map(table.rules.team_of, seats))
        return cls(player, seats, teams, frozenset(seat for team in teams for seat in table.lineup.teams[team]))


Part = Callable[[Scene, Viewer], Any]


def parts_in_doubt(before: Scene | None, scene: Scene) -> dict[str, Part]:
    """By key, how to compute the parts that may differ, for some viewer, from the earlier scene's."""
    table = scene.table
    if before is None or before.table.seats is not table.seats:
        return _PARTS
    old = before.table
    parts: dict[str, Part] = {}
    played = old.game is not table.game
    handed_over = old.autoplay is not table.autoplay or old.played_out_from != table.played_out_from
    if played or handed_over or old.covers is not table.covers:
        parts["you"] = _you
    if old.suggestion is not table.suggestion:
        parts["suggestion"] = _suggestion
    if old.hint_asked != table.hint_asked:
        parts["hint_asked"] = _hint_asked
    if before.sketches is not scene.sketches or (played and scene.sketches):
        parts["sketches"] = _sketches
    if old.resignations is not table.resignations:
        parts["resignation"] = _resignation
    if old.acceptance != table.acceptance:
        parts["acceptance"] = _acceptance
    if old.dropped_resignations is not table.dropped_resignations:
        parts["dropped_resignation"] = _dropped_resignation
    if old.playout_requests is not table.playout_requests:
        parts["playout_request"] = _playout_request
    if old.waiting_teams is not table.waiting_teams:
        parts["bots_wait"] = _bots_wait
    if before.presence is not scene.presence or not _all_are_there(old, scene.presence):
        parts["offers"] = _offers
    return parts


def _you(scene: Scene, viewer: Viewer) -> shapes.YouView:
    table, teams = scene.table, viewer.teams
    mover = table.game.mover if table.game else None
    moving = suggesting = False
    if mover in viewer.allies and not table.played_out_from:
        moving = table.person_to_move == viewer.id
        suggesting = not moving and viewer.seats != (mover,)
    return {
        "id": viewer.id,
        "seats": viewer.seats,
        "team": teams[0] if teams else None,
        "host": viewer.id == table.setup.host.id,
        "moving": moving,
        "suggesting": suggesting,
    }


def _suggestion(scene: Scene, viewer: Viewer) -> shapes.SuggestionView | None:
    table, suggestion = scene.table, scene.table.suggestion
    if table.game is None or table.mover not in viewer.allies or suggestion is None or not suggestion.play:
        return None
    return {"turn": table.game.turn, **_suggested(suggestion)}


def _hint_asked(scene: Scene, viewer: Viewer) -> bool:
    return scene.table.hint_asked and scene.table.mover in viewer.allies


def _suggested(suggestion: Suggestion) -> shapes.SuggestedView:
    return {"seat": suggestion.seat, "play": suggestion.play, "complete": suggestion.complete, "hint": suggestion.hint}


def _sketches(scene: Scene, viewer: Viewer) -> list[shapes.SketchView]:
    table = scene.table
    turn = table.game.turn if table.game else None
    return [
        {"seat": seat, "marks": sketch.marks, "turn": sketch.turn, "draft": sketch.draft if sketch.turn == turn else ""}
        for seat, player in table.people.items()
        if seat in viewer.allies and player.id != viewer.id and (sketch := scene.sketches.get(player.id))
    ]


def _resignation(scene: Scene, viewer: Viewer) -> shapes.ResignationView | None:
    request = next(filter(None, map(scene.table.resignations.get, viewer.teams)), None)
    if request and request.points:
        return {"seat": request.seat, "points": request.points * scene.table.stakes.value}
    return {"seat": request.seat} if request else None


def _acceptance(scene: Scene, viewer: Viewer) -> shapes.RequestView | None:
    seat = scene.table.acceptance
    return {"seat": seat} if seat and seat in viewer.allies else None


def _playout_request(scene: Scene, viewer: Viewer) -> shapes.RequestView | None:
    seat = next(filter(None, map(scene.table.playout_requests.get, viewer.teams)), None)
    return {"seat": seat} if seat else None


def _dropped_resignation(scene: Scene, viewer: Viewer) -> shapes.DroppedResignationView | None:
    dropped = next(filter(None, map(scene.table.dropped_resignations.get, viewer.teams)), None)
    return {"seat": dropped.seat, "how": dropped.how} if dropped else None


def _bots_wait(scene: Scene, viewer: Viewer) -> bool:
    return not scene.table.waiting_teams.isdisjoint(viewer.teams)


def _offers(scene: Scene, viewer: Viewer) -> shapes.OffersView:
    """They hold the times from which they are open, so that this compares equal while nothing happens."""
    table, presence = scene.table, scene.presence
    if _all_are_there(table, presence):
        return _NO_OFFERS
    return {
        "cover": cover_times(table, presence, viewer.id),
        "abandon": abandon_time(table, presence, viewer.id),
        "abort": abort_time(table, presence, viewer.id),
    }


def _all_are_there(table: Table, presence: Presence) -> bool:
    return len(table.last_played) == len(table.held) and presence.connected.issuperset(table.held) and not table.removed


_PARTS: dict[str, Part] = {
    "you": _you,
    "suggestion": _suggestion,
    "hint_asked": _hint_asked,
    "sketches": _sketches,
    "resignation": _resignation,
    "dropped_resignation": _dropped_resignation,
    "acceptance": _acceptance,
    "playout_request": _playout_request,
    "bots_wait": _bots_wait,
    "offers": _offers,
}


def counted_down(offers: shapes.OffersView, now: float) -> shapes.OffersView:
    def wait(time: float | None) -> float | None:
        return None if time is None else milliseconds(time - now)

    return {
        "cover": {seat: milliseconds(time - now) for seat, time in offers["cover"].items()},
        "abandon": wait(offers["abandon"]),
        "abort": wait(offers["abort"]),
    }


def with_suggestions(turns: list[shapes.TurnView], table: Table, seats: tuple[str, ...]) -> list[shapes.TurnView]:
    """The turns, each with what the viewer's own team had suggested for it."""
    if table.game is None or not seats:
        return turns
    shown = []
    for turn in turns:
        suggestion = table.game.turns[turn["turn"] - 1].suggestion
        if suggestion and suggestion.play and not set(seats).isdisjoint([turn["mover"], suggestion.seat]):
            turn = {**turn, "suggested": _suggested(suggestion)}
        shown.append(turn)
    return shown
