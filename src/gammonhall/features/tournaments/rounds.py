"""How a round begins and ends, and when the next thing is due."""

from gammonhall.errors import InvalidError, NotFoundError, NotNowError
from gammonhall.features.tournaments.model import Game, LogLine, Result, Round, Tournament
from gammonhall.i18n.words import say
from gammonhall.table.limits import DAY

IDLE_LIMIT = 30 * DAY
"""A tournament that has waited this long for its organiser is over."""


def check_can_start(tournament: Tournament) -> None:
    if tournament.finished:
        raise NotNowError(say("The tournament is over."))
    if tournament.round_in_play:
        raise NotNowError(say("Round {round} is still being played.", round=len(tournament.rounds)))
    options = tournament.options
    least = 2 * tournament.team_size if options.format == "mixer" and options.fill == "byes" else 2
    if len(tournament.active) < least and not (tournament.rounds and options.format == "knockout"):
        raise NotNowError(say("A round needs at least {least} entrants.", least=least))


def begin(tournament: Tournament, games: list[Game], now: float) -> None:
    tournament.rounds.append(Round(games=games, began=now))
    move_on(tournament, now)


def game_at(tournament: Tournament, round_: int, table: int) -> Game:
    if not (1 <= round_ <= len(tournament.rounds) and 1 <= table <= len(tournament.rounds[round_ - 1].tables)):
        raise NotFoundError(say("Round {round} has no table {table}.", round=round_, table=table))
    return tournament.rounds[round_ - 1].tables[table - 1]


def record(tournament: Tournament, game: Game, result: Result, now: float) -> None:
    """In a knockout somebody must go on, so a draw goes to the better seed."""
    if tournament.options.format == "knockout" and result.winner is None and result.how != "void":
        strengths = [(tournament.entrants[side[0]].strength, -side[0]) for side in game.sides]
        result.winner = 0 if strengths[0] > strengths[1] else 1
    game.result = result
    move_on(tournament, now)


def enter(tournament: Tournament, round_: int, table: int, result: Result, by: str, now: float) -> None:
    game = game_at(tournament, round_, table)
    if game.result == result:
        return
    if tournament.options.format == "knockout":
        if result.winner is None and result.how != "void":
            raise InvalidError(say("A game of a knockout needs a winner."))
        if round_ < len(tournament.rounds):
            raise NotNowError(say("The next round of the knockout has been drawn from that result."))
    winners = [] if result.winner is None else tournament.players_of(game.sides[result.winner])
    tournament.note(
        LogLine(
            at=now, what="corrected" if game.result else "result", by=by, round=round_, table=table, players=winners
        )
    )
    record(tournament, game, result, now)


def move_on(tournament: Tournament, now: float) -> None:
    """End the round once it has all its results, and the tournament after its last round."""
    if (round_ := tournament.round_in_play) and all(game.result for game in round_.games):
        round_.ended = now
    if tournament.rounds and not tournament.round_in_play and len(tournament.rounds) >= tournament.planned_rounds:
        tournament.finished = True


def end_early(tournament: Tournament, by: str | None, now: float) -> None:
    """Games that are still being played do not count."""
    if not tournament.finished:
        for game in tournament.games:
            game.result = game.result or Result(winner=None, how="void")
        move_on(tournament, now)
        tournament.finished = True
        tournament.note(LogLine(at=now, what="ended", by=by))


def next_start(tournament: Tournament) -> float | None:
    """When the next round begins by itself."""
    if tournament.finished or tournament.round_in_play:
        return None
    if not tournament.rounds:
        return tournament.options.starts_at
    rest, ended = tournament.options.break_seconds, tournament.rounds[-1].ended
    return None if rest is None or ended is None else ended + rest


def time_limit(tournament: Tournament) -> float | None:
    round_, seconds = tournament.round_in_play, tournament.options.round_seconds
    return round_.began + seconds if round_ and seconds else None


def forfeit_time(tournament: Tournament) -> float | None:
    """From when a side that has not come loses. In a game of days per turn, the clock sees to that."""
    round_, options = tournament.round_in_play, tournament.options
    if not (round_ and options.forfeit_seconds) or (options.clock and options.clock.days):
        return None
    return round_.began + options.forfeit_seconds
