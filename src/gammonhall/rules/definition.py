"""What a game must say about itself. `Rules` derives the rest from it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import Generic

from gammonhall.i18n.words import say
from gammonhall.rules.dice import Dice
from gammonhall.rules.model import Board, Example, Landing, Outcome, P, Refusal
from gammonhall.rules.notations import Notation


def second_seat(seat: str) -> str:
    """The partner who shares this seat's checkers in consulting doubles (M8)."""
    return f"{seat}-2"


class Definition(ABC, Generic[P]):
    name: str
    title: str
    short_title: str
    """What tells it from the others of its family, where room is short."""
    family: str
    """Games that differ in a rule or two share their folders, static/games/FAMILY and templates/games/FAMILY."""
    who_plays: str
    """Who plays whom, in a few words."""
    summary: str
    leads = True
    """Whether the front page gives it a card with a picture, and not a line below those."""
    version = 1
    """Stored with every game, so that a later change to a rule cannot alter an old one."""

    teams: Mapping[str, tuple[str, ...]]
    """Each team's seats."""
    titles: Mapping[str, str]
    """What players call each seat and team."""
    board: Board
    openings: Sequence[str]
    """The positions that a game can start from, equally likely."""
    rolls_to_start = False
    """Whether each team rolls one die, and the higher one's opening is played."""
    plays_opening_roll = False
    """Whether those two dice are then the first roll, and are not rolled afresh."""
    example: Example
    notations: Sequence[Notation[P]] = ()
    """Those of other programs, which the analysis board takes and gives."""
    most_points = 1
    """What one game can be worth."""
    may_offer_less = False
    """Whether a team may offer to resign for fewer points than `forfeit_points`."""

    has_engine = False
    """Whether bots/registry.py has one. Without it there are no bots, hints or reviews."""
    engine_package: str | None = None
    """What the engine needs that cannot be installed on every host."""
    has_lesson = False
    has_cube = False
    cube_is_usual = False
    """Whether its players expect the cube, so that the one-click game has it and the forms propose it."""

    must_play_larger_die = False
    dice_rule: str
    """The rule that says how the dice move checkers, as a sentence that ends with its number."""
    all_dice_rule: str
    """The number of the rule that as many dice as possible be played."""

    @cached_property
    def seats(self) -> tuple[str, ...]:
        return tuple(seat for seats in self.teams.values() for seat in seats)

    @property
    def has_doubles(self) -> bool:
        return len(self.seats) == 2

    @cached_property
    def _team_by_seat(self) -> dict[str, str]:
        return {seat: team for team, seats in self.teams.items() for own in seats for seat in (own, second_seat(own))}

    def team_of(self, seat: str) -> str:
        return self._team_by_seat[seat]

    def other_team(self, team: str) -> str:
        return next(other for other in self.teams if other != team)

    def why_no_engine(self) -> str:
        if self.engine_package is None:
            return say("{game} has no bots, hints or reviews.", game=self.title)
        return say(
            "{game} has no bots, hints or reviews on this host, where {package} is not installed.",
            game=self.title,
            package=self.engine_package,
        )

    @abstractmethod
    def parse(self, text: str) -> P:
        """Read a position, refusing one that cannot exist."""

    @abstractmethod
    def outcome(self, position: P) -> Outcome | None:
        """How the game ended on the board, or None while it goes on."""

    @abstractmethod
    def forfeit_points(self, position: P, loser: str) -> int:
        """What it costs a team to resign or run out of time here."""

    def why_points(self, position: P, outcome: Outcome) -> str | None:
        """Why a game that ended like this, on the board or by a forfeit, is worth more than one point."""
        return None

    @abstractmethod
    def roller(self, position: P) -> str:
        """The seat whose roll it is."""

    def mover(self, position: P) -> str:
        """The seat whose checkers move."""
        return self.roller(position)

    @abstractmethod
    def pips(self, position: P) -> dict[str, int]:
        """How far each seat's checkers have still to go."""

    def notice(self, position: P) -> str | None:
        """An explanation that players need for this position, if it is an odd one."""
        return None

    def mirrored(self, opening: str) -> str | None:
        """The opening with the teams' places exchanged, where openings are not equal (M2)."""
        return None

    def is_race(self, position: P) -> bool:
        """Whether the teams have passed each other for good."""
        return False

    def is_foregone(self, position: P) -> bool:
        """Whether no roll and no choice can change the result any more."""
        return False

    @abstractmethod
    def moves(self, dice: Dice) -> tuple[int, ...]:
        """The numbers that a roll gives to play, the highest first."""

    @abstractmethod
    def sources(self, position: P, seat: str) -> Iterable[str]:
        """The places where the seat has checkers still in play, the farthest from home first."""

    def is_source(self, position: P, seat: str, place: str) -> bool:
        return place in self.sources(position, seat)

    @abstractmethod
    def step(self, position: P, seat: str, source: str, die: int) -> Landing[P] | Refusal:
        """Move the seat's checker from one of its sources by one die."""

    def can_move(self, position: P, seat: str, dice: Sequence[int]) -> bool:
        """Whether the seat has a step with any of these numbers."""
        tries = (self.step(position, seat, source, die) for source in self.sources(position, seat) for die in dice)
        return any(isinstance(tried, Landing) for tried in tries)

    @abstractmethod
    def end_turn(self, position: P) -> P:
        """Pass the dice on."""

    @abstractmethod
    def places(self, word: str) -> tuple[str, ...]:
        """The places that a typed word, in lower case, can stand for; none if it is not a place."""

    @abstractmethod
    def course(self, seat: str) -> Sequence[str]:
        """Every place that the seat's checkers can be on, in order, by the names that its own plays use."""

    @abstractmethod
    def distance(self, seat: str, source: str, target: str) -> int:
        """Pips from one place to another; negative if that is backwards for the seat."""
