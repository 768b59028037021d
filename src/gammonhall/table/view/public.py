"""The part of the view that is the same for everybody. It reads nothing that a team keeps to itself."""

from itertools import count
from operator import attrgetter

from gammonhall.rules.fair import commitment
from gammonhall.table.actions.takebacks import consenting_seats
from gammonhall.table.clock import milliseconds
from gammonhall.table.presence import is_connected
from gammonhall.table.state import Game, Table
from gammonhall.table.values import Player
from gammonhall.table.view.scene import Json, Scene

_asked = attrgetter("takeback", "pause", "rematch", "next")


def changes(before: Scene | None, scene: Scene, now: float) -> Json:
    """The keys that differ from the earlier scene's, or all of them. Untouched state is shared, so `is` tells."""
    table = scene.table
    old = before.table if before else None
    changed: Json = {} if old else _setup(table)
    if old is None or old.status != table.status:
        changed |= _stage(table)
    if old is None or old.seats is not table.seats or old.covers is not table.covers:
        changed |= {"seats": _seats(table), "hints": table.hints, "seeds": seeds_view(table)}
    if before is None or before.presence is not scene.presence or before.table.seats is not table.seats:
        presence = _presence(scene)
        if before is None or presence != _presence(before):
            changed["presence"] = presence
    if old is None or old.game is not table.game:
        changed |= _board(table)
        changed |= _turns(old, table)
        forfeit = _forfeit(table)
        if old is None or forfeit != _forfeit(old):
            changed["forfeit"] = forfeit
    if old is None or old.clock is not table.clock:
        changed |= _clocks(table, now)
    if old is None or _asked(old) != _asked(table):
        changed |= _requests(table)
    return changed


def outline(table: Table) -> Json:
    """Enough for a line in a list of tables."""
    stage = {"status": table.status, "result": _result(table), "changed": table.changed}
    ending = _ending(table) if table.result else None
    return {**_setup(table), "hints": table.hints, "seats": _seats(table), "ending": ending, **stage}


def player_view(player: Player) -> Json:
    return {
        "id": player.id,
        "name": player.name,
        "account": player.account,
        "bot": player.bot,
        "deleted": player.deleted,
    }


def seeds_view(table: Table) -> list[Json]:
    return [
        {
            "seat": seat,
            "hash": commitment(seed.secret),
            "contribution": seed.contribution or None,
            "secret": seed.secret if table.result else None,
        }
        for seat, seed in table.seeds
    ]


def _setup(table: Table) -> Json:
    setup, control = table.setup, table.setup.time_control
    return {
        "id": setup.id,
        "variant": setup.variant,
        "rated": setup.rated,
        "public": setup.public,
        "set_up": setup.start is not None,
        "time_control": control and {"initial": control.initial, "increment": control.increment, "days": control.days},
    }


def _stage(table: Table) -> Json:
    setup, game, result = table.setup, table.game, table.result
    why = table.rules.why_points(game.position, result) if game and result and result.winner else None
    return {
        "status": table.status,
        "start": game.start if game else setup.start,
        "opening_rolls": game.opening_rolls if game else (),
        "result": _result(table),
        "ending": result and {**_ending(table), "why": why},
        "series": {
            "game": setup.game,
            "match_to": setup.match_to,
            "score": table.score,
            "match_over": table.match_over,
        },
        "seeds": seeds_view(table),
    }


def _result(table: Table) -> Json | None:
    result = table.result
    return {"winner": result.winner, "points": result.points, "reason": result.reason} if result else None


def _ending(table: Table) -> Json:
    return {"cause": table.ending.cause, "by": table.ending.by, "seat": table.ending.seat}


def _forfeit(table: Table) -> dict[str, int] | None:
    game, rules = table.game, table.rules
    return {team: rules.forfeit_points(game.position, team) for team in rules.teams} if game and game.mover else None


def _seats(table: Table) -> Json:
    names = table.names
    return {
        seat: {
            "team": table.rules.team_of(seat),
            "name": names.get(seat),
            "player": player_view(sitter.player) if sitter and sitter.player else None,
            "bot": sitter and sitter.bot,
            "host": table.owner(seat) == table.setup.host.id,
            "cover": table.covers.get(seat),
            "gone": table.owner(seat) in table.removed,
            "reserved": player_view(table.reserved[seat]) if seat in table.reserved else None,
            "vacated": {"player": player_view(vacancy.player), "why": vacancy.why}
            if (vacancy := table.vacated.get(seat))
            else None,
        }
        for seat, sitter in table.seats.items()
    }


def _presence(scene: Scene) -> Json:
    return {seat: is_connected(scene.table, scene.presence, player.id) for seat, player in scene.table.people.items()}


def _board(table: Table) -> Json:
    game, rules, start = table.game, table.rules, table.setup.start
    if game:
        position = game.position
    else:
        # Any opening will do for a picture of the board; counting keeps a tie from being rolled again for ever.
        draws = count()
        position = rules.parse(start) if start else rules.opening(lambda sides: -next(draws) % sides).position
    mover = table.mover
    return {
        "turn": game.turn if game else 1,
        "position": game.text if game else str(position),
        "dice": game and game.dice,
        "roller": mover and rules.roller(position),
        "to_move": mover,
        "pips": rules.pips(position),
        "notice": mover and rules.notice(position),
        "foregone": mover is not None and rules.is_foregone(position),
        "takebacks": len(game.taken_back) if game else 0,
    }


def _turns(old: Table | None, table: Table) -> Json:
    game, earlier = table.game, old.game if old else None
    first = len(earlier.turns) if earlier and game and earlier.taken_back is game.taken_back else 0
    turns = {"turns": _turn_views(game, first) if game else []}
    return turns if old is None else {**turns, "turns_from": first}


def _turn_views(game: Game, first: int) -> list[Json]:
    return [
        {
            "turn": number,
            "roller": turn.roller,
            "mover": turn.mover,
            "dice": turn.dice,
            "play": turn.play,
            "position": turn.position,
            **({"blocked": turn.blocked} if turn.blocked else {}),
        }
        for number, turn in enumerate(game.turns[first:], first + 1)
    ]


def _clocks(table: Table, now: float) -> Json:
    clock = table.clock
    if clock is None:
        return {"clocks": None, "running": None}
    return {
        "clocks": {team: milliseconds(left) for team, left in clock.left_at(now).items()},
        "running": clock.running and {"team": clock.running, "grace": milliseconds(clock.starts - now)},
    }


def _requests(table: Table) -> Json:
    request, offer = table.takeback, table.rematch
    return {
        "pause": table.pause and {"seat": table.pause.seat, "agreed": table.paused_at is not None},
        "takeback": request
        and {"seat": request.seat, "turn": request.turn, "waiting_for": consenting_seats(table, request)},
        "rematch": offer
        and {
            "swap": offer.swap,
            "bot": offer.bot,
            "agreed": [seat for seat, person in table.people.items() if person.id in offer.seeds],
        },
        "next": table.next,
    }
