"""Who meets whom in the next round. A pure function of the tournament, its players' blocks and the openings' worth."""

import random
from collections import Counter
from collections.abc import Collection, Mapping
from itertools import product

from gammonhall.features.tournaments.matching import NEVER, REPEAT, cheapest_pairs
from gammonhall.features.tournaments.model import Game, Result, Tournament
from gammonhall.features.tournaments.standings import standings

Side = list[int]
Meeting = tuple[Side, Side | None]
"""None is a bye. A side that is short of players is filled with bots."""


def next_games(
    tournament: Tournament, blocks: Collection[tuple[str, str]] = (), edges: Mapping[str, float] | None = None
) -> list[Game]:
    """`edges` has by how much each opening favours the first team. Without it the tables draw their own."""
    past = _Past(tournament, blocks)
    rng = random.Random(f"{tournament.id} {len(tournament.rounds)}")
    if tournament.options.format == "knockout":
        meetings = [(each, consolation) for consolation in (False, True) for each in _bracket(tournament, consolation)]
    elif tournament.options.format == "mixer" and tournament.team_size > 1:
        meetings = [(each, False) for each in _new_partners(tournament, past)]
    else:
        meetings = [(each, False) for each in _new_opponents(tournament, past)]
    games = []
    for (one, other), consolation in meetings:
        if other is None:
            games.append(_bye(one, consolation))
            continue
        game = _game(tournament, [one, other], past, edges or {}, rng)
        game.consolation = consolation
        if game.real_board and None in game.seats.values():
            # Nobody can sit at a real board with a bot.
            games += [_bye([number], consolation) for number in (*one, *other)]
        else:
            games.append(game)
    return games


class _Past:
    """What each entrant has had so far. Pairs of entrants are counted both ways round."""

    def __init__(self, tournament: Tournament, blocks: Collection[tuple[str, str]]) -> None:
        self.partnered: Counter[tuple[int, int]] = Counter()
        self.opposed: Counter[tuple[int, int]] = Counter()
        self.left_over: Counter[int] = Counter()
        """Byes, and games with no other entrant as partner or, among single players, as opponent."""
        self.with_bots: Counter[int] = Counter()
        self.edge = [0.0] * len(tournament.entrants)
        mixes_partners = tournament.team_size > 1 and not tournament.in_pairs
        for game in tournament.games:
            one, other = game.sides
            self.opposed.update([*product(one, other), *product(other, one)])
            for side, sign in ((one, 1), (other, -1)):
                self.partnered.update(product(side, side))
                if game.is_bye or (len(side) < 2 if mixes_partners else not (one and other)):
                    self.left_over.update(side)
                if None in game.seats.values():
                    self.with_bots.update(side)
                for number in side:
                    self.edge[number] += sign * game.edge
        numbers = {player: number for number, entrant in enumerate(tournament.entrants) for player in entrant.players}
        self.no_device = {numbers[player] for player in tournament.no_device if player in numbers}
        # Kept apart as if they had met already, which gives way when nothing else is possible.
        for pair in ((numbers[one], numbers[other]) for one, other in blocks if {one, other} <= numbers.keys()):
            self.partnered.update([pair, pair[::-1]])
            self.opposed.update([pair, pair[::-1]])


def _new_opponents(tournament: Tournament, past: _Past) -> list[Meeting]:
    """A Swiss, or a mixer among single players, in which scores do not matter."""
    swiss, active = tournament.options.format == "swiss", tournament.active
    halves = {own.entrant: round(2 * own.points) if swiss else 0 for own in standings(tournament)}
    bots = not swiss and tournament.options.fill == "bots"

    def cost(one: int, other: int) -> int:
        one = active[one]
        if other == len(active):
            return NEVER * (bots and one in past.no_device) + REPEAT * past.left_over[one] + 10_000 * halves[one]
        other = active[other]
        return REPEAT * past.opposed.get((one, other), 0) + (halves[one] - halves[other]) ** 2

    pairs = cheapest_pairs(len(active) + len(active) % 2, cost, tournament.planned_rounds)
    pairs.sort(key=lambda pair: (pair[1] == len(active), -halves[active[pair[0]]]))
    return [([active[one]], [active[other]] if other < len(active) else [] if bots else None) for one, other in pairs]


