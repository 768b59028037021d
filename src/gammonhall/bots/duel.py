"""Two bots against each other. Games and matches come in pairs, with the same dice and the sides swapped."""

import random
import re
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import astuple, dataclass
from functools import cache
from itertools import count
from statistics import fmean, median
from typing import Any, NamedTuple, Protocol, Self

from gammonhall import bots
from gammonhall.bots.base import Engine, Estimate
from gammonhall.bots.cube import Array, Outlook
from gammonhall.bots.dice import CHANCES, ROLLS
from gammonhall.bots.levels import LEVELS, Bot, PlainCubeBot
from gammonhall.rules import Dice, Outcome, Play, Rules
from gammonhall.rules.dice import checked_dice
from gammonhall.rules.errors import quoted
from gammonhall.rules.model import Draw, Opening
from gammonhall.rules.stakes import Cube, Stakes

DECIDED = 0.97
_CUBE_RULE = re.compile(r"([1-5]):(?:never|([0-9]{1,2})/([0-9]{1,2}))")
_NO_DOUBLES = CHANCES * [high != low for high, low in ROLLS] * 36 / 30
"""The chances of the roll that decides who starts (B1)."""
_POINTS = "{} {:+.3f} ({:+.3f} to {:+.3f})"


class Contestant(Protocol):
    def choose(self, position: Any, dice: Dice, stakes: Stakes, /) -> Play[Any]: ...

    def doubles(self, position: Any, stakes: Stakes) -> bool: ...

    def takes(self, position: Any, stakes: Stakes) -> bool: ...


Players = tuple[Contestant, Contestant]


class Pair(NamedTuple):
    """The first bot's averages over two games, or over two matches that count one point each."""

    wins: float
    points: float
    skill: float
    """Points less luck, which has the same expectation and far less noise."""


class Course(NamedTuple):
    """How one game went."""

    turns: int
    decided: int
    """Those played after either side's winning chance had first reached `DECIDED`."""
    dropped: bool
    starters_points: int
    """Won, or below 0 lost, by the side that started, whatever the cube."""


@dataclass(frozen=True)
class Standing:
    games: int
    wins: Estimate
    points: Estimate
    skill: Estimate

    @classmethod
    def of(cls, pairs: Sequence[Pair]) -> Self:
        return cls(2 * len(pairs), *map(Estimate.of, zip(*pairs, strict=True)))

    def lines(self, rules: Rules[Any], match_to: int | None = None, cube: bool = False) -> list[str]:
        points, skill = astuple(self.points), astuple(self.skill)
        lines = [f"{self.games:,} {'matches' if match_to else 'games'}", _shares("wins", astuple(self.wins))]
        if match_to or (rules.most_points == 1 and not cube):
            # Each is for one point, so points are wins.
            return [*lines, _shares("wins less luck", [(1 + equity) / 2 for equity in skill])]
        return [*lines, _POINTS.format("points per game", *points), _POINTS.format("points less luck", *skill)]


def course_lines(courses: Sequence[Course], rules: Rules[Any]) -> list[str]:
    turns, decided, dropped, points = zip(*courses, strict=True)
    won, lost = (fmean(sign * each > 0 for each in points) for sign in (1, -1))
    starter = f"the starter won {won:.1%} and lost {lost:.1%}"
    return [
        f"turns per game: median {median(turns):g}, mean {fmean(turns):.1f}, of which {fmean(decided):.1f} "
        f"({sum(decided) / sum(turns):.0%}) after {DECIDED:.0%}; {fmean(dropped):.0%} of {len(turns):,} games dropped",
        starter + f"; {fmean(abs(each) > 1 for each in points):.1%} were won double or more" * (rules.most_points > 1),
    ]


def _shares(name: str, shares: Sequence[float]) -> str:
    return "{} {:.1%} ({:.1%} to {:.1%})".format(name, *(min(max(share, 0), 1) for share in shares))


def contestant(variant: str, name: str) -> Bot:
    """A level, perhaps with a plain cube rule; or, where our own network plays, one of its rivals."""
    if name in map(str, LEVELS):
        return bots.bot(variant, int(name))
    if rule := _CUBE_RULE.fullmatch(name):
        return PlainCubeBot(bots.engine(variant), int(rule[1]), int(rule[2] or 101) / 100, int(rule[3] or 0) / 100)
    from gammonhall.bots.pinning.rivals import rival, rivals_of

    rules = bots.engine(variant).rules
    if found := rival(rules, name):
        return found
    others = ", ".join(["a level from 1 to 5", *["5:never", "5:70/25"] * rules.has_cube, *rivals_of(rules)])
    raise ValueError(f"{quoted(name)} is not a bot: give {others}, or an agent as file.py:name.")


