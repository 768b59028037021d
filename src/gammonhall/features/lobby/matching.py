"""Which waiting players make a table, and who sits with whom. Pure: seeks in, seatings out."""

import random
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import combinations, permutations

from gammonhall.features.lobby.queries import Seek
from gammonhall.features.ratings.service import strength

BOTS_OFFERED_AFTER = 15.0
OTHERS_ANSWER_WITHIN = 8.0
"""Once somebody has accepted bots, the others who are waiting have this long to come along."""
NEAREST = 8

Party = tuple[Seek, ...]
"""One player, or two who chose each other."""
Seating = dict[str, Seek | None]
"""None is a bot."""
Teams = Mapping[str, Sequence[str]]
Blocks = Collection[tuple[str, str]]


def parties(seeks: Sequence[Seek]) -> list[Party]:
    """Those who are ready, from seeks on the same terms, the longest waiting first."""
    by_player = {seek.player_id: seek for seek in seeks}
    ready: list[Party] = []
    for seek in seeks:
        partner = by_player.get(seek.partner_id or "")
        if seek.partner_id is None:
            ready.append((seek,))
        elif partner and partner.partner_id == seek.player_id and seek.player_id < partner.player_id:
            ready.append((seek, partner))
    return sorted(ready, key=waiting_since)


def waiting_since(party: Party) -> float:
    return max(seek.created for seek in party)


def tables(waiting: Sequence[Party], teams: Teams, blocks: Blocks, now: float) -> Iterator[Seating]:
    """Full tables first; then one for those who have accepted bots."""
    seats = sum(map(len, teams.values()))
    left = list(waiting)
    for party in waiting:
        if party in left and (group := _group(party, left, blocks, [seats])):
            left = [other for other in left if other not in group]
            yield _balanced(group, teams)
    accepted = {party: min(times) for party in left if (times := [s.bots_accepted for s in party if s.bots_accepted])}
    willing = list(accepted)
    for party, since in accepted.items():
        if party in willing and (len(accepted) == len(left) or now - since >= OTHERS_ANSWER_WITHIN):
            group = _group(party, willing, blocks, range(seats, 0, -1)) or (party,)
            willing = [other for other in willing if other not in group]
            yield _balanced(group, teams)


def missing(party: Party, waiting: Sequence[Party], blocks: Blocks, seats: int) -> int:
    """How many more the party needs. Where there are blocks, not all who wait can sit with it."""
    group = _group(party, waiting, blocks, range(seats, 0, -1)) or (party,)
    return seats - sum(map(len, group))


def _group(party: Party, others: Sequence[Party], blocks: Blocks, sizes: Sequence[int]) -> tuple[Party, ...] | None:
    """The party and those nearest to it in strength, of the first size that can be made."""
    candidates = [other for other in others if other != party and _get_on((party, other), blocks)]
    nearest = sorted(candidates, key=lambda other: abs(_mean(other) - _mean(party)))[:NEAREST]
    for size in sizes:
        groups = [
            (party, *rest)
            for count in range(size)
            for rest in combinations(nearest, count)
            if len(party) + sum(map(len, rest)) == size and _get_on(rest, blocks)
        ]
        if groups:
            return min(groups, key=lambda group: max(map(_mean, group)) - min(map(_mean, group)))
    return None


def _get_on(group: Sequence[Party], blocks: Blocks) -> bool:
    players = [seek.player_id for party in group for seek in party]
    return not any(pair in blocks for pair in permutations(players, 2))


def _mean(party: Party) -> float:
    return sum(seek.strength for seek in party) / len(party)


def _balanced(group: Sequence[Party], teams: Teams) -> Seating:
    """Pairs stay together; then people are spread over the teams, and then the teams' strengths made most even."""
    team_of = {seat: team for team, seats in teams.items() for seat in seats}
    people: list[Seek | None] = [seek for party in group for seek in party]
    seatings = [
        dict(zip(team_of, order, strict=True)) for order in permutations(people + [None] * (len(team_of) - len(people)))
    ]
    random.shuffle(seatings)

    def unevenness(seating: Seating) -> tuple[int, int, float]:
        split = sum(len({team_of[seat] for seat, seek in seating.items() if seek in party}) > 1 for party in group)
        sides = [[seating[seat] for seat in seats] for seats in teams.values()]
        counts = [sum(seek is not None for seek in side) for side in sides]
        strengths = [sum(seek.strength if seek else strength(None) for seek in side) for side in sides]
        return split, max(counts) - min(counts), max(strengths) - min(strengths)

    return min(seatings, key=unevenness)
