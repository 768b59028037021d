"""The part of the view that is the same for everybody. It reads nothing that a team keeps to itself."""

from math import inf
from operator import attrgetter

from gammonhall.rules import Outcome
from gammonhall.rules.fair import commitment
from gammonhall.table.actions.takebacks import consenting_seats
from gammonhall.table.clock import milliseconds
from gammonhall.table.presence import is_connected
from gammonhall.table.state import Concession, Game, Interval, RematchOffer, Table, Turn
from gammonhall.table.timers import next_game_time
from gammonhall.table.values import Player, TakebackRequest, TimeControl
from gammonhall.table.view import shapes
from gammonhall.table.view.scene import Json, Scene

_asked = attrgetter(
    *("takeback", "pause", "rematch", "next", "interval", "removed", "held"),
    *("playout_proposer", "played_out_from", "concession", "declined_concession", "autoplay", "pace"),
)


def changes(before: Scene | None, scene: Scene, now: float) -> Json:
    """The keys that differ from the earlier scene's, or all of them. Untouched state is shared, so `is` tells."""
    table = scene.table
    old = before.table if before else None
    changed: Json = {} if old else {**_setup(table)}
    if old is None or old.status != table.status:
        changed |= _stage(table)
    if old is None or old.seats is not table.seats or old.covers is not table.covers:
        changed |= {**_seating(table), "seeds": seeds_view(table)}
    if before is None or before.presence is not scene.presence or before.table.seats is not table.seats:
        presence = _presence(scene)
        if before is None or presence != _presence(before):
            changed["presence"] = presence
    if old is None or old.game is not table.game:
        changed |= _board(table)
        changed |= _turns(old, table)
        if old and (table.rules.most_points > 1 or table.setup.cube) and (forfeit := _forfeit(table)) != _forfeit(old):
            changed["forfeit"] = forfeit
    if old is None or old.clock is not table.clock:
        changed |= _clocks(table, now)
    if old is None or _asked(old) != _asked(table) or ("forfeit" in changed and _has_offer(table)):
        changed |= _requests(table, now)
    return changed


def _has_offer(table: Table) -> bool:
    return bool(table.concession or table.declined_concession)


def outline(table: Table) -> shapes.Outline:
    return {
        **_setup(table),
        **_seating(table),
        **_result(table),
        "changed": table.changed,
        "match_goes_on": table.match_goes_on,
    }


def player_view(player: Player) -> shapes.PlayerView:
    return {
        "id": player.id,
        "name": player.name,
        "account": player.account,
        "bot": player.bot,
        "deleted": player.deleted,
    }


def seeds_view(table: Table) -> list[shapes.SeedView]:
    return [
        {
            "seat": seat,
            "hash": commitment(seed.secret),
            "contribution": seed.contribution or None,
            "secret": seed.secret if table.result else None,
        }
        for seat, seed in table.seeds
    ]


def _setup(table: Table) -> shapes.SetupKeys:
    setup = table.setup
    return {
        "id": setup.id,
        "variant": setup.variant,
        "rated": setup.rated,
        "public": setup.public,
        "event": setup.event,
        "with_cube": setup.cube,
        "doubles": setup.doubles,
        "set_up": setup.start is not None,
        "time_control": _time_control(setup.time_control) if setup.time_control else None,
    }


def _time_control(control: TimeControl) -> shapes.TimeControlView:
    return {"initial": control.initial, "increment": control.increment, "days": control.days}


def _stage(table: Table) -> shapes.StageKeys:
    setup, game, result = table.setup, table.game, _result(table)
    if table.result and (ending := result["ending"]):
        ending["why"] = _why_points(table, game, table.result) if game else None
    return {
        **result,
        "start": game.start if game else setup.start,
        "opening_rolls": game.opening_rolls if game else (),
        "seeds": seeds_view(table),
        "forfeit": _forfeit(table),
    }


