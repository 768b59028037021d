"""A whole game's review, put together from the judgement of each turn."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

from msgspec.structs import replace

from gammonhall.analysis.judge import judge_opening, judge_turn
from gammonhall.analysis.model import THRESHOLDS, Balance, JudgedTurn, Opening, Review, SeatSummary
from gammonhall.rules import Dice, Rules
from gammonhall.rules.records.record import Record


def questions(record: Record) -> Iterator[tuple[str, int, str, Dice, str]]:
    """For each turn, what `judge_turn` needs to know."""
    for number, (position, turn) in enumerate(zip(record.positions, record.turns, strict=False), 1):
        yield record.rules.name, number, str(position), turn.dice, str(turn.play)


def review_record(record: Record, *, deep: bool = True, on_turn: Callable[[], object] = lambda: None) -> Review:
    turns = []
    for question in questions(record):
        turns.append(judge_turn(*question, deep).turn)
        on_turn()
    return summed_up(record.rules, judge_opening(record.rules.name, str(record.start), deep), turns)


def summed_up(rules: Rules[Any], opening: Opening, turns: list[JudgedTurn]) -> Review:
    team = next(iter(rules.teams))
    signs = {seat: 1 if rules.team_of(seat) == team else -1 for seat in rules.seats}
    # What the previous play was found to be worth is this position's average over all rolls. Measuring luck against
    # that, and not against a deeper search, is what makes a game's luck and losses add up.
    equities = [opening.equity, *(turn.equity for turn in turns)]
    turns = [
        replace(turn, luck=signs[turn.roller] * (turn.equity - before) + turn.loss)
        for turn, before in zip(turns, equities, strict=False)
    ]
    luck = sum(signs[turn.roller] * turn.luck for turn in turns)
    skill = sum(-signs[turn.roller] * turn.loss for turn in turns)
    return Review(
        variant=rules.name,
        engine=opening.engine,
        exact=opening.exact,
        final=opening.final,
        thresholds=THRESHOLDS,
        opening_win=opening.win,
        turns=turns,
        seats={seat: _seat_summary(seat, turns) for seat in rules.seats},
        balance=Balance(team, opening.equity, luck, skill, equities[-1]),
    )


def _seat_summary(seat: str, turns: Sequence[JudgedTurn]) -> SeatSummary:
    """A seat answers for the rolls that it plays, which may be a finished partner's too (G5)."""
    played = [turn for turn in turns if turn.mover == seat]
    decisions, loss = sum(turn.choices > 1 for turn in played), sum(turn.loss for turn in played)
    doubtful, error, blunder = (sum(turn.mark == mark for turn in played) for mark in THRESHOLDS)
    luck = sum(turn.luck for turn in played)
    return SeatSummary(decisions, loss, loss / decisions if decisions else 0.0, luck, doubtful, error, blunder)
