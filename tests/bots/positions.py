"""Seeded positions of every kind in the games with pins, to compare the engine with the readable rules on."""

import json
import random
from functools import cache
from pathlib import Path

import gammonhall
from gammonhall.rules.gammon import position as two_sides
from gammonhall.rules.team_gammon.position import CIRCLES, STARTS, Position

TEAM = gammonhall.variant("team-gammon")
OPENING = TEAM.parse("24x8/18x8/1x8/7x8 SPBG")
MIDDLE_GAME = TEAM.parse("9,13x2,20,24x4/4x2,8x2,12,18x3/1x3,6x2,11x2,12p/7x3,14x2,15,19x2 SPBG")


def cases(name, variant="team-gammon"):
    lines = (Path(__file__).parents[1] / "cases" / f"{name}.jsonl").read_text().splitlines()
    return [case for case in map(json.loads, lines) if case["variant"] == variant]


def throw(dice):
    return dice.randint(1, 6), dice.randint(1, 6)


def random_game(rules, seed):
    dice = random.Random(seed)
    position = rules.opening(dice.randrange).position
    while not rules.outcome(position):
        yield position
        position = dice.choice(rules.legal_plays(position, throw(dice))).result


def set_up(dice):
    """Crowded, with pins, finished seats, checkers behind their start and checkers about to come off."""
    checkers, pins = [[], [], [], []], set()
    room = [dice.choice([0, 1, 2, 3, 8]) for _ in range(4)]
    reach = [dice.choice([1, 6, 7, 24]) for _ in range(4)]
    for point in dice.sample(range(1, 25), 24):
        team = dice.choice([0, 2])
        for seat in (team, team + 1):
            if (point if seat < 2 else 25 - point) <= reach[seat]:
                checkers[seat] += [point] * min(dice.choice([0, 1, 1, 2, 8]), room[seat] - len(checkers[seat]))
        victim = 2 - team + dice.randrange(2)
        held = point in checkers[team] + checkers[team + 1]
        if held and point != STARTS[victim] and len(checkers[victim]) < 8 and dice.random() < 0.3:
            checkers[victim].append(point)
            room[victim] = max(room[victim], len(checkers[victim]))
            pins.add((victim, point))
    return Position(tuple(tuple(sorted(seat)) for seat in checkers), frozenset(pins), dice.choice(CIRCLES))


def plakoto_set_up(dice):
    """With pinned mothers, pins in the way of bearing off, and tall stacks."""
    checkers, pins = [[], []], set()
    room, reach = ([dice.choice(choices) for _ in range(2)] for choices in ([0, 2, 4, 15, 15], [1, 6, 7, 24]))
    for point in dice.sample(range(1, 25), 24):
        side = dice.randrange(2)
        if point > reach[side] or 25 - point in checkers[1 - side] or point in checkers[side]:
            continue
        checkers[side] += [point] * min(dice.choice([0, 1, 1, 2, 15]), room[side] - len(checkers[side]))
        if point in checkers[side] and len(checkers[1 - side]) < 15 and dice.random() < 0.3:
            checkers[1 - side].append(25 - point)
            room[1 - side] = max(room[1 - side], len(checkers[1 - side]))
            pins.add((1 - side, 25 - point))
    return two_sides.Position(tuple(tuple(sorted(side)) for side in checkers), dice.randrange(2), frozenset(pins))


@cache
def varied_positions(variant="team-gammon"):
    rules, dice = gammonhall.variant(variant), random.Random(1)
    make, count, games = (set_up, 400, 3) if rules is TEAM else (plakoto_set_up, 200, 1)
    files = ("worked", "random", "outcomes", "classics", "classics-outcomes")
    set_ups = [rules.parse(str(position)) for position in (make(dice) for _ in range(count)) if any(position.checkers)]
    played = [position for seed in range(games) for position in random_game(rules, seed)]
    return played + set_ups + [rules.parse(case["position"]) for name in files for case in cases(name, variant)]


def unfinished_positions(variant="team-gammon"):
    return [position for position in varied_positions(variant) if not gammonhall.variant(variant).outcome(position)]
