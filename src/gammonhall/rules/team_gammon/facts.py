"""Team Gammon's own facts. Two enemies roll before a seat's next turn, with its partner between them."""

from collections.abc import Iterator
from itertools import islice

from gammonhall.rules.facts import common
from gammonhall.rules.facts.model import Checker, Finding, Sentence, Swing
from gammonhall.rules.facts.scene import Facts, Scene, union
from gammonhall.rules.gammon import pin_facts
from gammonhall.rules.gammon.position import opposite
from gammonhall.rules.team_gammon.position import SEATS, Position

_PARTNER, _SECOND_ENEMY = 1, 2


def _can_cover(scene: Scene, checker: Checker) -> bool:
    """With one die, which is at least 11 rolls."""
    partner = scene.mover(_PARTNER)
    return any(it.seat == partner and not it.pinned and 0 < it.to_go - checker.to_go <= 6 for it in scene.ours)


def too_late_to_cover(made: Scene, best: Scene) -> Iterator[Finding]:
    """It follows the shot that it is about."""
    partner, left = made.mover(_PARTNER), made.catches(0)
    if len(left) == 1 and partner != made.seat and _can_cover(made, *left):
        reason = made.reason("no_time", checkers=left, seat=made.mover(0), other=partner)
        for shot in islice(common.shots(made, best), 1):
            yield Finding(reason, 0.9 * shot.worth, shot.swing)


def later_shots(made: Scene, best: Scene) -> Iterator[Finding]:
    if made.mover(0) != made.mover(_SECOND_ENEMY):
        left = made.catches(_SECOND_ENEMY)
        swing = Swing(_SECOND_ENEMY, union(left), union(best.catches(_SECOND_ENEMY)))
        yield from made.swing("later_shot", swing, 0.5 if any(_can_cover(made, it) for it in left) else 0.9, left)


class TeamGammonFacts(Facts[Position]):
    catch = "pin"
    comparisons = *pin_facts.COMPARISONS, too_late_to_cover, later_shots
    sentences = pin_facts.SENTENCES | {
        "no_time": Sentence("exposure", "{seat} rolls before {other} can cover the checker on {points}.", "order"),
        "later_shot": Sentence(
            "exposure",
            "As the board stands, {seat} can later pin on {either} with {rolls}, against {best} after the best play.",
            "later",
        ),
    }

    def checkers(self, position: Position) -> list[Checker]:
        return [
            Checker(SEATS[seat], str(point), point if seat < 2 else opposite(point), (seat, point) in position.pins)
            for seat, points in enumerate(position.checkers)
            for point in points
        ]

    def prize(self, checker: Checker) -> float:
        return 0.15 + 0.001 * checker.to_go**2
