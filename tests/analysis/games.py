"""Whole games with checkable dice, played by a rule of the test's choosing."""

from gammonhall.rules import fair, variant
from gammonhall.rules.record import Record, RecordedTurn


def fair_game(name, contribution="c0ffee", choose=lambda position, dice, plays: plays[0], start=None):
    rules = variant(name)
    seeds = [fair.Seed("ab" * 32, contribution), fair.Seed("cd" * 32)]
    key = fair.game_key(seeds)
    first = position = rules.parse(start) if start else rules.opening(fair.opening_draw(key)).position
    turns = []
    while not rules.outcome(position):
        dice = fair.turn_dice(key, len(turns) + 1)
        turns.append(RecordedTurn(dice, choose(position, dice, rules.legal_plays(position, dice))))
        position = turns[-1].play.result
    tags = {
        "DiceHashes": " ".join(fair.commitment(seed.secret) for seed in seeds),
        "DiceContributions": f"{contribution} -",
        "DiceSecrets": " ".join(seed.secret for seed in seeds),
    }
    return Record(rules, first, tuple(turns), rules.outcome(position), tags | ({"SetUp": "1"} if start else {}))
