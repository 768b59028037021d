"""A game's record, and how it is written as `.gmn` text."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gammonhall.rules.base import Rules
from gammonhall.rules.dice import Dice
from gammonhall.rules.lineup import Lineup, lineup_of
from gammonhall.rules.model import Outcome, Play
from gammonhall.rules.stakes import MAX_MATCH, Cube, Stakes

TAKEN = ("double", "take")
DROPPED = ("double", "drop")
RACCOON = (*TAKEN, "beaver", "raccoon")
"""In money play from other programs, the taker may double again at once and keep the cube, and then the doubler."""

_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,4}(?![0-9])")


@dataclass(frozen=True, slots=True)
class RecordedTurn:
    dice: Dice
    play: Play[Any]
    comments: tuple[str, ...] = ()
    """The comment lines that follow the turn."""
    cube: tuple[str, ...] = ()
    """`TAKEN`, or more of `RACCOON`, if a double came before the roll."""


@dataclass(frozen=True, slots=True)
class Record:
    rules: Rules[Any]
    start: Any
    turns: tuple[RecordedTurn, ...] = ()
    result: Outcome | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    """Every tag but Variant, Start and Result."""
    comments: tuple[str, ...] = ()
    """The comment lines before the first turn."""
    last_cube: tuple[str, ...] = ()
    """After the last turn: `DROPPED`; or `TAKEN` or a lone double, where the record or the game stops there."""

    @property
    def lineup(self) -> Lineup:
        return lineup_of(self.rules, self.rules.has_doubles and self.tags.get("Doubles") == "1")

    @property
    def positions(self) -> list[Any]:
        """The start, then the position after each turn."""
        return [self.start, *(turn.play.result for turn in self.turns)]

    @property
    def stakes(self) -> list[Stakes]:
        """With each of the `positions`, before any double there."""
        found = [first_stakes(self.rules, self.tags)]
        for position, turn in zip(self.positions, self.turns, strict=False):
            found.append(after_cube(self.rules, position, found[-1], turn.cube))
        return found

    def could_double(self, turn: int) -> bool:
        """Whether the side on roll had the choice, at a turn counted from 1 and up to one after the last."""
        position, rules = self.positions[turn - 1], self.rules
        if rules.outcome(position) or (self._played_out(turn) and not self._cube_at(turn)):
            return False
        return self.stakes[turn - 1].may_double(rules.team_of(rules.mover(position)), turn)

    def automatic(self, turn: int) -> bool:
        """Whether it was played out (M7) or played for its player, and so counts for nobody's error rate."""
        return self._played_out(turn) or turn in _numbers(self.tags, "AutoPlayed")

    def _played_out(self, turn: int) -> bool:
        return any(first <= turn for first in _numbers(self.tags, "PlayedOut"))

    def _cube_at(self, turn: int) -> tuple[str, ...]:
        return self.turns[turn - 1].cube if turn <= len(self.turns) else self.last_cube

    def __str__(self) -> str:
        tags = {"Variant": self.rules.name, "Start": str(self.start), **self.tags}
        if self.result:
            tags["Result"] = f"{self.result.winner or 'none'} {self.result.points} {self.result.reason}"
        lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
        lines += ["", *_comments(self.comments)]
        for number, (position, turn) in enumerate(zip(self.positions, self.turns, strict=False), 1):
            letter = self.rules.roller(position)[0].upper()
            lines += self._cube_lines(number, position)
            lines += [f"{number}. {letter} {turn.dice[0]}{turn.dice[1]}: {turn.play}", *_comments(turn.comments)]
        lines += self._cube_lines(len(self.turns) + 1, self.positions[-1])
        return "\n".join(lines) + "\n"

    def _cube_lines(self, turn: int, position: Any) -> list[str]:
        words = self._cube_at(turn)
        return [f"{turn}. {decider(self.rules, position, word)[0].upper()} {word}" for word in words]


def first_stakes(rules: Rules[Any], tags: Mapping[str, str]) -> Stakes:
    """Without a score that fits it, the game is read as one for points."""
    cube = Cube() if rules.has_cube and tags.get("Cube") == "1" else None
    length, score = _numbers(tags, "MatchTo"), _numbers(tags, "Score")
    if len(length) != 1 or len(score) != len(rules.teams) or not max(score) < length[0] <= MAX_MATCH:
        return Stakes(cube=cube)
    return Stakes(length[0], dict(zip(rules.teams, score, strict=True)), cube, tags.get("Crawford") == "1")


def decider(rules: Rules[Any], position: Any, word: str) -> str:
    """The seat that doubles in this position, or that answers (M6)."""
    return rules.mover(position if word in ("double", "raccoon") else rules.end_turn(position))


def after_cube(rules: Rules[Any], position: Any, stakes: Stakes, words: tuple[str, ...]) -> Stakes:
    for word in words[1:]:
        if word != "drop":
            stakes = stakes.taken(rules.team_of(decider(rules, position, "take")))
    return stakes


def _numbers(tags: Mapping[str, str], name: str) -> list[int]:
    return [int(number) for number in _NUMBER.findall(tags.get(name, ""))]


def _comments(comments: tuple[str, ...]) -> list[str]:
    return [f"; {_one_line(comment)}" for comment in comments]


def _escaped(value: str) -> str:
    return _one_line(value).replace("\\", "\\\\").replace('"', '\\"')


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())