class _Contest:
    """One game or match, played twice. Where the bots move alike, the second time costs no search."""

    def __init__(self, runner: Engine, players: Players, stakes: Stakes, seed: str) -> None:
        self._runner, self._rules, self._players, self._stakes, self._seed = runner, runner.rules, players, stakes, seed
        # Only the project's own bots are known to answer the same question alike.
        self._choose: list[Callable[..., Play[Any]]] = [
            cache(each.choose) if isinstance(each, Bot) else each.choose for each in players
        ]
        if isinstance(players[0], Bot) and isinstance(players[1], Bot) and players[0].moves_like(players[1]):
            self._choose[1] = self._choose[0]
        self._courses: list[Course] = []

    def play(self) -> tuple[Pair, list[Course]]:
        both = [self._match(first_starts) for first_starts in (True, False)]
        return Pair(*map(fmean, zip(*both, strict=True))), self._courses

    def _match(self, first_starts: bool) -> Pair:
        rules, stakes, luck, start, ours = self._rules, self._stakes, 0.0, None, ""
        for game in count():
            draw = random.Random(f"{self._seed} {game}" if game else self._seed).randrange
            mirrored = rules.mirrored(str(start)) if game % 2 else None
            opening = Opening(rules.parse(mirrored)) if mirrored else rules.opening(draw)
            start = opening.position
            starters = rules.team_of(rules.roller(start))
            ours = ours or (starters if first_starts else rules.other_team(starters))
            outcome, lucky = self._game(opening, draw, stakes, ours)
            luck += lucky
            if not stakes.match_to or (stakes := stakes.after(outcome)).winner:
                break
        points = (1 if stakes.match_to else outcome.points) * (1 if outcome.winner == ours else -1)
        return Pair(0.5 if outcome.winner is None else float(points > 0), points, points - luck)

    def _game(self, opening: Opening[Any], draw: Draw, stakes: Stakes, ours: str) -> tuple[Outcome, float]:
        rules, position, luck, turns, decided = self._rules, opening.position, 0.0, 0, 0
        while (outcome := rules.outcome(position)) is None:
            team = rules.team_of(rules.roller(position))
            nth = int(team != ours)
            if stakes.may_double(team, turns + 1) and self._players[nth].doubles(position, stakes):
                if not self._players[1 - nth].takes(position, stakes):
                    outcome = Outcome(team, 1, "drop")
                    break
                stakes = stakes.taken(rules.other_team(team))
            rolled = rules.plays_opening_roll and not turns
            dice = checked_dice(opening.rolls[-1] if rolled else (draw(6) + 1, draw(6) + 1))
            luck += self._luck(position, dice, stakes, team, _NO_DOUBLES if rolled else CHANCES) * (-1 if nth else 1)
            decided += decided > 0 or abs(self._runner.evaluate(position).win - 0.5) >= DECIDED - 0.5
            # Where every win is worth the same, a bot's play does not depend on the stakes, and is found only once.
            is_moot = rules.most_points == 1 and isinstance(self._players[nth], Bot)
            play = self._choose[nth](position, dice, None if is_moot else stakes)
            position, turns = play.result, turns + 1
        sign = 1 if outcome.winner == rules.team_of(rules.roller(opening.position)) else -1
        self._courses.append(Course(turns, decided, outcome.reason == "drop", sign * outcome.points))
        return stakes.multiplied(outcome), luck

    def _luck(self, position: Any, dice: Dice, stakes: Stakes, team: str, chances: Array) -> float:
        runner = self._runner
        values = Outlook(runner.worth(stakes, team), runner.outlook(position, 1), runner.cube_efficiency).values()
        return float(values[ROLLS.index(dice)] - values @ chances)


def stakes_of(rules: Rules[Any], match_to: int | None, cube: bool) -> Stakes:
    if cube and not rules.has_cube:
        raise ValueError(f"{rules.title} is not played with the cube.")
    return Stakes(match_to, dict.fromkeys(rules.teams, 0) if match_to else {}, Cube() if cube else None)


def play_contests(
    variant: str, players: Players, stakes: Stakes, pairs: int, seed: int, threads: int = 1
) -> Iterator[tuple[Pair, list[Course]]]:
    runner = bots.engine(variant)
    runner.prepare()
    pool = ThreadPoolExecutor(threads)
    try:
        yield from pool.map(lambda pair: _Contest(runner, players, stakes, f"{seed} {pair}").play(), range(pairs))
    finally:
        pool.shutdown(cancel_futures=True)


def play_pairs(
    variant: str, first: Contestant, second: Contestant, pairs: int, seed: int, threads: int = 1
) -> Iterator[Pair]:
    """Of plain games."""
    return (pair for pair, _ in play_contests(variant, (first, second), Stakes(), pairs, seed, threads))
