"""The engines of Team Gammon and Plakoto: one network and one search, each with its own weights and levels."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from gammonhall.bots.base import Engine, Estimate, Evaluation, Score, Style
from gammonhall.bots.dice import ROLLS
from gammonhall.bots.files import fingerprint
from gammonhall.bots.match_table import MatchTable
from gammonhall.bots.pinning.backend import Backend, NumpyBackend, children_of, compiled_backend, others, worth
from gammonhall.bots.pinning.bits import HOME, Array, beyond, checkers, pips, size
from gammonhall.bots.pinning.board import PINNED, closed_by, counts_of, in_contact, team_points
from gammonhall.bots.pinning.games import PLAKOTO, game_named
from gammonhall.bots.pinning.network import Network
from gammonhall.bots.pinning.probing import Probe, Probing, best_play
from gammonhall.bots.pinning.search import Filter, leaves, look_ahead, roll_out, shortlist
from gammonhall.bots.worth import Worth
from gammonhall.rules import Dice, Play, Rules
from gammonhall.rules.stakes import Stakes

if TYPE_CHECKING:
    from gammonhall.bots.pinning.kernel.batches import KernelBackend

_LUCK_FILTERS = (Filter(6, 0.06), Filter(2, 0.005))
_ANALYSIS_PROBE = Probe(72, 2)
_SETTLED = 0.035
"""So near to the end of the scale, an analysis has no second thoughts."""
_BRISKNESS = 2e-4
"""What a checker brought home or off adds in a race of Plakoto: more than the doubt about a settled game."""


def _astray(words: Array) -> Array:
    """The checkers of the team that has just moved which are not yet off, twice if they are not home either."""
    seats = counts_of(words, 1), counts_of(words, 3)
    astray: Array = np.add(*(checkers(seat) + checkers(beyond(seat, HOME)) for seat in seats))
    return astray


def temptations(children: Array) -> Array:
    """What a beginner likes in a play: any pin, few lone checkers wherever they stand, and the leaders run home."""
    words = children.T
    lone = team_points(words, 1) & ~closed_by(words, 1) & ~words[PINNED + 1]
    seats = counts_of(words, 1), counts_of(words, 3)
    left_behind = sum(pips(beyond(seat, HOME)) + pips(beyond(seat, 2 * HOME)) for seat in seats)
    appeal: Array = size(words[PINNED]) - 0.2 * size(lone) - 0.4 * _astray(words) + 0.06 * left_behind
    return appeal


def _results(chances: Array) -> Array:
    """`Evaluation.chances`, from a network's."""
    return np.diff(np.sort(chances.clip(0, 1)), prepend=0, append=1)


