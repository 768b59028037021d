"""The CPU time of pairing the largest tournament: `python -m gammonhall.devtools.bench.pairing`."""

import random
import time

from gammonhall.features.tournaments import rounds
from gammonhall.features.tournaments.model import MAX_ENTRANTS, Entrant, Options, Result, Tournament
from gammonhall.features.tournaments.pairing import next_games
from gammonhall.rules import VARIANTS

TARGET = 2.0


def slowest_round(options: Options) -> float:
    tournament, rng = Tournament(id="bench", options=options, organisers=[], created=0, changed=0), random.Random(0)
    size = tournament.team_size if tournament.in_pairs else 1
    tournament.entrants = [Entrant(players=[f"{n} {half}" for half in range(size)]) for n in range(MAX_ENTRANTS)]
    slowest = 0.0
    while not tournament.finished:
        began = time.process_time()
        games = next_games(tournament)
        slowest = max(slowest, time.process_time() - began)
        rounds.begin(tournament, games, 0)
        for game in tournament.rounds[-1].tables:
            rounds.record(tournament, game, Result(winner=0 if rng.random() < 0.5 else 1), 0)
    return slowest


if __name__ == "__main__":
    with_partners = max(VARIANTS.values(), key=lambda rules: len(rules.seats)).name
    for format_ in ("mixer", "swiss", "knockout"):
        seconds = slowest_round(Options(name="Bench", variant=with_partners, format=format_))
        print(f"{format_:9} {seconds:5.2f} s ({'met' if seconds < TARGET else 'missed'})")
