"""Tourne-Case's own facts."""

from collections.abc import Iterator
from typing import Any

from gammonhall.rules.facts import common
from gammonhall.rules.facts.model import Checker, Finding, Sentence, Swing
from gammonhall.rules.facts.scene import Facts, Scene, endings
from gammonhall.rules.roll import Roll
from gammonhall.rules.tourne_case.position import BAR, CHECKERS, HOME, NAMES, SEATS, WAITING, Position


def _is_frozen(checkers: list[Checker]) -> bool:
    return {NAMES[BAR], "1"} <= {it.place for it in checkers}


def freezing(made: Scene, best: Scene) -> Iterator[Finding]:
    def freezes(roll: Roll[Any]) -> bool:
        boards = (made.facts.checkers(end.position) for end in endings(roll))
        return any(_is_frozen([it for it in board if it.seat == made.seat]) for board in boards)

    if _is_frozen(best.theirs) and not _is_frozen(made.theirs):
        yield Finding(best.reason("frozen", seat=best.mover(0)), 1.5)
    if on_one := [it for it in made.ours if it.place == "1"]:
        yield from made.swing("freeze", Swing(0, made.rolls(0, freezes), best.rolls(0, freezes)), 1, on_one)


def _in_reach(hunted: list[Checker], hunters: list[Checker]) -> list[Checker]:
    """Those on the row with an enemy checker still behind them."""
    return [it for it in hunted if 0 < it.to_go < max(hunter.to_go for hunter in hunters)]


def reach(made: Scene, best: Scene) -> Iterator[Finding]:
    prize = made.facts.prize
    if made.caught == best.caught:
        own, more = (_in_reach(scene.theirs, scene.ours) for scene in (made, best))
        if passed := [it for it in more if it not in own]:
            yield Finding(made.reason("passes", checkers=passed, seat=made.mover(0)), 0.6 * sum(map(prize, passed)))
    own, fewer = (_in_reach(scene.ours, scene.theirs) for scene in (made, best))
    if len(own) <= len(fewer):
        return
    worth = (sum(map(prize, own)) - sum(map(prize, fewer))) * 0.5
    if made.caught and not best.caught and len(_in_reach(made.ours, best.theirs)) < len(own):
        yield Finding(made.reason("sent_back", checkers=own, seat=made.mover(0)), 2 * worth)
    elif _count(best.ours, HOME) > _count(made.ours, HOME):
        yield Finding(made.reason("not_home", checkers=own[-1:], seat=made.mover(0)), worth)


def _count(checkers: list[Checker], point: int) -> int:
    return sum(it.place == NAMES[point] for it in checkers)


def reserve(made: Scene, best: Scene) -> Iterator[Finding]:
    own, more = (_count(scene.ours, WAITING) for scene in (made, best))
    if more > own and _count(best.theirs, HOME) < CHECKERS:
        waiting = [it for it in best.ours if it.place == NAMES[WAITING]]
        yield Finding(best.reason("reserve" if own else "last_reserve", checkers=waiting), 0.1 if own else 0.25)


def entering(made: Scene, best: Scene) -> Iterator[Finding]:
    """A checker that is hit must enter behind all of its own."""
    rear, other = (next((it for it in scene.ours if it.to_go < HOME), None) for scene in (made, best))
    if rear and other and rear.to_go > max(other.to_go, HOME - 4) and len(_in_reach(made.ours, made.theirs)) > 1:
        fact, worth = ("on_one", 0.4) if rear.place == "1" else ("low", 0.25 / int(rear.place))
        yield Finding(made.reason(fact, checkers=[rear]), worth)


class TourneCaseFacts(Facts[Position]):
    catch = "hit"
    comparisons = *common.COMPARISONS, freezing, reach, reserve, entering
    sentences = common.SENTENCES | {
        "frozen": Sentence(
            "attack", "The best play leaves {seat} unable to move, with one checker on the bar and one on 1."
        ),
        "passes": Sentence(
            "attack", "Leaves no checker behind {seat}’s on {points}; the best play could still hit there.", "threat"
        ),
        "sent_back": Sentence(
            "exposure", "The hit sends {seat} back to the start, with new chances to hit on {either}.", "reach"
        ),
        "not_home": Sentence(
            "exposure",
            "Leaves a checker on {points}, with {seat} still behind it; the best play takes one home.",
            "reach",
        ),
        "reserve": Sentence("timing", "The best play keeps one more checker waiting, where it cannot be hit."),
        "last_reserve": Sentence(
            "timing", "Enters the last waiting checker, which could not be hit and stood behind every enemy."
        ),
        "on_one": Sentence("exposure", "While a checker stands on 1, another that is hit cannot enter at all."),
        "low": Sentence(
            "exposure",
            "A checker that is hit would have to enter below the one on {points}, which takes a low roll.",
            "entry",
        ),
        "freeze": Sentence(
            "exposure",
            "With a checker on 1, another that is hit cannot enter: {seat} hits one with {rolls}, against {best} "
            "after the best play.",
        ),
    }

    def checkers(self, position: Position) -> list[Checker]:
        return [
            Checker(seat, NAMES[point], HOME - max(point, WAITING), False)
            for seat, row in zip(SEATS, position.checkers, strict=True)
            for point in row
        ]

    def prize(self, checker: Checker) -> float:
        return 0.05 * (HOME + 2 - checker.to_go)

    def in_the_way(self, place: str) -> bool:
        return True
