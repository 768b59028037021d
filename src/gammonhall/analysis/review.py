"""A whole game's review, put together from the judgement of each turn."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from gammonhall.analysis.judge import judge_cube, judge_opening, judge_turn
from gammonhall.analysis.model import THRESHOLDS, Balance, JudgedCube, JudgedTurn, Opening, Review, SeatSummary
from gammonhall.rules import Dice
from gammonhall.rules.records.record import Record
from gammonhall.rules.stakes import Stakes

TurnQuestion = tuple[str, int, str, Dice, str, Stakes]
CubeQuestion = tuple[str, int, str, tuple[str, ...], Stakes]


def questions(record: Record) -> Iterator[TurnQuestion]:
    """For each turn, what `judge_turn` needs to know."""
    for number, (position, turn, stakes) in enumerate(
        zip(record.positions, record.turns, record.stakes[1:], strict=False), 1
    ):
        yield record.rules.name, number, str(position), turn.dice, str(turn.play), stakes


def cube_questions(record: Record) -> Iterator[CubeQuestion]:
    """For each time that a side could have doubled and did decide, what `judge_cube` needs to know."""
    decided = [*(turn.cube or ("roll",) for turn in record.turns), record.last_cube]
    for number, (position, words, stakes) in enumerate(zip(record.positions, decided, record.stakes, strict=True), 1):
        if words and stakes.cube and record.could_double(number):
            yield record.rules.name, number, str(position), words, stakes


def review_record(record: Record, *, deep: bool = True, on_turn: Callable[[], object] = lambda: None) -> Review:
    turns = []
    for question in questions(record):
        turns.append(judge_turn(*question, deep).turn)
        on_turn()
    cube = [judged for question in cube_questions(record) for judged in judge_cube(*question, deep)]
    return summed_up(record, judge_opening(record.rules.name, str(record.start), deep, record.stakes[0]), turns, cube)


def summed_up(record: Record, opening: Opening, turns: list[JudgedTurn], cube: list[JudgedCube]) -> Review:
    rules, lineup, positions = record.rules, record.lineup, record.positions
    turns = [
        replace(turn, roller=lineup.roller(position, turn.turn), mover=lineup.mover(position, turn.turn))
        for turn, position in zip(turns, positions, strict=False)
    ]
    cube = [replace(each, seat=lineup.decider(positions[each.turn - 1], each.turn, each.choice)) for each in cube]
    team = next(iter(rules.teams))
    signs = {seat: 1 if rules.team_of(seat) == team else -1 for seat in lineup.seats}
    turns = [_excused(turn) if record.automatic(turn.turn) else turn for turn in turns]
    skills = [-signs[turn.roller] * turn.weight * turn.loss for turn in turns] + [0.0]
    for judged in cube:
        skills[judged.turn - 1] -= signs[judged.seat] * judged.weight * judged.loss
    # What the previous play was found to be worth is this position's average over all rolls. Measuring luck against
    # that, and not against a deeper search, is what makes a game's luck and losses add up.
    equities = [opening.equity, *(turn.equity for turn in turns)]
    turns = [
        replace(turn, luck=signs[turn.roller] * (turn.equity - before - skill))
        for turn, before, skill in zip(turns, equities, skills, strict=False)
    ]
    end = equities[-1] + skills[-1]
    return Review(
        variant=rules.name,
        engine=opening.engine,
        exact=opening.exact,
        final=opening.final,
        thresholds=THRESHOLDS,
        opening_win=opening.win,
        turns=turns,
        seats={seat: _seat_summary(seat, turns, cube) for seat in lineup.seats},
        balance=Balance(team, opening.equity, end - opening.equity - sum(skills), sum(skills), end),
        cube=cube,
        match_share=opening.match_share,
    )


def costs_by_kind(review: Review, seat: str) -> dict[str, tuple[int, float]]:
    """For each kind of mistake, how many the seat made and what they lost."""
    own: list[JudgedTurn | JudgedCube] = [turn for turn in review.turns if turn.mover == seat]
    own += [judged for judged in review.cube if judged.seat == seat]
    costs: dict[str, tuple[int, float]] = {}
    for judged in own:
        if judged.kind:
            count, loss = costs.get(judged.kind, (0, 0.0))
            costs[judged.kind] = count + 1, loss + judged.loss
    return costs


def _excused(turn: JudgedTurn) -> JudgedTurn:
    return replace(turn, automatic=True, best=turn.play, loss=0.0, mark=None, reasons=[], kind=None)


def _seat_summary(seat: str, turns: Sequence[JudgedTurn], cube: Sequence[JudgedCube]) -> SeatSummary:
    """A seat answers for the rolls that it plays, which may be a finished partner's too (G5)."""
    played = [turn for turn in turns if turn.mover == seat]
    decided = [judged for judged in cube if judged.seat == seat and judged.counts]
    decisions = sum(turn.choices > 1 and not turn.automatic for turn in played) + len(decided)
    cube_loss = sum(judged.loss for judged in decided)
    loss = sum(turn.loss for turn in played) + cube_loss
    marks = [turn.mark for turn in played] + [judged.mark for judged in decided]
    doubtful, error, blunder = map(marks.count, THRESHOLDS)
    luck = sum(turn.luck for turn in played)
    return SeatSummary(
        decisions, loss, loss / decisions if decisions else 0.0, luck, doubtful, error, blunder, cube_loss
    )