class PinningEngine(Engine):
    deepest = 2
    exact = False
    filters: tuple[Filter, ...]
    """For a play, at each depth."""

    def __init__(self, rules: Rules[Any], weights: Path | None = None) -> None:
        super().__init__(rules)
        self._game = game_named(rules.name)
        self._network = Network.load(self._game, weights or self._game.weights)
        self.fingerprint = fingerprint(weights or self._game.weights)
        self._compiled: KernelBackend | None = None

    def prepare(self) -> None:
        self._kernel()

    def _kernel(self) -> "KernelBackend":
        """Wait for the kernel. From then on it does all the work, at depth 0 too."""
        if self._compiled is None:
            self._compiled = compiled_backend(self._network, Network.load(self._game, self._game.baseline))
        return self._compiled

    def _backend(self, depth: int) -> Backend:
        if depth not in range(self.deepest + 1):
            raise ValueError(f"The depth must be from 0 to {self.deepest}, not {depth}.")
        return self._kernel() if depth else self._compiled or NumpyBackend(self._network)

    def _children(self, plays: Sequence[Play[Any]]) -> Array:
        return self._game.boards([play.result for play in plays])

    def _equities(self, worths: Array) -> list[float]:
        return list((self.rules.most_points * (2 * worths - 1)).tolist())

    def _evaluations(self, positions: Sequence[Any], chances: Array) -> list[Evaluation]:
        return list(map(self._evaluation, positions, _results(chances)))

    def evaluate(self, position: Any, depth: int = 0) -> Evaluation:
        backend = self._backend(depth := 0 if self.rules.outcome(position) else depth)
        return self._evaluations([position], look_ahead(backend, self._game.boards([position]), depth))[0]

    def evaluate_plays(self, plays: Sequence[Play[Any]], depth: int = 0) -> list[Evaluation]:
        positions = [play.result for play in plays]
        return self._evaluations(
            positions, others(look_ahead(self._backend(depth), self._game.boards(positions), depth))
        )

    def roll_equities(self, position: Any, depth: int = 0) -> dict[Dice, float]:
        self._require_unfinished(position)
        backend, boards = self._backend(depth), self._game.boards([position])
        if depth == 0:
            worths = worth(backend.replies(boards)[1][0])
        else:
            rolls, children = children_of(boards[0])
            worths = np.array([_best_worth(backend, children[rolls == nth], depth) for nth in range(len(ROLLS))])
        return dict(zip(ROLLS, self._equities(worths), strict=True))

    def outlook(self, position: Any, depth: int = 0) -> Array:
        return _results(leaves(self._backend(depth), self._game.boards([position]), depth)[0])

    def rollout(self, position: Any, games: int, seed: int = 0) -> Estimate:
        self._require_rollout_size(games)
        return Estimate.of(self._equities(roll_out(self._kernel(), self._game.boards([position])[0], games, seed)))

    def choose(self, plays: Sequence[Play[Any]], style: Style, at: Worth, hurry: bool) -> Play[Any]:
        backend, depth = (self._backend(0), 0) if hurry else (self._kernel(), style.depth)
        children, bonus = self._children(plays), np.zeros(len(plays))
        if style.temptation:
            bonus += style.temptation / (2 * self.rules.most_points) * temptations(children)
        if self._game is PLAKOTO and not in_contact(children.T).any():
            bonus -= _BRISKNESS * _astray(children.T)
        value = self._value_at(at.stakes.needs(at.team))
        return plays[int(shortlist(backend, children, (*self.filters[:depth], Filter(1, 0)), bonus, value)[0])]

    def _value_at(self, score: Score | None) -> Callable[[Array], Array]:
        """What chances are worth to the side that chooses. The plays after this one are taken to be for points."""
        if score is None or self._game.outputs == 1:
            return worth
        ours, theirs = score
        values = [self.cubeless_value(ours - max(won, 0), theirs + min(won, 0)) for won in (2, 1, -1, -2)]
        shares = np.diff(values) / (values[-1] - values[0])
        return lambda chances: chances @ shares


class TeamEngine(PinningEngine):
    styles: tuple[Style, ...] = (Style(0, 1.5), Style(0, 0.39), Style(0, 0.205), Style(0, 0.105), Style(8, 0))
    filters: tuple[Filter, ...] = (Filter(16, 0.1), Filter(6, 0.045))

    def __init__(self, rules: Rules[Any], weights: Path | None = None) -> None:
        super().__init__(rules, weights)
        self._matches = MatchTable.shipped(rules)
        self.cube_efficiency = self._matches.efficiency

    def match_value(self, stakes: Stakes, team: str) -> float:
        return self._matches.value(stakes, team) if stakes.cube else super().match_value(stakes, team)

    def choose(self, plays: Sequence[Play[Any]], style: Style, at: Worth, hurry: bool) -> Play[Any]:
        if hurry or style.depth <= self.deepest or not in_contact((children := self._children(plays)).T).any():
            return super().choose(plays, style, at, hurry)
        return plays[best_play(self._kernel(), children, style.until)]

    def second_thoughts(self, plays: Sequence[Play[Any]]) -> list[float]:
        probing = Probing(self._kernel(), children := self._children(plays))
        if not (_SETTLED < probing.two_rolls_ahead.max() < 1 - _SETTLED and in_contact(children.T).any()):
            return super().second_thoughts(plays)
        gains = probing.changes(np.arange(len(plays)), _ANALYSIS_PROBE).mean(axis=2).sum(axis=1)
        return self._equities(0.5 + gains - gains.mean())


class PlakotoEngine(PinningEngine):
    styles: tuple[Style, ...] = (Style(0, 1.5), Style(0, 0.35), Style(0, 0.18), Style(0, 0.08), Style(2, 0))
    filters = (Filter(16, 0.06), Filter(4, 0.02))


def _best_worth(backend: Backend, children: Array, depth: int) -> float:
    kept = shortlist(backend, children, _LUCK_FILTERS[:depth], np.zeros(len(children)))
    return float(1 - worth(look_ahead(backend, children[kept], depth)).min())
