"""Files of games in any format: a `.gmn` record, or a match as other programs keep it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any, NamedTuple

from gammonhall.i18n.words import say
from gammonhall.rules import FORMATS, Rules
from gammonhall.rules.errors import NotationError, quoted
from gammonhall.rules.records.lines import decoded
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.records.record import Record

OWN = "gmn"
UNFINISHED = {"winner": None, "points": 0, "reason": None}

_OWN_TAG = re.compile(r"\[\s*+variant\b", re.IGNORECASE)


class GameFile(NamedTuple):
    format: str
    games: Sequence[Record]

    @property
    def score(self) -> list[int]:
        """Each team's after the last game. A file may begin in the middle of a match."""
        first = self.games[0]
        results = [game.result for game in self.games if game.result]
        return [
            first.stakes[0].score.get(team, 0) + sum(result.points for result in results if result.winner == team)
            for team in first.rules.teams
        ]

    def summary(self, details: Sequence[Mapping[str, Any]]) -> dict[str, Any]:
        """The match as data, with these keys for each game besides its result. An unfinished game has no winner."""
        results = (asdict(game.result) if game.result else UNFINISHED for game in self.games)
        return {
            "variant": self.games[0].rules.name,
            "match_to": self.games[0].stakes[0].match_to,
            "score": self.score,
            "games": [{**result, **own} for result, own in zip(results, details, strict=True)],
        }

    def __str__(self) -> str:
        return str(self.games[0]) if self.format == OWN else FORMATS[self.format].write(self.games)


def read_games(data: bytes | str) -> GameFile:
    """The format is told by the text, since names such as `.txt` say nothing."""
    text = decoded(data)
    for name, kind in FORMATS.items():
        if kind.recognises(text) and not _OWN_TAG.search(text):
            return GameFile(name, kind.read(text))
    return GameFile(OWN, [read_record(text)])


def other_formats(rules: Rules[Any]) -> list[str]:
    return [name for name, kind in FORMATS.items() if kind.rules is rules]


def check_format(rules: Rules[Any], name: str) -> None:
    if name not in (formats := [OWN, *other_formats(rules)]):
        raise NotationError(
            say(
                "{game} has no file format {name}; choose {choices}.",
                game=rules.title,
                name=quoted(name),
                choices=", ".join(formats),
            )
        )
