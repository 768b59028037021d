"""A game's record, and how it is written as `.gmn` text."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from gammonhall.rules.base import Rules
from gammonhall.rules.dice import Dice
from gammonhall.rules.model import Outcome, Play


@dataclass(frozen=True, slots=True)
class RecordedTurn:
    dice: Dice
    play: Play[Any]
    comments: tuple[str, ...] = ()
    """The comment lines that follow the turn."""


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

    @property
    def positions(self) -> list[Any]:
        """The start, then the position after each turn."""
        return [self.start, *(turn.play.result for turn in self.turns)]

    def __str__(self) -> str:
        tags = {"Variant": self.rules.name, "Start": str(self.start), **self.tags}
        if self.result:
            tags["Result"] = f"{self.result.winner or 'none'} {self.result.points} {self.result.reason}"
        lines = [f'[{name} "{_escaped(value)}"]' for name, value in tags.items()]
        lines += ["", *_comments(self.comments)]
        for number, (position, turn) in enumerate(zip(self.positions, self.turns, strict=False), 1):
            letter = self.rules.roller(position)[0].upper()
            lines += [f"{number}. {letter} {turn.dice[0]}{turn.dice[1]}: {turn.play}", *_comments(turn.comments)]
        return "\n".join(lines) + "\n"


def _comments(comments: tuple[str, ...]) -> list[str]:
    return [f"; {_one_line(comment)}" for comment in comments]


def _escaped(value: str) -> str:
    return _one_line(value).replace("\\", "\\\\").replace('"', '\\"')


def _one_line(text: str) -> str:
    return " ".join(text.splitlines())
