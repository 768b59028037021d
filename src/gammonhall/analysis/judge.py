"""The questions that are put to an engine. Each takes a moment, so that a worker can serve many callers in turn."""

from dataclasses import replace
from itertools import combinations
from math import inf
from statistics import fmean
from typing import Any

from msgspec import structs

from gammonhall import bots
from gammonhall.analysis.cube_reasons import cube_reasons
from gammonhall.analysis.model import (
    THRESHOLDS,
    Candidate,
    CubeVerdict,
    JudgedCube,
    JudgedTurn,
    Judgement,
    Opening,
    mark_of,
)
from gammonhall.analysis.reasons import reasons_for
from gammonhall.analysis.words import kind_of
from gammonhall.bots import Engine, Evaluation
from gammonhall.bots.registry import maker
from gammonhall.bots.worth import Worth
from gammonhall.rules import Dice, Play, Rules, variant
from gammonhall.rules.dice import FACES
from gammonhall.rules.facts.model import Reason
from gammonhall.rules.records.record import decider
from gammonhall.rules.stakes import Cube, Stakes

SHOWN = 5
WIDTHS = (12, SHOWN)
"""How many plays go on to each further roll of looking ahead."""
_RIVALS, _RIVAL_WITHIN = 3, 0.04
"""The leading plays about which the engine is asked for second thoughts, as level 5 has them."""
CLOSE = 0.1
"""Not doubling is a decision once doubling would lose less than this."""
PLAIN = Stakes()


def engine_name(name: str) -> str:
    """Changes whenever the game's engine would judge differently. No engine is loaded to tell."""
    rules = variant(name)
    return f"{name} {maker(rules).fingerprint(rules)}"


def ranked_plays(
    engine: Engine, position: Any, dice: Dice, depth: int, made: Play[Any] | None = None, stakes: Stakes = PLAIN
) -> list[Candidate]:
    """Every legal play, best first. The likeliest few, and the one that was `made`, are judged at the full depth."""
    plays = [made if play == made and made else play for play in engine.rules.legal_plays(position, dice)]
    worth = _rollers(engine, position, stakes)
    ranking = _sorted(engine, plays, 0, worth)
    for deeper, width in enumerate(WIDTHS[:depth], 1):
        kept = [entry for place, entry in enumerate(ranking) if place < width or entry[0] == made]
        judged = _sorted(engine, [play for play, _, _ in kept], deeper, worth)
        # The rest keep their distance from the leaders, and never pass one on the strength of a shallower look.
        floor = judged[min(width, len(judged)) - 1][1].equity
        shift = fmean(value.equity for _, value, _ in judged) - fmean(value.equity for _, value, _ in kept)
        rest = [(play, _moved(value, shift, floor), was) for play, value, was in ranking[width:] if play != made]
        ranking = sorted(judged + rest, key=lambda entry: -entry[1].equity)
    rivals = [play for play, value, _ in ranking[:_RIVALS] if value.equity > ranking[0][1].equity - _RIVAL_WITHIN]
    if depth == engine.deepest and len(rivals) > 1:
        for place, gain in enumerate(engine.second_thoughts(rivals)):
            play, value, judged_at = ranking[place]
            ranking[place] = play, _moved(value, gain), judged_at
        ranking.sort(key=lambda entry: -entry[1].equity)
    best = ranking[0][1].equity
    return [
        Candidate(rank, str(play), str(play.result), value.equity, value.win, loss, mark_of(loss), judged_at)
        for rank, (play, value, judged_at) in enumerate(ranking, 1)
        for loss in [best - value.equity]
    ]


def _sorted(
    engine: Engine, plays: list[Play[Any]], depth: int, worth: Worth
) -> list[tuple[Play[Any], Evaluation, int]]:
    if worth.stakes == PLAIN:
        values = engine.evaluate_plays(plays, depth)
    else:
        values = engine.evaluate_at([play.result for play in plays], worth, depth)
    judged = [(play, value, depth) for play, value in zip(plays, values, strict=True)]
    return sorted(judged, key=lambda entry: (-entry[1].equity, -entry[1].win))


def _rollers(engine: Engine, position: Any, stakes: Stakes) -> Worth:
    return engine.worth(stakes, engine.rules.team_of(engine.rules.roller(position)))


def _before_the_roll(engine: Engine, position: Any, depth: int, worth: Worth) -> Evaluation:
    return (
        engine.evaluate(position, depth) if worth.stakes == PLAIN else engine.evaluate_at([position], worth, depth)[0]
    )


def _undoubled(engine: Engine, worth: Worth) -> Worth:
    """A whole game is told in the points that it started with."""
    return engine.worth(replace(worth.stakes, cube=worth.stakes.cube and Cube()), worth.team)


def _moved(value: Evaluation, shift: float, ceiling: float = inf) -> Evaluation:
    equity = min(value.equity + shift, ceiling)
    return replace(value, equity=equity, win=min(max(value.win + (equity - value.equity) / 2, 0), 1))


def _for_first_team(rules: Rules[Any], seat: str, equity: float, win: float) -> tuple[float, float]:
    return (equity, win) if rules.team_of(seat) == next(iter(rules.teams)) else (0 - equity, 1 - win)