def _why_points(table: Table, game: Game, result: Outcome) -> str | None:
    if result.winner is None or result.reason == "drop":
        return None
    plain = Outcome(result.winner, result.points // game.stakes.value, result.reason)
    return table.rules.why_points(game.position, plain)


def _result(table: Table) -> shapes.ResultKeys:
    setup, result, ending = table.setup, table.result, table.ending
    return {
        "status": table.status,
        "result": {"winner": result.winner, "points": result.points, "reason": result.reason} if result else None,
        "ending": {"cause": ending.cause, "by": ending.by, "seat": ending.seat} if result else None,
        "series": {
            "game": setup.game,
            "match_to": setup.match_to,
            "score": table.score,
            "match_over": table.match_over,
            "crawford": setup.crawford,
        },
        "earlier_games": [
            {"id": past.id, "winner": past.winner, "points": past.points, "reason": past.reason}
            for past in setup.earlier
        ],
    }


def _forfeit(table: Table) -> dict[str, int] | None:
    game, rules = table.game, table.rules
    return {team: table.forfeit_points(game, team) for team in rules.teams} if game and game.mover else None


def _seating(table: Table) -> shapes.SeatingKeys:
    names = table.names
    seats = {seat: _seat(table, seat, names.get(seat)) for seat in table.seats}
    return {"seats": seats, "hints": table.hints, "against_bots": table.against_bots}


def _seat(table: Table, seat: str, name: str | None) -> shapes.SeatView:
    sitter, person = table.seats[seat], table.people.get(seat)
    invited, vacancy = table.reserved.get(seat), table.vacated.get(seat)
    return {
        "team": table.rules.team_of(seat),
        "name": name,
        "player": player_view(person) if person else None,
        "bot": sitter.bot if sitter else None,
        "host": table.owner(seat) == table.setup.host.id,
        "cover": table.covers.get(seat),
        "gone": table.owner(seat) in table.removed,
        "reserved": player_view(invited) if invited else None,
        "vacated": {"player": player_view(vacancy.player), "why": vacancy.why} if vacancy else None,
    }


def _presence(scene: Scene) -> dict[str, bool]:
    return {seat: is_connected(scene.table, scene.presence, player.id) for seat, player in scene.table.people.items()}


def _board(table: Table) -> shapes.BoardKeys:
    game, rules, mover, cube = table.game, table.rules, table.mover, table.stakes.cube
    decision = game.decision if game else None
    # Before the game, any opening will do for a picture of the board.
    position = game.position if game else rules.parse(table.setup.start or rules.openings[0])
    return {
        "turn": game.turn if game else 1,
        "position": game.text if game else str(position),
        "dice": game.dice if game else None,
        "roller": table.lineup.roller(position, game.turn) if game and mover else None,
        "to_move": mover,
        "pips": rules.pips(position),
        "notice": mover and (_why_no_bot(table) or rules.notice(position)),
        "foregone": mover is not None and rules.is_foregone(position),
        "takebacks": len(game.taken_back) if game else 0,
        "race": mover is not None and rules.is_race(position),
        "cube": {"value": cube.value, "owner": cube.owner, "decision": decision} if cube else None,
    }


def _why_no_bot(table: Table) -> str | None:
    """A stored game can outlive the engine that played in it."""
    return None if table.rules.has_engine or table.person_to_move else table.rules.why_no_engine()


def _turns(old: Table | None, table: Table) -> Json:
    game, earlier = table.game, old.game if old else None
    first = len(earlier.turns) if earlier and game and earlier.taken_back is game.taken_back else 0
    turns = [_turn(number, turn) for number, turn in enumerate(game.turns[first:], first + 1)] if game else []
    return {"turns": turns} if old is None else {"turns": turns, "turns_from": first}


def _turn(number: int, turn: Turn) -> shapes.TurnView:
    shown: shapes.TurnView = {
        "turn": number,
        "roller": turn.roller,
        "mover": turn.mover,
        "dice": turn.dice,
        "play": turn.play,
        "position": turn.position,
    }
    if turn.blocked:
        shown["blocked"] = turn.blocked
    if turn.doubled_to:
        shown["doubled_to"] = turn.doubled_to
    if turn.automatic:
        shown["automatic"] = True
    return shown


def _clocks(table: Table, now: float) -> shapes.ClockKeys:
    clock = table.clock
    if clock is None:
        return {"clocks": None, "running": None}
    return {
        "clocks": {team: milliseconds(left) for team, left in clock.left_at(now).items()},
        "running": {"team": clock.running, "grace": milliseconds(clock.starts - now)} if clock.running else None,
    }


def _requests(table: Table, now: float) -> shapes.RequestKeys:
    agreed = table.played_out_from is not None
    return {
        "pause": {"seat": table.pause.seat, "agreed": table.paused_at is not None} if table.pause else None,
        "takeback": _takeback(table, table.takeback) if table.takeback else None,
        "rematch": _rematch(table, table.rematch) if table.rematch else None,
        "next": table.next,
        "next_game": _next_game(table, table.interval, now) if table.interval else None,
        "playout": {"seat": table.playout_proposer, "agreed": agreed} if agreed or table.playout_proposer else None,
        "concession": _concession(table, table.concession),
        "declined_concession": _concession(table, table.declined_concession),
        "autoplay": [seat for seat in table.seats if seat in table.autoplay],
        "pace": table.pace,
    }


def _concession(table: Table, offer: Concession | None) -> shapes.ConcessionView | None:
    if offer is None or table.game is None:
        return None
    shown: shapes.ConcessionView = {"team": offer.team, "points": table.conceded_points(table.game, offer)}
    return {**shown, "seat": offer.seat} if offer.seat else shown


def _next_game(table: Table, interval: Interval, now: float) -> shapes.NextGameView:
    due = next_game_time(table)
    held_by = [seat for seat, person in table.people.items() if person.id in interval.held_by]
    return {"seconds": None if due == inf else milliseconds(due - now), "held_by": held_by}


def _takeback(table: Table, request: TakebackRequest) -> shapes.TakebackView:
    return {"seat": request.seat, "turn": request.turn, "waiting_for": consenting_seats(table, request)}


def _rematch(table: Table, offer: RematchOffer) -> shapes.RematchView:
    agreed = [seat for seat, person in table.people.items() if person.id in offer.seeds]
    return {"swap": offer.swap, "bot": offer.bot, "agreed": agreed}
