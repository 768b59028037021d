"""The slow part of starting a round, which a worker process does."""

from collections.abc import Collection
from functools import cache

from gammonhall import bots
from gammonhall.features.tournaments.model import Game, Tournament
from gammonhall.features.tournaments.pairing import next_games
from gammonhall.rules import variant


def draw_round(tournament: Tournament, blocks: Collection[tuple[str, str]]) -> list[Game]:
    rules = tournament.rules
    # A match evens its openings out by itself (M2).
    is_unequal = len(rules.openings) > 1 and not rules.rolls_to_start and not tournament.options.match_to
    return next_games(tournament, blocks, _edges(rules.name) if is_unequal and rules.has_engine else None)


@cache
def _edges(name: str) -> dict[str, float]:
    rules, edges = variant(name), {}
    for opening in rules.openings:
        position = rules.parse(opening)
        edge = bots.engine(name).evaluate(position, depth=0).win - 0.5
        edges[opening] = round(edge if rules.team_of(rules.roller(position)) == next(iter(rules.teams)) else -edge, 3)
    return edges
