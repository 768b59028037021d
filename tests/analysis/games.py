"""Whole games with checkable dice, and their analysis through the API."""

from gammonhall.rules import fair, variant
from gammonhall.rules.records.record import Record, RecordedTurn
from tests.support.client import eventually, succeeded

ENGINE_PATIENCE = 240
"""The engine yields to everything else on the machine, and may have to be compiled first."""

ENDGAME = "3,8,9/2,4/5,22,23/20,24 SPBG"
DOUBLED = """[Variant "team-gammon"]
[Start "6x4/-/19x5/- SPBG"]
1. S 65: 6/off 6/1
2. P double
2. S take
2. P 65: 19/off 19/24
3. B 64: 6/off 6/2
4. G 21: 19/21 24/off
5. S double
5. P drop
"""


def fair_game(name, contribution="c0ffee", choose=lambda position, dice, plays: plays[0], start=None):
    rules = variant(name)
    seeds = [fair.Seed("ab" * 32, contribution), fair.Seed("cd" * 32)]
    key = fair.game_key(seeds)
    opening = rules.opening(fair.opening_draw(key))
    first = position = rules.parse(start) if start else opening.position
    turns = []
    while not rules.outcome(position):
        dice = fair.turn_dice(key, len(turns) + 1)
        if rules.plays_opening_roll and not (turns or start):
            dice = tuple(sorted(opening.rolls[-1], reverse=True))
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


def resigned_match(site):
    """The two tables of a Tourne-Case match to 3, in each of which White resigns after two turns."""
    players = {"white": site.guest("Ada"), "black": site.guest("Bo")}
    tables = [players["white"].open("tourne-case", "me open", match_to=3)["id"]]
    view = players["black"].do(tables[0], "join", seat="black")
    while True:
        for _ in range(2):
            view = players[view["to_move"]].play(tables[-1])
        if players["white"].do(tables[-1], "resign")["series"]["match_over"]:
            return tables
        tables.append([player.do(tables[-1], "rematch") for player in players.values()][-1]["next"])
        view = players["white"].view(tables[-1])
