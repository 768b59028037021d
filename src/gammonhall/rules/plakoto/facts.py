"""Plakoto's own facts, which are about the mother."""

from collections.abc import Iterator

from gammonhall.rules.facts.model import Checker, Finding, Sentence
from gammonhall.rules.facts.scene import Scene
from gammonhall.rules.gammon import pin_facts
from gammonhall.rules.gammon.facts import TwoSidesFacts, behind
from gammonhall.rules.plakoto.game import START


def _mother(checkers: list[Checker]) -> list[Checker]:
    on_start = [it for it in checkers if it.to_go == START]
    return on_start if len(on_start) == 1 else []


def mothers(made: Scene, best: Scene) -> Iterator[Finding]:
    for mother in _mother(made.ours):
        if not _mother(best.ours) and (near := sum(gap <= 12 for gap in behind(mother, made.theirs))):
            yield Finding(made.reason("mother_alone", best=near, checkers=[mother]), 0.15 * near)


class PlakotoFacts(TwoSidesFacts):
    catch = "pin"
    comparisons = *pin_facts.COMPARISONS, mothers
    sentences = pin_facts.SENTENCES | {
        "mother_alone": Sentence(
            "exposure",
            "Leaves the mother alone, with {enemies} within 12 pips: a pinned mother can cost two points.",
            "mother",
        )
    }

    def prize(self, checker: Checker) -> float:
        return 2 if checker.to_go == START else 0.1 + 0.002 * checker.to_go**2
