"""A tournament as anybody may see it."""

from collections.abc import Mapping
from typing import Any

from sqlalchemy import Connection

from gammonhall.features.tournaments import rounds
from gammonhall.features.tournaments.model import Game, Round, Tournament
from gammonhall.features.tournaments.standings import standings
from gammonhall.play.players import player_views

Json = dict[str, Any]


def outline(tournament: Tournament) -> Json:
    """For lists."""
    options = tournament.options
    return {
        "id": tournament.id,
        "status": tournament.status,
        **options.model_dump(exclude={"rounds", "clock"}),
        "clock": options.clock
        and options.clock.model_dump(exclude_none=True, exclude={"increment"} if options.clock.days else None),
        "created": tournament.created,
        "round": len(tournament.rounds),
        "planned_rounds": tournament.planned_rounds,
        "entered": len(tournament.players_of(tournament.active)) + len(tournament.waiting),
    }


def view(connection: Connection, tournament: Tournament) -> Json:
    entrants = tournament.entrants
    return {
        **outline(tournament),
        "version": tournament.version,
        "organisers": tournament.organisers,
        "players": player_views(connection, tournament.players),
        "in_pairs": tournament.in_pairs,
        "waiting": [{"player": player, "partner": partner} for player, partner in tournament.waiting.items()],
        "no_device": tournament.no_device,
        "next_round_at": rounds.next_start(tournament),
        "forfeit_at": rounds.forfeit_time(tournament),
        "round_ends_at": rounds.time_limit(tournament),
        "rounds": [_round(tournament, round_) for round_ in tournament.rounds],
        "standings": [
            {
                "players": entrants[own.entrant].players,
                "points": int(own.points) if own.points % 1 == 0 else own.points,
                **{key: getattr(own, key) for key in ("rank", "played", "opponents", "margin", "consolation")},
                "withdrawn": entrants[own.entrant].withdrawn,
            }
            for own in standings(tournament)
        ],
        "log": [line.model_dump() for line in tournament.log],
    }


def _round(tournament: Tournament, round_: Round) -> Json:
    numbers = {id(game): number for number, game in enumerate(round_.tables, 1)}
    seen: Json = {
        "began": round_.began,
        "ended": round_.ended,
        "tables": [_table(tournament, game, numbers) for game in round_.tables],
        "byes": [player for game in round_.games if game.is_bye for player in tournament.players_of(game.sides[0])],
    }
    if tournament.options.format == "knockout":
        seen["bracket"] = [
            {
                "table": numbers.get(id(game)),
                "consolation": game.consolation,
                "sides": [tournament.players_of(side) for side in game.sides],
                "winners": tournament.players_of(game.side(won=True)),
            }
            for game in round_.games
        ]
    return seen


def _table(tournament: Tournament, game: Game, numbers: Mapping[int, int]) -> Json:
    result = game.result and {
        "winner": None if game.result.winner is None else list(tournament.rules.teams)[game.result.winner],
        "points": game.result.margin,
        "how": game.result.how,
    }
    return {
        "id": game.table,
        "number": numbers[id(game)],
        "current": None if game.result or game.real_board else game.current,
        "seats": game.seats,
        "real_board": game.real_board,
        "consolation": game.consolation,
        "result": result,
    }
