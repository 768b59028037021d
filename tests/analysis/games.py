"""Whole games with checkable dice, and their analysis through the API."""

from gammonhall.rules import fair, variant
from gammonhall.rules.records.record import Record, RecordedTurn
from tests.support.client import eventually, succeeded

ENGINE_PATIENCE = 240
"""The engine yields to everything else on the machine, and may have to be compiled first."""

ENDGAME = "3,8,9/2,4/5,22,23/20,24 SPBG"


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


def analysed(client, review_id):
    """Asks for the game's analysis, and gives it once it is done."""
    succeeded(client.post(f"/api/reviews/{review_id}/analysis"))
    return finished_analysis(client, review_id)


def finished_analysis(client, review_id):
    def done():
        found = succeeded(client.get(f"/api/reviews/{review_id}/analysis"))
        return found["status"] in ("done", "failed") and found

    return eventually(done, "the analysis", ENGINE_PATIENCE)


def uploaded(client, record):
    return succeeded(client.request("POST", "/api/reviews", content=str(record).encode()))["id"]
