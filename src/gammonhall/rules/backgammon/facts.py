"""Backgammon's own facts."""

from collections.abc import Iterator
from typing import Any

from gammonhall.rules.facts.model import Checker, Finding, Sentence, Swing
from gammonhall.rules.facts.scene import Scene, endings, heights
from gammonhall.rules.gammon import facts
from gammonhall.rules.gammon.facts import TwoSidesFacts, behind, closed, compare_points, lead
from gammonhall.rules.gammon.stacks import BAR, HOME_POINTS, NAMES
from gammonhall.rules.roll import Roll

_ANCHORS = {18: 0.12, 19: 0.15, 20: 0.22, 21: 0.2, 22: 0.14, 23: 0.08, 24: 0.04}
_HOME = {6: 0.3, 5: 0.25, 4: 0.2, 3: 0.14, 2: 0.1, 1: 0.06}
_OUTSIDE = {7: 0.17, 8: 0.17, 9: 0.1, 10: 0.08, 11: 0.06, 12: 0.04, 13: 0.06}
_BACK, _DEEP = 18, 2


def key_points(made: Scene, best: Scene) -> Iterator[Finding]:
    if not best.rules.is_race(best.position):
        yield from compare_points(made, best, "anchor", lambda point: _ANCHORS.get(point.to_go, 0))
        yield from compare_points(made, best, "home_point", lambda point: _HOME.get(point.to_go, 0))
        yield from compare_points(
            made, best, "point", lambda point: _OUTSIDE.get(point.to_go, 0) * bool(behind(point, best.theirs))
        )


def escape(made: Scene, best: Scene) -> Iterator[Finding]:
    own, fewer = ([it for it in scene.ours if it.to_go >= _BACK] for scene in (made, best))
    if len(own) > len(fewer) and lead(best) > 0 and len(own) <= 2:
        yield Finding(made.reason("stays_back", best=lead(best), checkers=own), 0.08 if fewer else 0.15)
    if len(own) < len(fewer) and lead(made) < 0:
        yield Finding(best.reason("runs_behind", -lead(made), checkers=fewer), 0.08 if own else 0.15)


def burying(made: Scene, best: Scene) -> Iterator[Finding]:
    own, fewer = ([it for it in scene.ours if it.to_go <= _DEEP] for scene in (made, best))
    if len(own) > len(fewer) and max(heights(best.ours)) > HOME_POINTS and not best.rules.is_race(best.position):
        yield Finding(made.reason("buried", len(own), len(fewer), own), 0.08 * (len(own) - len(fewer)))


def forced_shots(made: Scene, best: Scene) -> Iterator[Finding]:
    """For a side that is bringing its checkers in or off past an enemy."""

    def is_open(position: Any) -> bool:
        checkers = made.facts.checkers(position)
        ours, theirs = ([it for it in checkers if (it.seat == made.seat) == own] for own in (True, False))
        counts = heights(ours)
        return any(counts[it.to_go] == 1 and behind(it, theirs) for it in ours)

    def opens(roll: Roll[Any]) -> bool:
        return all(is_open(end.position) for end in endings(roll))

    if not any(is_open(it.position) or max(heights(it.ours)) > 2 * HOME_POINTS + 1 for it in (made, best)):
        yield from made.swing("forced_shot", Swing(1, made.rolls(1, opens), best.rolls(1, opens)), 1)


def builders(made: Scene, best: Scene) -> Iterator[Finding]:
    """Spare checkers, on different points, that can make a point in front of an enemy."""

    def spares(scene: Scene) -> list[Checker]:
        counts = heights(scene.ours)
        return [*{it for it in scene.ours if 4 < it.to_go <= 11 and counts[it.to_go] != 2 and behind(it, scene.theirs)}]

    own, more = len(spares(made)), spares(best)
    if len(more) > own and closed(made).keys() == closed(best).keys():
        yield Finding(best.reason("builders", own, len(more), more), 0.04 * (len(more) - own))


class BackgammonFacts(TwoSidesFacts):
    catch = "hit"
    comparisons = *facts.COMPARISONS, key_points, escape, burying, forced_shots, builders
    sentences = facts.SENTENCES | {
        "anchor_broken": Sentence("blocking", "Gives up the anchor on {points}.", "anchor"),
        "anchor_unmade": Sentence("blocking", "The best play makes an anchor on {points}.", "anchor"),
        "home_point_broken": Sentence("blocking", "Opens point {points} at home, where a hit checker can then enter."),
        "home_point_unmade": Sentence("blocking", "The best play makes point {points} at home."),
        "stays_back": Sentence("race", "Stays back on {points}; the best play runs, with a lead of {pips}.", "anchor"),
        "runs_behind": Sentence(
            "race", "Runs while {pips} behind in the race; the best play stays back on {points}.", "anchor"
        ),
        "buried": Sentence("timing", "Buries more checkers on the last two points: {made} against {best}."),
        "forced_shot": Sentence(
            "exposure", "Next turn {seat} must leave a checker open with {rolls}, against {best} after the best play."
        ),
        "builders": Sentence(
            "blocking", "The best play has spare checkers on more points to build from: {points}.", "spread"
        ),
    }

    def prize(self, checker: Checker) -> float:
        return 0.2 + 0.015 * (BAR - checker.to_go)

    def in_the_way(self, place: str) -> bool:
        return place == NAMES[BAR]
