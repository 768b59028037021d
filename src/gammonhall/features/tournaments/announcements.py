"""What entrants are told when a tournament moves on. Those who have a table are called as it opens."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection

from gammonhall.features.tournaments.model import Game, Tournament
from gammonhall.features.tournaments.standings import standings
from gammonhall.i18n.words import Text, say
from gammonhall.store import news


def announce(connection: Connection, before: Tournament, tournament: Tournament) -> None:
    def tell(side: list[int], kind: str, text: Text, **about: Any) -> None:
        key = f"tournament:{tournament.id}"
        for player_id in tournament.players_of(side):
            news.send(connection, player_id, kind, text, key=key, tournament=tournament.id, **about)

    if tournament.finished and not before.finished:
        for side, text in _places(tournament):
            tell(side, "tournament", text)
    elif len(tournament.rounds) > len(before.rounds):
        for side, text in _without_a_table(tournament):
            tell(side, "round", text)
    else:
        for game, text in _forfeits(before, tournament):
            tell(game.side(won=False), "tournament", text, table=game.table)


def _places(tournament: Tournament) -> Iterator[tuple[list[int], Text]]:
    name, table = tournament.options.name, standings(tournament)
    for own in table:
        place = say("{name} is over. Your place: {rank} of {count}.", name=name, rank=own.rank, count=len(table))
        yield [own.entrant], place if tournament.rounds else say("{name} has been called off.", name=name)


def _forfeits(before: Tournament, tournament: Tournament) -> Iterator[tuple[Game, Text]]:
    for round_, (was, now) in enumerate(zip(before.rounds, tournament.rounds, strict=False), 1):
        for earlier, game in zip(was.games, now.games, strict=False):
            if game.result and game.result.how == "forfeit" and not earlier.result:
                text = say(
                    "You did not come to round {round} of {name} in time. You lose by forfeit, and are out.",
                    round=round_,
                    name=tournament.options.name,
                )
                yield game, text


def _without_a_table(tournament: Tournament) -> Iterator[tuple[list[int], Text]]:
    values = {"round": len(tournament.rounds), "name": tournament.options.name}
    for game in tournament.rounds[-1].games:
        if game.is_bye:
            yield game.sides[0], say("You have a bye in round {round} of {name}, which counts as a win.", **values)
    for number, game in enumerate(tournament.rounds[-1].tables, 1):
        if game.real_board:
            text = say(
                "Round {round} of {name} has begun. You play on a real board, at table {table}.", table=number, **values
            )
            yield game.sides[0] + game.sides[1], text
