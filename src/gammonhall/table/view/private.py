"""The part of the view that depends on who is looking."""

import hashlib

from gammonhall.table.presence import Presence, abandon_time, abort_time, cover_times
from gammonhall.table.state import Table
from gammonhall.table.view.public import milliseconds, player_view
from gammonhall.table.view.scene import Json, Scene

_NO_OFFERS: Json = {"cover": {}, "abandon": None, "abort": None}


def own_view(scene: Scene, viewer: str | None) -> Json:
    """Offers hold the times from which they are open, so that this compares equal while nothing happens."""
    table, mover = scene.table, scene.table.mover
    seats = table.seats_of(viewer)
    teams = list(map(table.rules.team_of, seats))
    on_turn = mover is not None and table.rules.team_of(mover) in teams
    moving = mover is not None and on_turn and table.person_playing(mover) == viewer
    resigning = next(filter(None, map(table.resignations.get, teams)), None) if table.resignations else None
    return {
        "you": {
            "id": viewer,
            "seats": seats,
            "team": teams[0] if teams else None,
            "host": viewer == table.setup.host.id,
            "moving": moving,
            "suggesting": on_turn and not moving and seats != (mover,),
        },
        "suggestion": _suggestion(table) if on_turn and table.suggestion else None,
        "sketches": _sketches(scene, viewer, teams) if scene.sketches else [],
        "resignation": resigning and {"seat": resigning},
        "bots_wait": not table.waiting_teams.isdisjoint(teams),
        "offers": _offers(table, scene.presence, viewer),
    }


def _offers(table: Table, presence: Presence, viewer: str | None) -> Json:
    if len(table.last_played) == len(table.held) and presence.connected.issuperset(table.held):
        return _NO_OFFERS
    return {
        "cover": cover_times(table, presence, viewer),
        "abandon": abandon_time(table, presence, viewer),
        "abort": abort_time(table, presence, viewer),
    }


def counted_down(offers: Json, now: float) -> Json:
    def wait(time: float | None) -> float | None:
        return None if time is None else milliseconds(time - now)

    return {
        "cover": {seat: wait(time) for seat, time in offers["cover"].items()},
        "abandon": wait(offers["abandon"]),
        "abort": wait(offers["abort"]),
    }


def new_messages(before: Table | None, table: Table, viewer: str | None) -> list[Json]:
    messages = []
    for readers, conversation in table.chat.items():
        if readers is not None and viewer not in readers:
            continue
        known = before.chat[readers].count if before and readers in before.chat else 0
        if known == conversation.count:
            continue
        name = "table" if readers is None else hashlib.sha256(" ".join(readers).encode()).hexdigest()[:8]
        fresh = conversation.recent[known - conversation.count :]
        messages += [
            {
                "id": f"{name}-{number}",
                "channel": "table" if readers is None else "team",
                "player": player_view(message.player),
                "seat": message.seat,
                "text": message.text,
                "at": message.at,
            }
            for number, message in enumerate(fresh, conversation.count - len(fresh) + 1)
        ]
    # The order of the conversations themselves could betray which began first, so ties go by channel.
    return sorted(messages, key=lambda message: (message["at"], message["channel"]))


def with_suggestions(turns: list[Json], table: Table, seats: tuple[str, ...]) -> list[Json]:
    """The turns, each with what the viewer's own team had suggested for it."""
    if table.game is None or not seats:
        return turns
    shown = []
    for turn in turns:
        suggestion = table.game.turns[turn["turn"] - 1].suggestion
        if suggestion and suggestion.play and not set(seats).isdisjoint([turn["mover"], suggestion.seat]):
            made = {"seat": suggestion.seat, "play": suggestion.play, "complete": suggestion.complete}
            turn = {**turn, "suggested": {**made, "hint": suggestion.hint}}
        shown.append(turn)
    return shown


def _suggestion(table: Table) -> Json | None:
    suggestion = table.suggestion
    if table.game is None or suggestion is None or not suggestion.play:
        return None
    return {
        "turn": table.game.turn,
        "seat": suggestion.seat,
        "play": suggestion.play,
        "complete": suggestion.complete,
        "hint": suggestion.hint,
    }


def _sketches(scene: Scene, viewer: str | None, teams: list[str]) -> list[Json]:
    table = scene.table
    turn = table.game.turn if table.game else None
    return [
        {"seat": seat, "marks": sketch.marks, "turn": sketch.turn, "draft": sketch.draft if sketch.turn == turn else ""}
        for seat, player in table.people.items()
        if player.id != viewer and table.rules.team_of(seat) in teams and (sketch := scene.sketches.get(player.id))
    ]
