"""Why a decision about the cube loses: the chances, and what on the board was underrated."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from gammonhall.analysis.model import CubeVerdict
from gammonhall.analysis.reasons import MOST_REASONS
from gammonhall.bots import Engine
from gammonhall.rules.facts.model import ROLLS, Reason, throws
from gammonhall.rules.facts.registry import facts_of
from gammonhall.rules.facts.scene import Scene, union
from gammonhall.rules.stakes import Stakes

_MANY_BIG_WINS = 0.15
_DIRECT_SHOT = 11
_CLEAR_LEAD = 0.92


def cube_reasons(
    engine: Engine, position: Any, choice: str, verdict: CubeVerdict, stakes: Stakes, depth: int
) -> list[Reason]:
    rules = engine.rules
    scene = Scene(facts_of(rules.name), position, position, "before")
    doubler, taker = scene.seat, scene.mover(1)
    evaluation = engine.evaluate(position, depth)
    win, big = (round(it, 3) for it in (evaluation.win, sum(evaluation.chances[: len(evaluation.chances) // 2 - 1])))
    if choice == "roll":
        fact = "missed_double" if verdict.should_take else "missed_cash"
        found = [scene.reason(fact, win), *_market(engine, scene, verdict, stakes), *_assets(scene, doubler)]
    elif choice == "double" and verdict.no_double > verdict.drop and big:
        found = [scene.reason("too_good", big), *_assets(scene, doubler)]
    elif choice == "double":
        found = [scene.reason("early_double", win), *_assets(scene, taker)]
    elif choice == "take":
        gammons = [scene.reason("big_risk", big, seat=taker)] * (big >= _MANY_BIG_WINS)
        found = [scene.reason("wrong_take", round(1 - win, 3), seat=taker), *gammons, *_assets(scene, doubler)]
    else:
        found = [scene.reason("wrong_drop", round(1 - win, 3), seat=taker), *_assets(scene, taker)]
    team = rules.team_of(doubler if choice in ("roll", "double") else taker)
    return [replace(reason, team=team) for reason in found[:MOST_REASONS]]


def _market(engine: Engine, scene: Scene, verdict: CubeVerdict, stakes: Stakes) -> Iterator[Reason]:
    """The rolls after which a game with the cube turned is worth more than a drop."""
    if not verdict.should_take:
        return
    doubled = engine.worth(stakes.taken(scene.rules.other_team(scene.team)), scene.team)
    values = engine.evaluate_at([engine.rank(scene.position, dice)[0][0].result for dice in ROLLS], doubled)
    cashed = doubled.of(stakes.value)
    if rolls := [dice for dice, it in zip(ROLLS, values, strict=True) if doubled.value(it.equity) > cashed]:
        yield scene.reason("market", rolls=rolls)


def _assets(scene: Scene, seat: str) -> Iterator[Reason]:
    """What speaks for the team whose chances were underrated."""
    rules, catch, on_roll = scene.rules, scene.facts.catch, seat == scene.seat
    own, enemies = (scene.ours, scene.theirs) if on_roll else (scene.theirs, scene.ours)
    if on_roll and throws(rolls := union(scene.catches(0))) >= _DIRECT_SHOT:
        yield scene.reason(f"{catch}_now", checkers=scene.catches(0), rolls=rolls)
    held, lost = ([it for it in team if it.pinned] for team in (enemies, own))
    if sum(map(scene.facts.prize, held)) > sum(map(scene.facts.prize, lost)):
        yield scene.reason("pins_held", checkers=held, seat=seat)
    pips, others = (sum(it.to_go for it in team) for team in (own, enemies))
    # Where pins are held by whoever has moves to spare, fewer pips are no advantage until it is a race.
    if rules.is_race(scene.position):
        tells = pips < others if on_roll else pips * _CLEAR_LEAD < others
    else:
        tells = catch == "hit" and pips < _CLEAR_LEAD * others
    if tells:
        yield scene.reason("race", pips, others, seat=seat)