def judge_opening(name: str, position: str, deep: bool, stakes: Stakes = PLAIN) -> Opening:
    rules, engine = variant(name), bots.engine(name)
    start, depth = rules.parse(position), engine.deepest * deep
    worth = _rollers(engine, start, stakes)
    if rules.plays_opening_roll and position in rules.openings:
        # That roll is never a double (B1), and counting doubles would make every starter unlucky.
        rolls = combinations(reversed(FACES), 2)
        best = [ranked_plays(engine, start, dice, max(depth - 1, 0), stakes=stakes)[0] for dice in rolls]
        value = Evaluation(fmean(play.equity for play in best), fmean(play.win for play in best))
    else:
        value = _before_the_roll(engine, start, depth, worth)
    equity, win = _for_first_team(rules, rules.roller(start), value.equity, value.win)
    share = worth.reach / 2 if stakes.match_to else None
    return Opening(engine_name(name), engine.exact, depth == engine.deepest, equity, win, share)


def judge_turn(name: str, number: int, position: str, dice: Dice, play: str, stakes: Stakes, deep: bool) -> Judgement:
    """The stakes are those after any double before the roll."""
    rules, engine = variant(name), bots.engine(name)
    before, depth = rules.parse(position), engine.deepest * deep
    made = rules.parse_play(before, dice, play)
    ranking = ranked_plays(engine, before, dice, depth, made, stakes)
    chosen = next(candidate for candidate in ranking if candidate.position == str(made.result))
    roller = rules.roller(before)
    worth = _rollers(engine, before, stakes)
    whole = _undoubled(engine, worth)
    in_all = whole.equity(worth.value(chosen.equity)) if stakes.value > 1 else chosen.equity
    equity, win = _for_first_team(rules, roller, in_all, chosen.win)
    reasons = reasons_for(engine, before, chosen, ranking, worth) if chosen.mark else []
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
        weight=worth.reach / whole.reach,
        reasons=reasons,
        kind=kind_of(name, reasons),
    )
    return Judgement(turn, [round(candidate.loss, 6) for candidate in sorted(ranking, key=lambda c: c.position)])


def explain(name: str, position: str, dice: Dice, play: str, best: str, stakes: Stakes = PLAIN) -> list[Reason]:
    """Why one play is worse than another, which is already known to be the best."""
    engine = bots.engine(name)
    before = engine.rules.parse(position)
    made, better = (engine.rules.parse_play(before, dice, text) for text in (play, best))
    ranking = ranked_plays(engine, before, dice, min(engine.deepest, 1), made, stakes)
    chosen, first = (next(it for it in ranking if it.position == str(one.result)) for one in (made, better))
    chosen = structs.replace(chosen, loss=max(chosen.loss - first.loss, THRESHOLDS["doubtful"]))
    rivals = [it for it in ranking if it.rank not in (first.rank, chosen.rank)]
    return reasons_for(engine, before, chosen, [first, *rivals], _rollers(engine, before, stakes))


def judge_cube(
    name: str, number: int, position: str, words: tuple[str, ...], stakes: Stakes, deep: bool
) -> list[JudgedCube]:
    """`words` are what was decided: `roll`, or `double` and perhaps its answer."""
    engine = bots.engine(name)
    board = engine.rules.parse(position)
    worth = _rollers(engine, board, stakes)
    depth = engine.deepest * deep
    verdict, weight = _cube_verdict(engine, board, stakes, depth), worth.reach / _undoubled(engine, worth).reach
    gains = {
        "roll": verdict.no_double,
        "double": min(verdict.take, verdict.drop),
        "take": -verdict.take,
        "drop": -verdict.drop,
    }
    judged = []
    for word, best in zip(
        words, ("double" if verdict.should_double else "roll", "take" if verdict.should_take else "drop"), strict=False
    ):
        loss = max(gains[best] - gains[word], 0.0)
        counts = word != "roll" or gains["double"] > gains["roll"] - CLOSE
        seat = decider(engine.rules, board, "double" if word == "roll" else word)
        mark = mark_of(loss)
        reasons = cube_reasons(engine, board, word, verdict, stakes, depth) if mark else []
        kind = kind_of(name, reasons)
        judged.append(JudgedCube(number, seat, word, best, loss, mark, counts, weight, verdict, reasons, kind))
    return judged


def _cube_verdict(engine: Engine, position: Any, stakes: Stakes, depth: int) -> CubeVerdict:
    found = engine.cube_equities(position, stakes, depth)
    return CubeVerdict(*found, found.should_double, found.should_take)


def judge_position(name: str, position: str, dice: Dice | None, stakes: Stakes = PLAIN) -> dict[str, Any]:
    """For the side on roll: the position's worth before the roll, whether to double, and with dice, the plays."""
    engine = bots.engine(name)
    board, depth = engine.rules.parse(position), engine.deepest
    worth = _rollers(engine, board, stakes)
    value = _before_the_roll(engine, board, depth, worth)
    may_double = worth.may_double(stakes.cube or Cube(), 1) and not engine.rules.outcome(board)
    return {
        "position": str(board),
        "engine": engine_name(name),
        "exact": engine.exact,
        "equity": value.equity,
        "win": value.win,
        "match_win": (1 + worth.value(value.equity)) / 2 if stakes.match_to else None,
        "cube": _cube_verdict(engine, board, stakes, depth) if may_double else None,
        "plays": ranked_plays(engine, board, dice, depth, stakes=stakes) if dice else [],
    }


def roll_out_play(name: str, position: str, dice: Dice, play: str, games: int, seed: int) -> dict[str, Any]:
    """The roller's equity after a play, and its 95% margin. The same seed gives every play the same dice."""
    engine = bots.engine(name)
    made = engine.rules.parse_play(engine.rules.parse(position), dice, play)
    theirs = engine.rollout(made.result, games, seed)
    return {"play": str(made), "equity": 0 - theirs.mean, "margin": theirs.high - theirs.mean}