def _new_partners(tournament: Tournament, past: _Past) -> list[Meeting]:
    active, bots = tournament.active, tournament.options.fill == "bots"
    over = len(active) % 4
    alone = 1 if bots and over == 3 else over

    def as_partners(one: int, other: int) -> int:
        if one >= len(active):
            return 2 * NEVER
        one = active[one]
        if other >= len(active):
            return NEVER * (bots and one in past.no_device) + REPEAT * past.left_over[one] + past.with_bots[one]
        return REPEAT * past.partnered.get((one, active[other]), 0)

    pairs = cheapest_pairs(len(active) + alone, as_partners, tournament.planned_rounds)
    sides = [[active[index] for index in pair if index < len(active)] for pair in pairs]
    byes: list[Meeting] = [(side, None) for side in sides if len(side) < 2 and not bots]
    sides = [side for side in sides if len(side) == 2 or bots] + [[]] * (bots and over == 1)

    def as_opponents(one: int, other: int) -> int:
        people = sides[one] + sides[other]
        met = sum(past.opposed.get(pair, 0) ** 2 for pair in product(sides[one], sides[other]))
        if len(people) == 4:
            return met
        if len(people) != over:
            return 2 * NEVER
        return (
            NEVER * bool(past.no_device.intersection(people))
            + REPEAT * sum(map(past.with_bots.__getitem__, people))
            + met
        )

    meetings: list[Meeting] = [(sides[one], sides[other]) for one, other in cheapest_pairs(len(sides), as_opponents)]
    return sorted(meetings, key=lambda meeting: -len(meeting[0]) - len(meeting[1] or ())) + byes


def _bracket(tournament: Tournament, consolation: bool) -> list[Meeting]:
    rounds = tournament.rounds
    if consolation and not (tournament.options.consolation and rounds):
        return []
    if len(rounds) == consolation:
        losers = [number for game in tournament.games for number in game.side(won=False)]
        field = [number for number in tournament.active if not consolation or number in losers]
        slots = _seeded(sorted(field, key=lambda number: -tournament.entrants[number].strength))
    else:
        slots = [game.side(won=True) for game in rounds[-1].games if game.consolation == consolation]
    slots = [[number for number in slot if not tournament.entrants[number].withdrawn] for slot in slots]
    return [
        (one, other) if one and other else (one or other, None)
        for one, other in zip(slots[::2], slots[1::2], strict=False)
    ]


def _seeded(best_first: list[int]) -> list[Side]:
    """The places of a bracket in which the best meet last, and have the byes."""
    order = [0]
    while len(order) < len(best_first):
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    return [best_first[seed : seed + 1] for seed in order]


def _bye(side: Side, consolation: bool) -> Game:
    return Game(sides=[side, []], consolation=consolation, result=Result(winner=0, how="bye"))


def _game(
    tournament: Tournament, sides: list[Side], past: _Past, edges: Mapping[str, float], rng: random.Random
) -> Game:
    """The opening is drawn, and its better half goes to the side that has had the worse ones."""
    rng.shuffle(sides)
    opening = rng.choice(list(edges)) if edges else None
    edge = edges[opening] if opening else 0.0
    sides.sort(key=lambda side: edge * sum(past.edge[number] for number in side))
    seats: dict[str, str | None] = {}
    for team, side in zip(tournament.lineup.teams.values(), sides, strict=True):
        players: list[str | None] = [*tournament.players_of(side)]
        players += [None] * (len(team) - len(players))
        seats |= zip(team, rng.sample(players, len(team)), strict=True)
    real_board = bool(past.no_device.intersection(sides[0] + sides[1]))
    return Game(sides=sides, seats=seats, real_board=real_board, opening=opening, edge=edge)
