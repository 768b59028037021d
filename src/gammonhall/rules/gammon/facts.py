"""The facts of the games in which the teams run against each other over the same 24 points."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from gammonhall.rules.facts import common
from gammonhall.rules.facts.model import Checker, Finding, Sentence, Swing
from gammonhall.rules.facts.scene import Facts, Scene, endings, heights
from gammonhall.rules.gammon.position import SEATS, Position, opposite
from gammonhall.rules.gammon.stacks import HOME_POINTS, NAMES, NUMBERS, POINTS

_SHORTEST_WALL = 4
_TALL = 3
"""More checkers than this on a point are idle."""


class TwoSidesFacts(Facts[Position]):
    def checkers(self, position: Position) -> list[Checker]:
        return [
            Checker(SEATS[side], NAMES[point], point, (side, point) in position.pins)
            for side, points in enumerate(position.checkers)
            for point in points
        ]

    def facing(self, place: str) -> str:
        return NAMES.get(opposite(NUMBERS[place]), place)


def behind(checker: Checker, enemies: Sequence[Checker]) -> list[int]:
    """The distance of each enemy checker that has still to pass it."""
    return [gap for it in enemies if (gap := it.to_go - opposite(checker.to_go)) > 0]


def closed(scene: Scene) -> dict[int, Checker]:
    """The points on which the enemy cannot land, by their distance from home, with a checker that stands there."""
    counts, under = heights(scene.ours), {opposite(it.to_go) for it in scene.theirs if it.pinned}
    return {it.to_go: it for it in scene.ours if it.to_go in POINTS and (counts[it.to_go] > 1 or it.to_go in under)}


def lead(scene: Scene) -> int:
    return sum(it.to_go for it in scene.theirs) - sum(it.to_go for it in scene.ours)


def compare_points(made: Scene, best: Scene, fact: str, worth: Callable[[Checker], float]) -> Iterator[Finding]:
    """Points with a pin under them are told as pins."""

    def points(scene: Scene) -> dict[int, Checker]:
        pins = {opposite(it.to_go) for it in (*made.theirs, *best.theirs) if it.pinned}
        return {to_go: it for to_go, it in closed(scene).items() if to_go not in pins}

    own, better = points(made), points(best)
    lacking, instead = (
        {it: worth(it) for to_go, it in one.items() if to_go not in other}
        for one, other in ((better, own), (own, better))
    )
    if (net := sum(lacking.values()) - sum(instead.values())) > 0:
        point = max(lacking, key=lacking.__getitem__)
        had = heights(made.were_ours)[point.to_go] > 1
        scene, change = (made, "broken") if had else (best, "unmade")
        yield Finding(scene.reason(f"{fact}_{change}", best=len(behind(point, best.theirs)), checkers=[point]), net)


def stacking(made: Scene, best: Scene) -> Iterator[Finding]:
    own, lower = heights(made.ours), heights(best.ours)
    excess = sum(max(n - _TALL, 0) for n in own.values()) - sum(max(n - _TALL, 0) for n in lower.values())
    if excess > 0 and len(made.ours) == len(best.ours) and not best.rules.is_race(best.position):
        tallest = max(own - lower, key=own.__getitem__)
        stack = [it for it in made.ours if it.to_go == tallest]
        if own[tallest] >= min(lower[tallest] + 2, 2 * _TALL):
            yield Finding(made.reason("stack", own[tallest], lower[tallest], stack), 0.035 * excess)


def longest_wall(scene: Scene) -> list[Checker]:
    """Closed points in a row, with an enemy checker behind them all."""
    blocking = {to_go: it for to_go, it in closed(scene).items() if behind(it, scene.theirs)}
    rows = ([blocking[to_go] for to_go in row] for held, row in groupby(POINTS, blocking.__contains__) if held)
    return max(rows, key=len, default=[])


def walls(made: Scene, best: Scene) -> Iterator[Finding]:
    own, longer = len(longest_wall(made)), longest_wall(best)
    if len(longer) >= _SHORTEST_WALL and len(longer) > own:
        yield Finding(best.reason("wall", own, len(longer), longer), 0.008 * (len(longer) ** 2 - own**2))


def cramped(made: Scene, best: Scene) -> Iterator[Finding]:
    def swing(turn: int) -> Swing:
        return Swing(turn, *(it.rolls(turn, lambda roll: bool(next(endings(roll)).dice)) for it in (made, best)))

    if made.theirs == best.theirs and not any(it.rules.is_race(it.position) for it in (made, best)):
        yield from best.swing("they_are_cramped", swing(0), 0.9)


def contact(made: Scene, best: Scene) -> Iterator[Finding]:
    ended, better = (it.rules.is_race(it.position) for it in (made, best))
    if ended and not better and lead(made) < 0:
        yield Finding(made.reason("race_behind", -lead(made)), 0.2)
    if better and not ended and lead(best) > 0:
        yield Finding(best.reason("race_ahead", best=lead(best)), 0.1)


def bearing_off(made: Scene, best: Scene) -> Iterator[Finding]:
    own, more = (len(it.were_ours) - len(it.ours) for it in (made, best))
    if more > own:
        yield Finding(best.reason("fewer_off", own, more), (0.08 + 0.6 / len(made.ours)) * (more - own))
    outside, fewer = ([it for it in scene.ours if it.to_go > HOME_POINTS] for scene in (made, best))
    if len(outside) > len(fewer) and made.rules.is_race(made.position):
        yield Finding(made.reason("outside", len(outside), len(fewer), outside), 0.05 * (len(outside) - len(fewer)))
    inside, less = (sum(max(HOME_POINTS - it.to_go, 0) for it in scene.ours) for scene in (made, best))
    if inside > less and own == more == 0 and outside and made.rules.is_race(made.position):
        yield Finding(made.reason("wasted", inside - less, checkers=outside), 0.02 * (inside - less))


COMPARISONS = *common.COMPARISONS, stacking, walls, cramped, contact, bearing_off

SENTENCES = common.SENTENCES | {
    "point_broken": Sentence(
        "blocking", "Gives up point {points}, which {enemies} must still pass; the best play keeps it."
    ),
    "point_unmade": Sentence("blocking", "The best play makes point {points}, which {enemies} must still pass."),
    "stack": Sentence(
        "timing", "Leaves {made} checkers piled on {points}, against {best} after the best play.", "spread"
    ),
    "wall": Sentence(
        "blocking", "The best play has {best} closed points in a row, {first} to {last}, against {made} after this one."
    ),
    "they_are_cramped": Sentence(
        "blocking",
        "After the best play {seat} cannot play {rolls} in full, against {made} after this one.",
        "their rolls",
    ),
    "race_behind": Sentence("race", "Turns the game into a race while {pips} behind; the best play stays in contact."),
    "race_ahead": Sentence("race", "The best play gets clear of the enemy and races, {pips} ahead."),
    "fewer_off": Sentence("race", "The best play bears off more checkers: {best} against {made}."),
    "outside": Sentence("race", "Leaves more checkers outside home: {made} against {best}."),
    "wasted": Sentence("race", "Spends {pips} more inside home than the best play, with checkers still outside."),
}
