"""What an engine has to say about its game: who is ahead at the start, and how to open."""

from statistics import fmean
from typing import Any

import msgspec

from gammonhall import bots
from gammonhall.analysis.judge import engine_name, ranked_plays
from gammonhall.analysis.model import Candidate
from gammonhall.app.strategy.model import Choice, Opening, Start, Study
from gammonhall.bots import Engine
from gammonhall.bots.dice import ROLLS
from gammonhall.devtools.strategy.habits import habits
from gammonhall.rules import Dice, Rules

ROLLOUTS_PER_GAME = 4
"""A game that is watched for habits costs about as much as this many in a rollout."""

Rankings = dict[Dice, list[Candidate]]


def study(name: str, games: int) -> Study:
    """Of each opening in which the first team starts; the others are their mirror images. The dice are seeded."""
    engine = bots.engine(name)
    rules = engine.rules
    own = next(iter(rules.teams.values()))
    positions = sorted((p for p in map(rules.parse, rules.openings) if rules.roller(p) in own), key=str, reverse=True)
    firsts = {seat: next(p for p in positions if rules.roller(p) == seat) for seat in map(rules.roller, positions)}
    rankings = {seat: _rankings(engine, position) for seat, position in firsts.items()}
    return Study(
        engine=engine_name(name),
        exact=engine.exact,
        rollout_games=games,
        starts=[_start(engine, position, rankings[rules.roller(position)], games) for position in positions],
        big_wins=fmean(_big_wins(engine, position) for position in positions),
        openings=[_opening(seat, position, rankings[seat]) for seat, position in firsts.items()],
        habits=habits(engine, games if engine.exact else max(games // ROLLOUTS_PER_GAME, 1)),
    )


def as_json(found: Study) -> bytes:
    """With no more digits than a page shows, so that another machine writes the same file."""
    rounded = msgspec.json.Decoder(float_hook=lambda text: round(float(text), 4)).decode(msgspec.json.encode(found))
    return msgspec.json.encode(rounded) + b"\n"


def _rankings(engine: Engine, position: Any) -> Rankings:
    rules = engine.rules
    rolls = [dice for dice in reversed(ROLLS) if dice[0] != dice[1] or not rules.plays_opening_roll]
    distinct = {rules.moves(dice): dice for dice in rolls}
    return {dice: ranked_plays(engine, position, dice, engine.deepest) for dice in distinct.values()}


def _start(engine: Engine, position: Any, rankings: Rankings, games: int) -> Start:
    order = _order(engine.rules, position)
    if engine.rules.plays_opening_roll:
        # That roll is never a double, which the engine's own opinion of the position does not know.
        best = [ranked[0] for ranked in rankings.values()]
        return Start(order, fmean(play.win for play in best), fmean(play.equity for play in best), None)
    value = engine.evaluate(position, engine.deepest)
    played = None if engine.exact else engine.rollout(position, games)
    return Start(order, value.win, value.equity, (played.mean, played.high - played.mean) if played else None)


def _order(rules: Rules[Any], position: Any) -> list[str]:
    seats = []
    for _ in rules.seats:
        seats.append(rules.roller(position))
        position = rules.end_turn(position)
    return seats


def _big_wins(engine: Engine, position: Any) -> float:
    chances, bigger = engine.evaluate(position).chances, engine.rules.most_points - 1
    return sum(chances[:bigger]) + sum(chances[len(chances) - bigger :])


def _opening(seat: str, position: Any, rankings: Rankings) -> Opening:
    rolls = [
        Choice(str(position), dice, best.play, best.equity, *((rest[0].play, rest[0].loss) if rest else (None, 0.0)))
        for dice, (best, *rest) in rankings.items()
    ]
    mixed = [roll.play.replace("/", " ").split() for roll in rolls if roll.other and roll.dice[0] != roll.dice[1]]
    runs = sum(places[1:2] == places[2:3] for places in mixed)
    return Opening(seat, sorted(rolls, key=lambda roll: -roll.equity), len(mixed), runs)
