"""A table's game as a record, which anybody may read: it holds only what a spectator sees."""

from collections import defaultdict
from datetime import UTC, datetime

from gammonhall.errors import NotNowError
from gammonhall.i18n.words import say
from gammonhall.rules.records.record import DROPPED, TAKEN, Record, RecordedTurn
from gammonhall.table.state import Game, Table
from gammonhall.table.view.public import seeds_view


def record_of(table: Table) -> Record:
    game, rules = table.game, table.rules
    if game is None:
        raise NotNowError(say("The game has not started, so there is no record."))
    comments = defaultdict(list)
    for number, undone in game.taken_back:
        comment = f"{undone.mover.title()} took back {undone.play} on turn {number}; the dice stayed as they fell."
        comments[min(number - 1, len(game.turns))].append(comment)
    position = start = rules.parse(game.start)
    turns = []
    for number, turn in enumerate(game.turns, 1):
        play = rules.parse_play(position, turn.dice, turn.play)
        turns.append(RecordedTurn(turn.dice, play, tuple(comments[number]), TAKEN if turn.doubled_to else ()))
        position = play.result
    return Record(
        rules, start, tuple(turns), table.result, _tags(table, game), tuple(comments[0]), _last_cube(table, game)
    )


def _last_cube(table: Table, game: Game) -> tuple[str, ...]:
    if game.doubled_on != game.turn:
        return ()
    if table.result and table.result.reason == "drop":
        return DROPPED
    return TAKEN if game.taken_on == game.turn else TAKEN[:1]


def _mark(table: Table, seat: str) -> str:
    if seat not in table.people:
        return f" (level {table.bot_level(seat)})"
    return " (BOT)" if table.people[seat].bot else ""


def _tags(table: Table, game: Game) -> dict[str, str]:
    setup, seeds = table.setup, seeds_view(table)
    names = {seat.title(): name + _mark(table, seat) for seat, name in table.names.items()}
    by_players = game.turns[: table.played_out_from and table.played_out_from - 1]
    optional = {
        "SetUp": setup.start and "1",
        "Opening": setup.opening and "given",
        "Event": setup.event,
        "Clock": setup.time_control and f"{setup.time_control.initial:.10g}+{setup.time_control.increment:.10g}",
        "DaysPerTurn": setup.time_control and setup.time_control.days,
        "Rated": setup.rated and "1",
        "Hints": table.hints and "1",
        "MatchTo": setup.match_to,
        "Score": setup.match_to and "-".join(map(str, game.stakes.score.values())),
        "Doubles": setup.doubles and "1",
        "Cube": setup.cube and "1",
        "Crawford": setup.crawford and "1",
        "PlayedOut": table.played_out_from,
        "AutoPlayed": " ".join(str(number) for number, turn in enumerate(by_players, 1) if turn.automatic),
        "Takebacks": len(game.taken_back),
        "DiceHashes": " ".join(seed["hash"] for seed in seeds),
        "DiceContributions": " ".join(seed["contribution"] or "-" for seed in seeds),
        "DiceSecrets": " ".join(seed["secret"] for seed in seeds if seed["secret"]),
    }
    date = datetime.fromtimestamp(game.started, UTC).date().isoformat()
    return {**names, "Date": date, "Table": setup.id} | {name: str(value) for name, value in optional.items() if value}
