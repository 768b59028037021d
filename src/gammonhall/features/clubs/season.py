"""What a night adds to a season, and the season's table. Pure."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

from msgspec import Struct

from gammonhall.features.tournaments.model import Tournament
from gammonhall.features.tournaments.standings import standings
from gammonhall.features.tournaments.view import outline

POINTS = (10, 8, 6, 5, 4, 3, 2, 1)
"""By place. The last is also for everybody else who played."""


class Night(Struct):
    """What a club needs of one of its events, so that a season is read without its tournaments."""

    outline: dict[str, Any] = {}
    at: float = 0.0
    places: dict[str, int] = {}
    """Of those who have played so far. Both players of a pair have its place."""
    organisers: list[str] = []
    """The club's, as they were last given to the tournament."""

    @property
    def counts(self) -> bool:
        return self.outline["status"] == "finished" and bool(self.places)


@dataclass
class Line:
    player: str
    scores: list[int | None]
    """For each night. None if they did not play."""
    counted: list[int]
    """Which of the nights count."""
    points: int
    wins: int
    rank: int = 0

    @property
    def merit(self) -> tuple[int, int]:
        return self.points, self.wins


def night_of(tournament: Tournament, organisers: list[str]) -> Night:
    played: set[int] = set()
    for game in tournament.games:
        if game.result and game.result.how != "void":
            played.update(game.side(won=True) if game.result.how == "forfeit" else chain(*game.sides))
    places = {
        player: own.rank
        for own in standings(tournament)
        if own.entrant in played
        for player in tournament.entrants[own.entrant].players
    }
    at = tournament.rounds[0].began if tournament.rounds else tournament.options.starts_at or tournament.created
    return Night(outline(tournament), at, places, organisers)


def table(nights: Sequence[Night], best: int | None, left_out: Collection[str] = ()) -> list[Line]:
    """The best first: by points, then by nights won."""
    scores: dict[str, dict[int, int]] = defaultdict(dict)
    for number, night in enumerate(nights):
        for player, place in night.places.items():
            scores[player][number] = POINTS[min(place, len(POINTS)) - 1]
    lines = [_line(player, own, len(nights), best) for player, own in scores.items() if player not in left_out]
    lines.sort(key=lambda line: line.merit, reverse=True)
    for place, line in enumerate(lines):
        line.rank = lines[place - 1].rank if place and lines[place - 1].merit == line.merit else place + 1
    return lines


def _line(player: str, scores: dict[int, int], nights: int, best: int | None) -> Line:
    counted = sorted(sorted(scores, key=scores.__getitem__, reverse=True)[:best])
    wins = sum(score == POINTS[0] for score in scores.values())
    return Line(player, list(map(scores.get, range(nights))), counted, sum(scores[each] for each in counted), wins)
