"""`gammonhall review`."""

from __future__ import annotations

from operator import attrgetter, itemgetter
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gammonhall.rules.records.files import OWN, GameFile, read_games
from gammonhall.rules.records.reader import read_file

if TYPE_CHECKING:
    from rich.table import Table

    from gammonhall.analysis.model import Review, SeatSummary
    from gammonhall.rules.records.record import Record

_SIGNS = {"doubtful": "?!", "error": "?", "blunder": "??"}
_COLOURS = {"doubtful": "blue", "error": "yellow", "blunder": "red"}


def review(
    file: Annotated[Path, typer.Argument(help="A record (.gmn), or a match from another program (.mat, .txt).")],
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON instead of tables.")] = False,
    quick: Annotated[bool, typer.Option("--quick", help="Take a first look only, without looking ahead.")] = False,
) -> None:
    """Analyse a game or a match: each turn's best play, loss and luck, and each seat's totals."""
    from rich.console import Console
    from rich.progress import Progress

    from gammonhall.analysis.review import review_record

    read = read_games(read_file(file))
    errors = Console(stderr=True)
    with Progress(console=errors, transient=True, disable=not errors.is_terminal) as progress:
        task = progress.add_task("Analysing", total=sum(len(game.turns) for game in read.games))
        found = [review_record(game, deep=not quick, on_turn=lambda: progress.advance(task)) for game in read.games]
    typer.echo((_as_json if as_json else _as_text)(read, found).encode())


def _as_json(read: GameFile, found: list[Review]) -> str:
    import msgspec

    from gammonhall.analysis.words import told

    games = [msgspec.to_builtins(told(review), enc_hook=str) for review in found]
    turns = [{"game": number, **turn} for number, game in enumerate(games, 1) for turn in game["turns"]]
    return msgspec.json.encode(games[0] if read.format == OWN else read.summary(games) | {"turns": turns}).decode()


def _as_text(read: GameFile, found: list[Review]) -> str:
    games = list(map(_game_text, read.games, found))
    if read.format == OWN:
        return games[0]
    totals = []
    for seat, points in zip(read.games[0].rules.seats, read.score, strict=True):
        own = [review.seats[seat] for review in found]
        rate = 1000 * sum(each.loss for each in own) / max(sum(each.decisions for each in own), 1)
        totals.append(f"{read.games[0].tags.get(seat.title(), seat.title())} {points} (error rate {rate:.1f})")
    return (
        "".join(f"Game {number}\n\n{game}\n\n" for number, game in enumerate(games, 1)) + f"Score: {', '.join(totals)}."
    )


def _game_text(record: Record, found: Review) -> str:
    from rich.console import Console

    team = " & ".join(seat.title() for seat in record.lineup.teams[found.balance.team])
    # Players' names are not markup, and a pipe should get whole lines.
    console = Console(markup=False, emoji=False, highlight=False, width=None if Console().is_terminal else 160)
    with console.capture() as printed:
        console.print(_turns_table(found, team), "")
        if any(judged.counts for judged in found.cube):
            console.print(_cube_table(found), "")
        if why := _why(found):
            console.print(why, "", sep="\n", soft_wrap=True)
        console.print(_seats_table(found, record), "")
    return printed.get() + _conclusion(found, team)


def _table(words: tuple[str, ...], figures: tuple[str, ...]) -> Table:
    from rich.table import Column, Table

    return Table(*words, *(Column(name, justify="right") for name in figures), box=None, pad_edge=False)


def _turns_table(found: Review, team: str) -> Table:
    table = _table(("Turn", "Seat", "Roll", "Play", "Best"), ("Loss", "Luck", f"{team} wins"))
    for turn in found.turns:
        lost = turn.loss >= 0.0005
        table.add_row(
            str(turn.turn),
            turn.mover.title(),
            "{}-{}".format(*turn.dice),
            f"{turn.play} {_SIGNS[turn.mark]}" if turn.mark else turn.play,
            turn.best if lost else "",
            f"{turn.loss:.3f}" if lost else "",
            f"{turn.luck:+z.3f}",
            f"{turn.win:.1%}",
            style=turn.mark and _COLOURS[turn.mark],
        )
    return table


def _cube_table(found: Review) -> Table:
    table = _table(("Turn", "Seat", "Cube", "Best"), ("Loss", "No double", "Double, take", "Double, drop"))
    for judged in filter(attrgetter("counts"), found.cube):
        lost, verdict = judged.loss >= 0.0005, judged.verdict
        choice, best = (word.replace("roll", "no double") for word in (judged.choice, judged.best))
        table.add_row(
            str(judged.turn),
            judged.seat.title(),
            f"{choice} {_SIGNS[judged.mark]}" if judged.mark else choice,
            best if lost else "",
            f"{judged.loss:.3f}" if lost else "",
            *(f"{equity:+z.3f}" for equity in (verdict.no_double, verdict.take, verdict.drop)),
            style=judged.mark and _COLOURS[judged.mark],
        )
    return table


def _why(found: Review) -> str:
    from gammonhall.analysis.words import sentences

    mistakes = [(it.turn, it.seat, it.choice.replace("roll", "no double"), it.mark, it.reasons) for it in found.cube]
    mistakes += [(it.turn, it.mover, it.play, it.mark, it.reasons) for it in found.turns]
    return "\n".join(
        "\n    ".join([f"{turn}. {seat.title()}, {choice} {_SIGNS[mark]}", *sentences(found.variant, reasons)])
        for turn, seat, choice, mark, reasons in sorted(mistakes, key=itemgetter(0))
        if mark
    )


def _grade(found: Review, own: SeatSummary) -> str:
    from gammonhall.analysis.grades import FEWEST_DECISIONS, grade

    level = grade(found.variant, own.error_rate, own.decisions, found.final)
    if level is None:
        return "too few decisions" if own.decisions < FEWEST_DECISIONS else ""
    return f"like level {level}" if level else "below level 1"


def _seats_table(found: Review, record: Record) -> Table:
    table = _table(("Seat", "Player"), ("Decisions", "Error rate", "Grade", "Doubtful", "Errors", "Blunders", "Luck"))
    for seat, own in found.seats.items():
        rate = f"{1000 * own.error_rate:.1f}"
        figures = own.decisions, rate, _grade(found, own), own.doubtful, own.error, own.blunder
        table.add_row(seat.title(), record.tags.get(seat.title(), ""), *map(str, figures), f"{own.luck:+z.3f}")
    return table


def _conclusion(found: Review, team: str) -> str:
    balance = found.balance
    marks = ", ".join(f"{_SIGNS[mark]} {mark} from {least}" for mark, least in found.thresholds.items())
    share = found.match_share
    at_the_score = f"Points are counted at the score: one is {share:.1%} of the match.\n" if share else ""
    return (
        f"{team} went from {balance.start:+z.3f} to {balance.end:+z.3f} points: "
        f"luck {balance.luck:+z.3f}, skill {balance.skill:+z.3f}.\n"
        f"{at_the_score}The error rate is thousandths of a point lost per decision. Marks: {marks}.\n"
        f"{'Exact values' if found.exact else 'Estimates'} by {found.engine}."
    )
