"""Why a play loses. The rules say what differs from the best play, and the engine which of that matters."""

from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

from gammonhall.analysis.model import Candidate
from gammonhall.bots import Engine
from gammonhall.bots.worth import Worth
from gammonhall.rules import Dice
from gammonhall.rules.facts.model import ROLLS, Finding, Reason, Swing, throws
from gammonhall.rules.facts.registry import facts_of
from gammonhall.rules.facts.scene import Comparison, Scene

MOST_REASONS = 3
TELLING, ALSO_TELLING = 0.3, 0.5
"""The share of a loss that the first reason must account for, and each of the others."""
_LARGE = 0.4
"""A larger loss is usually several faults at once, so none has to account for more than its share of this."""
_RIVALS = 12
_ROLLS_NAMED = 3


def reasons_for(
    engine: Engine, before: Any, chosen: Candidate, ranking: Sequence[Candidate], worth: Worth
) -> list[Reason]:
    """The most telling first. There is always one."""
    facts, parse, loss = facts_of(engine.rules.name), engine.rules.parse, chosen.loss
    made = Scene(facts, before, parse(chosen.position), "made")
    best = Scene(facts, before, parse(ranking[0].position), "best")
    if ending := _ending(made, best):
        return [ending]
    inquiry = _Inquiry(engine, made, best, [rival for rival in ranking[1:_RIVALS] if rival.loss < loss])
    by_topic: dict[str, Reason] = {}
    for cost, reason in sorted(inquiry.costs(), key=lambda found: -found[0]):
        if cost >= (ALSO_TELLING if by_topic else TELLING) * min(loss, _LARGE):
            sentence = facts.sentences[reason.fact]
            by_topic.setdefault(sentence.topic or sentence.kind, reason)
    counted = list(by_topic.values()) or [inquiry.widest_rolls()]
    return [*counted, *_gammons(engine, made, best, loss, worth)][:MOST_REASONS]


def _ending(made: Scene, best: Scene) -> Reason | None:
    ended, better = (scene.rules.outcome(scene.position) for scene in (made, best))
    if better and better.winner == best.team:
        return best.reason("wins_now", best=better.points)
    if ended:
        return made.reason("ends_now")
    return best.reason("ends_better") if better else None


class _Inquiry:
    def __init__(self, engine: Engine, made: Scene, best: Scene, rivals: Sequence[Candidate]) -> None:
        self._engine, self._made, self._best = engine, made, best
        self._rivals = [
            (Scene(made.facts, made.before, made.rules.parse(it.position), "made"), it.loss) for it in rivals
        ]
        self._gaps = cache(self._gaps_at)

    def costs(self) -> Iterator[tuple[float, Reason]]:
        for compare in self._made.facts.comparisons:
            for found in compare(self._made, self._best):
                cost = found.worth * self._measured(found.swing) if found.swing else self._capped(compare, found)
                yield cost, found.reason

    def widest_rolls(self) -> Reason:
        gaps = self._gaps(0)
        widest = sorted(ROLLS, key=lambda dice: -gaps[dice])[:_ROLLS_NAMED]
        return self._made.reason("unexplained", rolls=widest, seat=self._made.mover(0))

    def _gaps_at(self, turn: int) -> dict[Dice, float]:
        """For each roll of that turn, how much worse off the team is than after the best play."""
        made, best = (self._engine.roll_equities(scene.at(turn)) for scene in (self._made, self._best))
        return {dice: (made[dice] - best[dice]) * (-1) ** turn for dice in ROLLS}

    def _measured(self, swing: Swing) -> float:
        """What the plays differ by on those rolls, beyond what they differ by on the others."""
        gaps, differing = self._gaps(swing.turn), swing.made | swing.best
        others = set(ROLLS) - differing

        def total(rolls: set[Dice] | frozenset[Dice]) -> float:
            return sum(gaps[dice] * throws([dice]) for dice in sorted(rolls))

        usual = total(others) / throws(others) if others else 0
        whole, beyond = total(differing) / 36, (total(differing) - usual * throws(differing)) / 36
        # A danger that one roll misses is often still there for the next, so the others bear some of its cost too.
        return max(beyond, min(2 * beyond, whole))

    def _capped(self, compare: Comparison, found: Finding) -> float:
        """A fault costs no more than a better play that has it too."""
        for rival, loss in self._rivals:
            if loss < found.worth and any(
                other.reason.fact == found.reason.fact and other.worth >= 0.9 * found.worth
                for other in compare(rival, self._best)
            ):
                return loss
        return found.worth


def _gammons(engine: Engine, made: Scene, best: Scene, loss: float, worth: Worth) -> Iterator[Reason]:
    """Where the loss lies in the size of the result more than in who wins."""
    own, better = (engine.evaluate(scene.position).chances for scene in (made, best))
    most, value = len(own) // 2, worth.stakes.value
    for fact, sign, results in ("big_wins", 1, slice(most + 1, None)), ("big_losses", -1, slice(most - 1)):
        chance, other = sum(own[results]), sum(better[results])
        extra = worth.equity(worth.of(2 * sign * value)) - sign
        if (other - chance) * extra >= loss / 2:
            yield made.reason(fact, round(chance, 3), round(other, 3))
