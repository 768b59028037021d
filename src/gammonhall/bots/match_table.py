"""The match equity table: what each score is worth when the games are played with the cube."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import numpy as np

from gammonhall.bots.base import Engine
from gammonhall.bots.cube import Array, Outlook
from gammonhall.bots.files import DATA, save_arrays
from gammonhall.bots.worth import Worth
from gammonhall.rules import Rules
from gammonhall.rules.stakes import MAX_MATCH, Cube, Stakes


def table_file(rules: Rules[Any], folder: Path = DATA) -> Path:
    return folder / f"{rules.name}-matches.npz"


@dataclass(frozen=True)
class MatchTable:
    efficiency: float
    values: Array
    """By whether the Crawford game is past, then the points that each side needs: our chance less theirs."""

    @classmethod
    def shipped(cls, rules: Rules[Any]) -> Self:
        with np.load(table_file(rules)) as stored:
            return cls(float(stored["efficiency"]), stored["values"])

    def save(self, rules: Rules[Any], folder: Path) -> Path:
        save_arrays(path := table_file(rules, folder), {"efficiency": self.efficiency, "values": self.values})
        return path

    def value(self, stakes: Stakes, team: str) -> float:
        ours, theirs = stakes.needs(team) or (1, 1)
        return float(self.values[int(min(ours, theirs) == 1 and not stakes.crawford), ours, theirs])

    @classmethod
    def work_out(cls, engine: Engine, efficiency: float) -> Self:
        """From the end of the match backwards: a score is worth what its openings are, whichever side starts."""
        rules, depth = engine.rules, engine.deepest
        starting = np.array([engine.outlook(rules.parse(opening), depth) for opening in rules.openings])
        table, (us, them) = cls(efficiency, np.zeros((2, MAX_MATCH + 1, MAX_MATCH + 1))), rules.teams
        for ours in range(2, MAX_MATCH + 1):
            for past, theirs in [(1, 1), *((0, theirs) for theirs in range(1, ours))]:
                score = {us: MAX_MATCH - ours, them: MAX_MATCH - theirs}
                worth = Worth(Stakes(MAX_MATCH, score, Cube(), theirs == 1 and not past), us, them, table.value)
                both = [Outlook(worth, starting[..., ::side], efficiency).before_roll(depth, side) for side in (1, -1)]
                table.values[past, ours, theirs], table.values[past, theirs, ours] = np.mean(both), -np.mean(both)
        return table
