"""Who sits at a game: its own seats, or in consulting doubles (M8) two seats for each of them, which take turns."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any

from gammonhall.i18n.words import say
from gammonhall.rules.base import Rules
from gammonhall.rules.definition import second_seat
from gammonhall.rules.errors import RulesError


class Lineup:
    """The rules know only whose checkers move. Which seat moves them is this, and depends on the turn's number."""

    def __init__(self, rules: Rules[Any], doubles: bool) -> None:
        self.rules, self.doubles = rules, doubles
        self.name = f"{rules.name}-doubles" if doubles else rules.name
        """Each has its own ratings."""
        self.title = say("{game} doubles", game=rules.title) if doubles else rules.title
        self.teams: Mapping[str, tuple[str, ...]] = {
            team: (*seats, *map(second_seat, seats)) if doubles else seats for team, seats in rules.teams.items()
        }
        self.seats = tuple(seat for seats in self.teams.values() for seat in seats)

    def seat(self, own: str, turn: int) -> str:
        """The seat that acts for one of the game's own at a turn counted from 1, passed turns too."""
        return second_seat(own) if self.doubles and (turn - 1) % 4 > 1 else own

    def roller(self, position: Any, turn: int) -> str:
        return self.seat(self.rules.roller(position), turn)

    def mover(self, position: Any, turn: int) -> str:
        return self.seat(self.rules.mover(position), turn)

    def decider(self, position: Any, turn: int, choice: str) -> str:
        """The seat that rolls or doubles before this turn, or that takes or drops (M6)."""
        if choice in ("take", "drop", "beaver"):
            return self.mover(self.rules.end_turn(position), turn + 1)
        return self.mover(position, turn)


@cache
def lineup_of(rules: Rules[Any], doubles: bool, /) -> Lineup:
    if doubles and not rules.has_doubles:
        raise RulesError(say("Only a game for two can be played as doubles, and {game} is not.", game=rules.title))
    return Lineup(rules, doubles)


def lineups(games: Iterable[Rules[Any]]) -> dict[str, Lineup]:
    """Every way to play these games, by name."""
    found = (lineup_of(rules, doubles) for rules in games for doubles in (False, True)[: 1 + rules.has_doubles])
    return {lineup.name: lineup for lineup in found}
