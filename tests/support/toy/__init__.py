"""A game that the product has never heard of: three seats, two against one, each racing one checker to ten."""

from typing import NamedTuple

from gammonhall.rules import NotationError, Outcome, Rules
from gammonhall.rules.model import Board, Example, Landing, Refusal

SEATS = ("ant", "fox", "bee")
GOAL = 10


class Race(NamedTuple):
    at: tuple[int, ...]
    side: int

    def __str__(self):
        return f"{'/'.join(map(str, self.at))} {self.side}"


class Toy(Rules):
    name = family = "toy"
    title = short_title = "The toy race"
    who_plays = "Two against one"
    summary = "The first checker to reach ten wins."
    board = Board(GOAL, checkers=1, shared=False)
    openings = ("0/0/0 0", "0/0/0 1", "0/0/0 2")
    example = Example("2/5/3 0", (4, 3), "2/5")
    most_points = 3
    dice_rule = "The lower die moves the checker (R1)."
    all_dice_rule = "R1"

    def __init__(self):
        self.teams = {"insects": ("ant", "bee"), "foxes": ("fox",)}
        self.titles = {name: name.title() for name in (*SEATS, *self.teams)}

    def parse(self, text):
        try:
            at, side = text.split()
            return Race(tuple(map(int, at.split("/"))), int(side))
        except ValueError:
            raise NotationError("That is not a position of the toy race.") from None

    def outcome(self, position):
        return Outcome(self.team_of(SEATS[position.at.index(GOAL)]), 1) if GOAL in position.at else None

    def forfeit_points(self, position, loser):
        return 3

    def roller(self, position):
        return SEATS[position.side]

    def pips(self, position):
        return {seat: GOAL - at for seat, at in zip(SEATS, position.at, strict=True)}

    def moves(self, dice):
        return (min(dice),)

    def sources(self, position, seat):
        return [str(position.at[SEATS.index(seat)])]

    def step(self, position, seat, source, die):
        target = int(source) + die
        if target > GOAL:
            return Refusal(str(GOAL), "The goal needs the exact count (R2).", "the goal needs the exact count (R2)")
        at = tuple(target if SEATS[index] == seat else place for index, place in enumerate(position.at))
        return Landing(str(target), Race(at, position.side))

    def end_turn(self, position):
        return Race(position.at, (position.side + 1) % 3)

    def places(self, word):
        return (word,) if word in map(str, range(GOAL + 1)) else ()

    def course(self, seat):
        return [*map(str, range(GOAL + 1))]

    def distance(self, seat, source, target):
        return int(target) - int(source)
