"""The facts of every game: shots, catches, threats and lost turns."""

from collections.abc import Iterator
from typing import Any

from gammonhall.rules.facts.model import Finding, Sentence, Swing
from gammonhall.rules.facts.scene import Scene, endings, union
from gammonhall.rules.roll import Roll

_FEW = 4
"""No roll finishes more checkers."""


def shots(made: Scene, best: Scene) -> Iterator[Finding]:
    catch, left, fewer = made.facts.catch, made.catches(0), best.catches(0)
    fact = f"{catch}_shot" if len(left) == 1 else f"{catch}_shots"
    yield from made.swing(fact, Swing(0, union(left), union(fewer)), 0.8, left)
    # As many shots may be left, but at a checker that matters more.
    for checker, rolls in left.items():
        if fewer and made.facts.prize(checker) > max(map(made.facts.prize, fewer)):
            yield from made.swing(f"{catch}_shot_at", Swing(0, rolls, frozenset()), 0.5, [checker])


def catches(made: Scene, best: Scene) -> Iterator[Finding]:
    prize = made.facts.prize
    missed, instead = (
        [it for it in one.caught if it not in other.caught] for one, other in ((best, made), (made, best))
    )
    worth = sum(map(prize, missed)) - sum(map(prize, instead))
    if worth > 0:
        fact = "wrong" if instead and max(map(prize, missed)) > max(map(prize, instead)) else "missed"
        yield Finding(made.reason(f"{fact}_{made.facts.catch}", checkers=[max(missed, key=prize)]), worth)


def threats(made: Scene, best: Scene) -> Iterator[Finding]:
    """A threat against a checker that the other play has caught, or still holds, is nothing to boast of."""
    if made.theirs != best.theirs:
        return
    for turn in range(1, made.own_turn + 1, 2):
        swing = Swing(turn, union(made.catches(turn)), union(best.catches(turn)))
        yield from best.swing(f"{made.facts.catch}_threat", swing, 0.6 / turn**0.5, best.catches(turn))


def lost_turns(made: Scene, best: Scene) -> Iterator[Finding]:
    def stuck(turn: int) -> Swing:
        return Swing(turn, *(scene.rolls(turn, lambda roll: not roll.can_move()) for scene in (made, best)))

    if made.theirs == best.theirs:
        yield from best.swing("they_pass", stuck(0), 1)
    yield from made.swing("we_pass", stuck(made.own_turn), 0.7)


def finish(made: Scene, best: Scene) -> Iterator[Finding]:
    def wins(roll: Roll[Any]) -> bool:
        outcomes = (made.rules.outcome(end.position) for end in endings(roll))
        return any(outcome and outcome.winner == made.team for outcome in outcomes)

    if len(best.ours) <= _FEW:
        yield from best.swing("finish", Swing(1, made.rolls(1, wins), best.rolls(1, wins)), 1)


COMPARISONS = shots, catches, threats, lost_turns, finish

SENTENCES = {
    "pin_shot": Sentence(
        "exposure", "Leaves a checker on {points} that {seat} pins with {rolls}, against {best} after the best play."
    ),
    "hit_shot": Sentence(
        "exposure", "Leaves a checker on {points} that {seat} hits with {rolls}, against {best} after the best play."
    ),
    "pin_shots": Sentence(
        "exposure", "Leaves checkers on {points}: {seat} pins one with {rolls}, against {best} after the best play."
    ),
    "hit_shots": Sentence(
        "exposure", "Leaves checkers on {points}: {seat} hits one with {rolls}, against {best} after the best play."
    ),
    "pin_shot_at": Sentence(
        "exposure",
        "Leaves a checker on {points} that {seat} pins with {rolls}; the best play risks only checkers nearer home.",
    ),
    "hit_shot_at": Sentence(
        "exposure",
        "Leaves a checker on {points} that {seat} hits with {rolls}; the best play risks only checkers farther back.",
    ),
    "missed_pin": Sentence("attack", "Passes up the pin on {points}."),
    "missed_hit": Sentence("attack", "Passes up the hit on {points}."),
    "wrong_pin": Sentence("attack", "Pins the wrong checker: the one on {points} has farther to go."),
    "wrong_hit": Sentence("attack", "Hits the wrong checker: the one on {points} has more ground to lose."),
    "pin_threat": Sentence(
        "attack",
        "After the best play {seat} threatens to pin on {either} with {rolls}, against {made} after this one.",
        "threat",
    ),
    "hit_threat": Sentence(
        "attack",
        "After the best play {seat} threatens to hit on {either} with {rolls}, against {made} after this one.",
        "threat",
    ),
    "they_pass": Sentence(
        "blocking", "After the best play {seat} cannot move with {rolls}, against {made} after this one.", "their rolls"
    ),
    "we_pass": Sentence("timing", "Leaves {seat} no move next turn with {rolls}, against {best} after the best play."),
    "finish": Sentence(
        "race", "After the best play {seat} wins next turn with {rolls}, against {made} after this one."
    ),
}
