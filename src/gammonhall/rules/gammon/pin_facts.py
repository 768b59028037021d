"""The facts of the games with pins."""

import math
from collections import Counter
from collections.abc import Iterator
from typing import Any

from gammonhall.rules.facts.model import Checker, Finding, Sentence, Swing
from gammonhall.rules.facts.scene import Scene, endings
from gammonhall.rules.gammon import facts
from gammonhall.rules.gammon.facts import behind, compare_points
from gammonhall.rules.gammon.position import opposite
from gammonhall.rules.roll import Roll

_FAR_APART = 10


def pins(scene: Scene) -> set[Checker]:
    return {it for it in scene.theirs if it.pinned}


def releases(made: Scene, best: Scene) -> Iterator[Finding]:
    prize, held = made.facts.prize, set(made.were_theirs)
    freed, instead = (pins(best) - pins(made)) & held, (pins(made) - pins(best)) & held
    if (worth := sum(map(prize, freed)) - sum(map(prize, instead))) > 0:
        yield Finding(made.reason("release", checkers=[max(freed, key=prize)]), worth)


def forced_releases(made: Scene, best: Scene) -> Iterator[Finding]:
    def lets_go(roll: Roll[Any]) -> bool:
        return not any(held.issubset(made.facts.checkers(end.position)) for end in endings(roll))

    if held := pins(made) & pins(best):
        for turn in range(1, made.own_turn + 1, 2):
            swing = Swing(turn, made.rolls(turn, lets_go), best.rolls(turn, lets_go))
            yield from made.swing("forced_release", swing, 0.7)


def guards(made: Scene, best: Scene) -> Iterator[Finding]:
    for pin in pins(made) & pins(best):
        own, more = ([it for it in scene.ours if it.to_go == opposite(pin.to_go)] for scene in (made, best))
        if len({it.seat for it in more}) > len({it.seat for it in own}):
            yield Finding(best.reason("both_hold", checkers=[pin]), made.facts.prize(pin) / 3)
        elif len(more) > len(own) == 1:
            yield Finding(best.reason("two_hold", best=len(more), checkers=[pin]), made.facts.prize(pin) / 6)


def running(made: Scene, best: Scene) -> Iterator[Finding]:
    """Front checkers that run on are soon out of the fight, while those left behind have to pass the enemy alone."""
    moved, others = Counter(made.ours) - Counter(best.ours), Counter(best.ours) - Counter(made.ours)
    spread = sum(it.to_go**2 for it in made.ours) - sum(it.to_go**2 for it in best.ours)
    if spread > 0 and len(made.ours) == len(best.ours) and not best.rules.is_race(best.position):
        front, rear = min(moved, key=lambda it: it.to_go), max(moved, key=lambda it: it.to_go)
        if all(front.to_go < it.to_go < rear.to_go for it in others) and rear.to_go - front.to_go >= _FAR_APART:
            yield Finding(made.reason("runs_ahead", checkers=[rear, front]), min(0.0006 * spread, 0.14))


def blocks(made: Scene, best: Scene) -> Iterator[Finding]:
    def worth(point: Checker) -> float:
        near = sum(1 if gap <= 6 else 0.5 if gap <= 12 else 0.1 for gap in behind(point, best.theirs))
        return 0.03 * math.sqrt(near)

    return compare_points(made, best, "point", worth)


COMPARISONS = *facts.COMPARISONS, releases, forced_releases, guards, running, blocks

SENTENCES = facts.SENTENCES | {
    "release": Sentence("holding", "Lets go of the pin on {points}."),
    "forced_release": Sentence(
        "timing", "Next turn {seat} must let go of a pin with {rolls}, against {best} after the best play."
    ),
    "runs_ahead": Sentence(
        "timing",
        "Runs a checker on to {last} and leaves one back on {first}; the best play keeps them closer together.",
        "spread",
    ),
    "both_hold": Sentence(
        "holding", "After the best play both partners hold the pin on {points}, so either may leave."
    ),
    "two_hold": Sentence("holding", "After the best play {best} checkers hold the pin on {points}, so one may leave."),
}
