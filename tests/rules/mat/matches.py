"""Seeded backgammon matches, and their text as different programs lay it out. Nothing here uses the site's writer."""

import random
import re
from collections import Counter
from dataclasses import dataclass
from functools import cache

from gammonhall.rules import Outcome, variant
from gammonhall.rules.dice import checked_dice
from gammonhall.rules.records.record import DROPPED, TAKEN, Record, RecordedTurn, after_cube
from gammonhall.rules.stakes import Cube, Stakes

RULES = variant("backgammon")
SIDES = ("white", "black")
NAMES = ("Zoë de la Tour", "Bo 2")


@cache
def seeded_match(length, seed, longest=120):
    """Each play hits or runs as it comes; some games are doubled, dropped or resigned."""
    chance, stakes, games = random.Random(seed), Stakes(length, dict.fromkeys(SIDES, 0), Cube()), []
    while not stakes.winner:
        games.append(_game(chance, stakes, chance.choice([9, longest, longest])))
        stakes = stakes.after(games[-1].result)
    return games


def _game(chance, stakes, longest):
    tags = {"White": NAMES[0], "Black": NAMES[1], "MatchTo": str(stakes.match_to), "Cube": "1"}
    tags |= {"Score": "{white}-{black}".format(**stakes.score)} | ({"Crawford": "1"} if stakes.crawford else {})
    start = position = RULES.parse(chance.choice(RULES.openings))
    turns = []
    while not (result := RULES.outcome(position)):
        seat, cube = RULES.roller(position), ()
        if len(turns) >= longest:
            result = Outcome(chance.choice(SIDES), 1, "resign")
            break
        if stakes.may_double(seat, len(turns) + 1) and stakes.value < 4 and chance.random() < 0.015:
            if (cube := chance.choice([TAKEN, DROPPED])) == DROPPED:
                return Record(RULES, start, tuple(turns), Outcome(seat, stakes.value, "drop"), tags, (), cube)
            stakes = after_cube(RULES, position, stakes, cube)
        dice = checked_dice(chance.choices(range(1, 7), k=2) if turns else chance.sample(range(1, 7), 2))
        turns.append(RecordedTurn(dice, chance.choice(RULES.legal_plays(position, dice)), (), cube))
        position = turns[-1].play.result
    return Record(RULES, start, tuple(turns), stakes.multiplied(result), tags)


def told(games):
    """All that a file must keep of its games."""
    return [
        (game.start, [(t.dice, t.play, t.cube) for t in game.turns], game.last_cube, game.result, game.stakes)
        for game in games
    ]


@dataclass(frozen=True)
class Layout:
    width: int = 28
    number: str = "{:3}) "
    colon: str = " : "
    words: bool = False
    """`Bar` and `Off`, repeated steps counted, and `Cannot Move`."""
    stars: bool = True
    lower_die_first: bool = False
    numbered_result: bool = False
    resigns: str = ""

    def text(self, games):
        lines = ['; [Site "Club"]', f'; [Player 1 "{NAMES[1]}"]', "", f"{games[0].tags['MatchTo']} point match"]
        for number, game in enumerate(games, 1):
            players = [
                f"{name}{self.colon}{points}" for name, points in zip(NAMES, game.stakes[0].score.values(), strict=True)
            ]
            lines += ["", f" Game {number}", f" {players[0]:{self.width + 3}} {players[1]}", *self._rows(game)]
        return "\n".join(lines) + "\n"

    def _rows(self, game):
        cells = [""] * game.start.side
        for position, stakes, turn in zip(game.positions, game.stakes, [*game.turns, None], strict=True):
            if cube := turn.cube if turn else game.last_cube:
                cells += [f" Doubles => {2 * stakes.value}", f" {cube[1].title()}s"]
            if turn:
                cells.append(self._turn(position, turn))
        winner = SIDES.index(game.result.winner)
        ending = " and the match" if game.stakes[0].after(game.result).winner else ""
        won = f" Wins {game.result.points} point{ending}"
        if self.resigns and game.result.reason == "resign":
            cells += [""] * (len(cells) % 2 == winner) + [self.resigns]
        if self.numbered_result:
            cells += [""] * (len(cells) % 2 != winner) + [won]
        cells += [""] * (len(cells) % 2 + 2 * self.numbered_result)
        for number, (left, right) in enumerate(zip(cells[::2], cells[1::2], strict=True), 1):
            yield f"{self.number.format(number)}{left:{self.width - 1}} {right}"
        if not self.numbered_result:
            yield " " * (5 + self.width * winner) + won

    def _turn(self, position, turn):
        steps, seat = [], RULES.roller(position)
        for step in turn.play.steps:
            after = RULES.step(position, seat, step.source, step.die).position
            steps.append(
                f"{step}{'*' * (self.stars and after.checkers[1 - after.side] != position.checkers[1 - after.side])}"
            )
            position = after
        if self.words:
            counted = Counter(step.rstrip("*") for step in steps)
            play = " ".join(f"{step}{'*' * (f'{step}*' in steps)}{f'({n})' * (n > 1)}" for step, n in counted.items())
            play = play.title() or "Cannot Move"
        else:
            play = re.sub("off", "0", " ".join(steps).replace("bar", "25"))
        return "{}{}: {}".format(*turn.dice[:: -1 if self.lower_die_first else 1], play)
