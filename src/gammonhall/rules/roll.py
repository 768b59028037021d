"""One roll in one position: which steps can be made, and which series of them are legal plays."""

from collections.abc import Iterator
from functools import cache, cached_property
from typing import Generic

from msgspec import Struct

from gammonhall.i18n.words import say
from gammonhall.rules.definition import Definition
from gammonhall.rules.dice import Dice
from gammonhall.rules.model import Landing, P, Play, Refusal, Step


class Node(Struct, Generic[P], frozen=True, gc=False, cache_hash=True):
    """A moment within a turn: the board, and the dice not yet played."""

    position: P
    dice: tuple[int, ...]


class Options(Struct, Generic[P], frozen=True):
    """Every step that the mover could try from a node."""

    steps: list[tuple[Step, Node[P]]]
    """Those that the checker may make, whether or not they lead on to a legal play."""
    refused: list[tuple[str, Refusal]]


@cache
def _rests(dice: tuple[int, ...]) -> tuple[tuple[int, tuple[int, ...]], ...]:
    """Each number among the dice, with what is left once it is played."""
    return tuple({die: dice[:at] + dice[at + 1 :] for at, die in enumerate(dice)}.items())


class Roll(Generic[P]):
    """Explores lazily: checking one play costs a few steps, and only listing all plays walks the whole graph."""

    def __init__(self, rules: Definition[P], position: P, dice: Dice) -> None:
        self.rules = rules
        self.dice = dice
        # Fixed now: a seat that finishes in mid-turn does not hand the remaining dice to its partner (G5).
        self.seat = rules.mover(position)
        self.root = Node(position, rules.moves(dice))
        self._options: dict[Node[P], Options[P]] = {}

    def steps_from(self, node: Node[P], source: str) -> Iterator[tuple[Step, Node[P]]]:
        """The steps of one of the mover's checkers, whether or not they lead on to a legal play."""
        for die, rest in _rests(node.dice):
            landing = self.rules.step(node.position, self.seat, source, die)
            if isinstance(landing, Landing):
                yield Step(source, landing.target, die), Node(landing.position, rest)

    def steps(self, node: Node[P]) -> list[tuple[Step, Node[P]]]:
        return self.options(node).steps if node.dice else []

    def options(self, node: Node[P]) -> Options[P]:
        options = self._options.get(node)
        if options is None:
            options = self._options[node] = Options([], [])
            position, seat, step, rests = node.position, self.seat, self.rules.step, _rests(node.dice)
            for source in self.rules.sources(position, seat):
                for die, rest in rests:
                    tried = step(position, seat, source, die)
                    if isinstance(tried, Landing):
                        options.steps.append((Step(source, tried.target, die), Node(tried.position, rest)))
                    else:
                        options.refused.append((source, tried))
        return options

    def can_move(self) -> bool:
        return self.rules.can_move(self.root.position, self.seat, self.root.dice[:2])

    def plays(self) -> list[Play[P]]:
        return [self.play(steps, position) for position, steps in self.results.items()]

    def play(self, steps: tuple[Step, ...], position: P) -> Play[P]:
        return Play(steps, self.rules.end_turn(position))

    def is_result(self, node: Node[P]) -> bool:
        """Whether a legal play leaves the board like this."""
        return not node.dice or node.position in self.results

    def leads_to_play(self, node: Node[P]) -> bool:
        if not node.dice:
            return True
        onward = self.steps(node)
        if not onward:
            return self.is_result(node)
        return len(node.dice) == 1 or any(self.leads_to_play(after) for _, after in onward)

    def results_from(self, node: Node[P]) -> list[P]:
        """The positions in which a turn that has come this far can end."""
        return [self.rules.end_turn(end.position) for end in self._ends(node) if self.is_result(end)]

    @cached_property
    def results(self) -> dict[P, tuple[Step, ...]]:
        """Each board that a legal play leaves, with the first way to it."""
        ends = self._ends(self.root)
        most = max(map(len, ends.values()))
        longest = {end: steps for end, steps in ends.items() if len(steps) == most}
        if most == 1 and self.rules.must_play_larger_die:
            larger = max(steps[0].die for steps in longest.values())
            longest = {end: steps for end, steps in longest.items() if steps[0].die == larger}
        results: dict[P, tuple[Step, ...]] = {}
        for end, steps in longest.items():
            results.setdefault(end.position, steps)
        return results

    def duty(self, node: Node[P]) -> str:
        """Why a turn may not end at, or pass through, this node."""
        needed = next(iter(self.results.values()))
        rule = self.rules.all_dice_rule
        if len(needed) == 1:
            if node == self.root:
                return say("There is a legal move, and it must be played ({rule}).", rule=rule)
            return say(
                "Only one die can be played, and then it must be the larger, the {die} ({rule}).",
                die=needed[0].die,
                rule=rule,
            )
        if len(self.root.dice) == 2:
            return say("Both dice can be played, so both must be ({rule}).", rule=rule)
        return say(
            "{count} moves can be played with this double, so {count} must be ({rule}).", count=len(needed), rule=rule
        )

    def _ends(self, start: Node[P]) -> dict[Node[P], tuple[Step, ...]]:
        """Every node from which no step is left, with the first way to it."""
        ends: dict[Node[P], tuple[Step, ...]] = {}
        level: dict[Node[P], tuple[Step, ...]] = {start: ()}
        while level:
            following: dict[Node[P], tuple[Step, ...]] = {}
            for node, way in level.items():
                onward = self.steps(node)
                if not onward:
                    ends[node] = way
                for step, after in onward:
                    if after not in following:
                        following[after] = (*way, step)
            level = following
        return ends
