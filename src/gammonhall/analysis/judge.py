"""The questions that are put to an engine. Each takes a moment, so that a worker can serve many callers in turn."""

from dataclasses import replace
from statistics import fmean
from typing import Any

from gammonhall import bots
from gammonhall.analysis.model import Candidate, JudgedTurn, Judgement, Opening, mark_of
from gammonhall.bots import Engine, Evaluation
from gammonhall.bots.files import DATA, fingerprint
from gammonhall.rules import Dice, Play, Rules, variant

SHOWN = 5
WIDTHS = (12, SHOWN)
"""How many plays go on to each further roll of looking ahead. Level 5 itself looks at no more."""


def engine_name(name: str) -> str:
    """Changes whenever the game's engine would judge differently. No engine is loaded to tell."""
    return f"{name} {fingerprint(DATA / f'{name}.npz')}"


def ranked_plays(
    engine: Engine, position: Any, dice: Dice, depth: int, made: Play[Any] | None = None
) -> list[Candidate]:
    """Every legal play, best first. The likeliest few, and the one that was `made`, are judged at the full depth."""
    plays = [made if play == made and made else play for play in engine.rules.legal_plays(position, dice)]
    ranking = _sorted(engine, plays, 0)
    for deeper, width in enumerate(WIDTHS[:depth], 1):
        kept = [entry for place, entry in enumerate(ranking) if place < width or entry[0] == made]
        judged = _sorted(engine, [play for play, _, _ in kept], deeper)
        # The rest keep their distance from the leaders, and never pass one on the strength of a shallower look.
        floor = judged[min(width, len(judged)) - 1][1]
        shift = fmean(value.equity for _, value, _ in judged) - fmean(value.equity for _, value, _ in kept)
        rest = [(play, _moved(value, shift, floor), was) for play, value, was in ranking[width:] if play != made]
        ranking = sorted(judged + rest, key=lambda entry: -entry[1].equity)
    best = ranking[0][1].equity
    return [
        Candidate(rank, str(play), str(play.result), value.equity, value.win, loss, mark_of(loss), judged_at)
        for rank, (play, value, judged_at) in enumerate(ranking, 1)
        for loss in [best - value.equity]
    ]


def _sorted(engine: Engine, plays: list[Play[Any]], depth: int) -> list[tuple[Play[Any], Evaluation, int]]:
    judged = [(play, value, depth) for play, value in zip(plays, engine.evaluate_plays(plays, depth), strict=True)]
    return sorted(judged, key=lambda entry: (-entry[1].equity, -entry[1].win))


def _moved(value: Evaluation, shift: float, ceiling: Evaluation) -> Evaluation:
    equity = max(min(value.equity + shift, ceiling.equity), -1)
    return replace(value, equity=equity, win=min(max(value.win + (equity - value.equity) / 2, 0), 1))


def _for_first_team(rules: Rules[Any], seat: str, equity: float, win: float) -> tuple[float, float]:
    return (equity, win) if rules.team_of(seat) == next(iter(rules.teams)) else (0 - equity, 1 - win)


def judge_opening(name: str, position: str, deep: bool) -> Opening:
    rules, engine = variant(name), bots.engine(name)
    start, depth = rules.parse(position), engine.deepest * deep
    value = engine.evaluate(start, depth)
    equity, win = _for_first_team(rules, rules.roller(start), value.equity, value.win)
    return Opening(engine_name(name), engine.exact, depth == engine.deepest, equity, win)


def judge_turn(name: str, number: int, position: str, dice: Dice, play: str, deep: bool) -> Judgement:
    rules, engine = variant(name), bots.engine(name)
    before, depth = rules.parse(position), engine.deepest * deep
    made = rules.parse_play(before, dice, play)
    ranking = ranked_plays(engine, before, dice, depth, made)
    chosen = next(candidate for candidate in ranking if candidate.position == str(made.result))
    roller = rules.roller(before)
    equity, win = _for_first_team(rules, roller, chosen.equity, chosen.win)
    turn = JudgedTurn(
        turn=number,
        roller=roller,
        mover=rules.mover(before),
        dice=dice,
        play=chosen.play,
        best=ranking[0].play if chosen.loss else chosen.play,
        loss=chosen.loss,
        mark=chosen.mark,
        choices=len(ranking),
        equity=equity,
        win=win,
        plays=[candidate for candidate in ranking if candidate.rank <= SHOWN or candidate is chosen],
    )
    return Judgement(turn, [round(candidate.loss, 6) for candidate in sorted(ranking, key=lambda c: c.position)])


def judge_position(name: str, position: str, dice: Dice | None) -> dict[str, Any]:
    """For the side on roll: the position's worth before the roll, and with dice, the ranked plays."""
    engine = bots.engine(name)
    board = engine.rules.parse(position)
    value = engine.evaluate(board, engine.deepest)
    return {
        "position": str(board),
        "engine": engine_name(name),
        "exact": engine.exact,
        "equity": value.equity,
        "win": value.win,
        "plays": ranked_plays(engine, board, dice, engine.deepest) if dice else [],
    }


def roll_out_play(name: str, position: str, dice: Dice, play: str, games: int, seed: int) -> dict[str, Any]:
    """The roller's equity after a play, and its 95% margin. The same seed gives every play the same dice."""
    engine = bots.engine(name)
    made = engine.rules.parse_play(engine.rules.parse(position), dice, play)
    theirs = engine.rollout(made.result, games, seed)
    return {"play": str(made), "equity": 0 - theirs.mean, "margin": theirs.high - theirs.mean}
