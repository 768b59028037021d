"""Team Gammon's engine."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np

from gammonhall.bots.base import Engine, Estimate, Evaluation, Score, Style
from gammonhall.bots.dice import ROLLS
from gammonhall.bots.files import fingerprint
from gammonhall.bots.match_table import MatchTable
from gammonhall.bots.pinning.backend import Backend, NumpyBackend, children_of, compiled_backend
from gammonhall.bots.pinning.bits import HOME, Array, beyond, checkers, pips, size
from gammonhall.bots.pinning.board import PINNED, closed_by, counts_of, from_positions, team_points
from gammonhall.bots.pinning.network import SHIPPED, Network
from gammonhall.bots.pinning.search import Filter, leaves, look_ahead, roll_out, shortlist
from gammonhall.rules import Dice, Play, Rules
from gammonhall.rules.stakes import Stakes

MOST_GAMES = 100_000
_PLAY_FILTERS = (Filter(16, 0.1), Filter(5, 0.04))
_LUCK_FILTERS = (Filter(6, 0.06), Filter(2, 0.005))


def temptations(children: Array) -> Array:
    """What a beginner likes in a play: any pin, few lone checkers wherever they stand, and the leaders run home."""
    words = children.T
    lone = team_points(words, 1) & ~closed_by(words, 1) & ~words[PINNED + 1]
    seats = counts_of(words, 1), counts_of(words, 3)
    astray = sum(checkers(seat) + checkers(beyond(seat, HOME)) for seat in seats)
    left_behind = sum(pips(beyond(seat, HOME)) + pips(beyond(seat, 2 * HOME)) for seat in seats)
    appeal: Array = size(words[PINNED]) - 0.2 * size(lone) - 0.4 * astray + 0.06 * left_behind
    return appeal


class TeamEngine(Engine):
    deepest = 2
    exact = False
    styles: tuple[Style, ...] = (Style(0, 1.5), Style(0, 0.35), Style(0, 0.18), Style(0, 0.08), Style(2, 0))

    def __init__(self, rules: Rules[Any], weights: Path = SHIPPED) -> None:
        super().__init__(rules)
        self._network = Network.load(weights)
        self.fingerprint = fingerprint(weights)
        self._compiled: Backend | None = None
        self._matches = MatchTable.shipped(rules)
        self.cube_efficiency = self._matches.efficiency

    def prepare(self) -> None:
        self._kernel()

    def _kernel(self) -> Backend:
        """Wait for the kernel. From then on it does all the work, at depth 0 too."""
        if self._compiled is None:
            self._compiled = compiled_backend(self._network)
        return self._compiled

    def _backend(self, depth: int) -> Backend:
        if depth not in range(self.deepest + 1):
            raise ValueError(f"The depth must be from 0 to {self.deepest}, not {depth}.")
        return self._kernel() if depth else self._compiled or NumpyBackend(self._network)

    def _evaluation(self, position: Any, chance: float) -> Evaluation:
        chance = min(max(float(chance), 0.0), 1.0)
        drawn = abs(chance - 0.5) < 1e-12 and self.rules.outcome(position)
        return Evaluation(0.0 if drawn else 2 * chance - 1, 0.0 if drawn else chance, (chance, 1 - chance))

    def evaluate(self, position: Any, depth: int = 0) -> Evaluation:
        backend = self._backend(depth := 0 if self.rules.outcome(position) else depth)
        return self._evaluation(position, look_ahead(backend, from_positions([position]), depth)[0])

    def evaluate_plays(self, plays: Sequence[Play[Any]], depth: int = 0) -> list[Evaluation]:
        chances = 1 - look_ahead(self._backend(depth), from_positions([play.result for play in plays]), depth)
        return [self._evaluation(play.result, chance) for play, chance in zip(plays, chances, strict=True)]

    def roll_equities(self, position: Any, depth: int = 0) -> dict[Dice, float]:
        self._require_unfinished(position)
        backend, boards = self._backend(depth), from_positions([position])
        if depth == 0:
            chances = backend.replies(boards)[1][0].tolist()
        else:
            rolls, children = children_of(boards[0])
            chances = [_best_chance(backend, children[rolls == nth], depth) for nth in range(len(ROLLS))]
        return {dice: 2 * chance - 1 for dice, chance in zip(ROLLS, chances, strict=True)}

    def outlook(self, position: Any, depth: int = 0) -> Array:
        wins = leaves(self._backend(depth), from_positions([position]), depth)[0].clip(0, 1)
        return np.stack([wins, 1 - wins], axis=-1)

    def match_value(self, stakes: Stakes, team: str) -> float:
        return self._matches.value(stakes, team) if stakes.cube else super().match_value(stakes, team)

    def rollout(self, position: Any, games: int, seed: int = 0) -> Estimate:
        if not 2 <= games <= MOST_GAMES:
            raise ValueError(f"A rollout takes from 2 to {MOST_GAMES:,} games, not {games}.")
        return Estimate.of((2 * roll_out(self._kernel(), from_positions([position])[0], games, seed) - 1).tolist())

    def choose(self, plays: Sequence[Play[Any]], style: Style, score: Score | None, hurry: bool) -> Play[Any]:
        backend, depth = (self._backend(0), 0) if hurry else (self._kernel(), style.depth)
        children = from_positions([play.result for play in plays])
        bonus = style.temptation / 2 * temptations(children) if style.temptation else np.zeros(len(plays))
        return plays[int(shortlist(backend, children, (*_PLAY_FILTERS[:depth], Filter(1, 0)), bonus)[0])]


class OnePlyEngine(TeamEngine):
    """A network on its own, for duels: every level plays what looks best at first sight."""

    styles = (Style(0, 0),) * len(TeamEngine.styles)


def _best_chance(backend: Backend, children: Array, depth: int) -> float:
    kept = shortlist(backend, children, _LUCK_FILTERS[:depth], np.zeros(len(children)))
    return float(1 - look_ahead(backend, children[kept], depth).min())
