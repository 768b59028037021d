"""What entrants are told when a tournament moves on. Those who have a table are called as it opens."""

from collections.abc import Iterator

from sqlalchemy import Connection

from gammonhall.features.tournaments.model import Tournament
from gammonhall.features.tournaments.standings import standings
from gammonhall.i18n.words import Text, say
from gammonhall.store import news


def announce(connection: Connection, before: Tournament, tournament: Tournament) -> None:
    if tournament.finished and not before.finished:
        kind, told = "tournament", _places(tournament)
    elif len(tournament.rounds) > len(before.rounds):
        kind, told = "round", _without_a_table(tournament)
    else:
        return
    for side, text in told:
        for player_id in tournament.players_of(side):
            news.send(connection, player_id, kind, text, key=f"tournament:{tournament.id}", tournament=tournament.id)


def _places(tournament: Tournament) -> Iterator[tuple[list[int], Text]]:
    name, table = tournament.options.name, standings(tournament)
    for own in table:
        place = say("{name} is over. Your place: {rank} of {count}.", name=name, rank=own.rank, count=len(table))
        yield [own.entrant], place if tournament.rounds else say("{name} has been called off.", name=name)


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
