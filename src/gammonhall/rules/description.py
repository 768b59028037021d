"""A game as plain data, so that a page can seat, draw and name it without asking which it is."""

from collections.abc import Mapping, Sequence
from itertools import combinations_with_replacement
from typing import Any

from typing_extensions import TypedDict

from gammonhall.rules.base import Rules
from gammonhall.rules.dice import FACES
from gammonhall.rules.model import Board, Example


class Description(TypedDict):
    """`Definition` explains the fields that it has too."""

    name: str
    title: str
    family: str
    teams: Mapping[str, Sequence[str]]
    titles: Mapping[str, str]
    board: Board
    courses: dict[str, dict[str, int]]
    """For each team, its places by the names that its plays use, and the pips from each to the end."""
    moves: dict[str, str]
    """The numbers that each roll gives to play, where they are not simply its two dice: {"33": "3333"}."""
    openings: Sequence[str]
    rolls_to_start: bool
    plays_opening_roll: bool
    example: Example
    most_points: int
    may_offer_less: bool
    has_engine: bool
    has_lesson: bool
    has_cube: bool
    cube_is_usual: bool


def describe(rules: Rules[Any]) -> Description:
    rolls = ((high, low) for low, high in combinations_with_replacement(FACES, 2))
    return {
        "name": rules.name,
        "title": rules.title,
        "family": rules.family,
        "teams": rules.teams,
        "titles": rules.titles,
        "board": rules.board,
        "courses": {team: _course(rules, seats[0]) for team, seats in rules.teams.items()},
        "moves": {_digits(dice): _digits(rules.moves(dice)) for dice in rolls if rules.moves(dice) != dice},
        "openings": rules.openings,
        "rolls_to_start": rules.rolls_to_start,
        "plays_opening_roll": rules.plays_opening_roll,
        "example": rules.example,
        "most_points": rules.most_points,
        "may_offer_less": rules.may_offer_less,
        "has_engine": rules.has_engine,
        "has_lesson": rules.has_lesson,
        "has_cube": rules.has_cube,
        "cube_is_usual": rules.cube_is_usual,
    }


def _course(rules: Rules[Any], seat: str) -> dict[str, int]:
    course = rules.course(seat)
    return {place: rules.distance(seat, place, course[-1]) for place in course}


def _digits(numbers: Sequence[int]) -> str:
    return "".join(map(str, numbers))
