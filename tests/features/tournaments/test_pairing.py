"""Whole tournaments with random results, from 2 to 200 entrants."""

import random
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from gammonhall.features.tournaments import entries, rounds
from gammonhall.features.tournaments.model import Entrant, Options, Result, Tournament
from gammonhall.features.tournaments.pairing import next_games
from gammonhall.features.tournaments.standings import standings
from gammonhall.table.values import Player

sizes = st.integers(2, 16) | st.integers(2, 200)
seeds = st.integers(0, 1000)
few = settings(max_examples=12)


def entered(count, format, variant="tourne-case", **options):
    options = Options(name="Night", variant=variant, format=format, **options)
    tournament = Tournament(id="t", options=options, organisers=[], created=0, changed=0)
    size = 2 if tournament.in_pairs else 1
    tournament.entrants = [Entrant(players=[f"{n}{half}" for half in "ab"[:size]], strength=-n) for n in range(count)]
    return tournament


def play_round(tournament, winner, **given):
    active = tournament.active
    rounds.begin(tournament, next_games(tournament, **given), 0)
    games = tournament.rounds[-1].games
    if tournament.options.format != "knockout":
        assert sorted(number for game in games for side in game.sides for number in side) == active
    for game in tournament.rounds[-1].tables:
        assert Counter(filter(None, game.seats.values())) == Counter(
            tournament.players_of(game.sides[0] + game.sides[1])
        )
        rounds.record(tournament, game, Result(winner=winner(game), margin=1), 0)
    return games


def played(tournament, seed=0, **given):
    rng = random.Random(seed)
    while not tournament.finished:
        play_round(tournament, lambda _: rng.randrange(2), **given)
    return tournament


def meetings(tournament):
    return Counter(frozenset(game.sides[0] + game.sides[1]) for game in tournament.games if not game.is_bye)


def spread(counts, tournament):
    return max(counts[number] for number in tournament.active) - min(counts[number] for number in tournament.active)


@few
@given(sizes, seeds)
@example(200, 0)
def test_in_a_swiss_nobody_meets_twice_or_has_two_byes_and_the_best_has_met_the_next_best(count, seed):
    tournament = played(entered(count, "swiss"), seed)
    assert set(meetings(tournament).values()) == {1}
    assert set(Counter(game.sides[0][0] for game in tournament.games if game.is_bye).values()) <= {1}
    assert sum(own.points == len(tournament.rounds) for own in standings(tournament)) <= 1


@given(st.integers(2, 12), seeds)
def test_a_swiss_with_enough_rounds_is_a_round_robin(count, seed):
    tournament = played(entered(count, "swiss", rounds=count - 1 + count % 2), seed)
    assert meetings(tournament) == Counter(map(frozenset, combinations(range(count), 2)))


def test_like_scores_meet_and_the_lowest_has_the_bye():
    tournament = entered(17, "swiss", "team-gammon")
    play_round(tournament, lambda _: 0)
    points = {own.entrant: own.points for own in standings(tournament)}
    *games, bye = next_games(tournament)
    assert points[bye.sides[0][0]] == 0
    assert sum(points[one] != points[other] for (one,), (other,) in (game.sides for game in games)) == 1


@few
@given(sizes, st.sampled_from(["bots", "byes"]), seeds)
@example(200, "bots", 0)
@example(11, "bots", 0)
@example(10, "byes", 0)
@example(9, "bots", 0)
def test_a_mixer_gives_new_partners_and_shares_the_last_table(count, fill, seed):
    tournament = played(entered(count, "mixer", "team-gammon", fill=fill, rounds=min(count // 3 + 1, 4)), seed)
    sides = [side for game in tournament.games for side in game.sides]
    assert set(Counter(frozenset(side) for side in sides if len(side) == 2).values()) <= {1}
    assert spread(Counter(side[0] for side in sides if len(side) == 1), tournament) <= 1
    for round_ in tournament.rounds:
        assert sum(game.is_bye for game in round_.games) == (count % 4 if fill == "byes" else 0)
        assert sum(None in game.seats.values() for game in round_.games) == (fill == "bots" and count % 4 > 0)
    with_bots = Counter(
        n for game in tournament.games if None in game.seats.values() for n in game.sides[0] + game.sides[1]
    )
    assert spread(with_bots, tournament) <= (2 if count % 4 == 3 else 1)


@pytest.mark.parametrize("count", [4, 8, 12])
def test_a_long_mixer_makes_everybody_everybodys_partner_and_spreads_opponents(count):
    tournament = played(entered(count, "mixer", "team-gammon", rounds=count - 1))
    assert len({frozenset(side) for game in tournament.games for side in game.sides}) == count * (count - 1) / 2
    opposed = Counter(
        frozenset((one, other)) for game in tournament.games for one in game.sides[0] for other in game.sides[1]
    )
    assert max(opposed.values()) <= 4


@few
@given(sizes, st.booleans())
@example(200, True)
@example(3, True)
def test_in_a_knockout_that_goes_by_rating_the_best_meet_last(count, consolation):
    tournament = entered(count, "knockout", consolation=consolation)
    while not tournament.finished:
        last = play_round(tournament, lambda game: int(game.sides[1] < game.sides[0]))
    main = [game for game in tournament.games if not game.consolation and not game.is_bye]
    assert len(main) == count - 1
    assert sorted(last[0].sides) == [[0], [1]]
    assert [(own.entrant, own.rank) for own in standings(tournament)[:2]] == [(0, 1), (1, 2)]
    byes = sorted(game.sides[0][0] for game in tournament.rounds[0].games if game.is_bye)
    assert byes == list(range(2 ** len(tournament.rounds) - count))
    losers = len(tournament.rounds[0].tables)
    assert sum(game.consolation and not game.is_bye for game in tournament.games) == (losers - 1) * consolation


def test_whoever_leaves_a_knockout_gives_a_walkover():
    tournament = entered(4, "knockout")
    play_round(tournament, lambda game: int(game.sides[1] < game.sides[0]))
    entries.leave(tournament, "0a")
    [walkover] = play_round(tournament, None)
    assert (walkover.sides, tournament.finished, standings(tournament)[0].entrant) == ([[1], []], True, 1)


@few
@given(st.integers(5, 40), st.sampled_from(["swiss", "mixer"]), seeds)
def test_latecomers_and_leavers_never_bring_a_repeat(count, format, seed):
    rng, tournament = random.Random(seed), entered(count + 3, format, rounds=3, fill="byes")
    while not tournament.finished:
        play_round(tournament, lambda _: rng.randrange(2))
        if not tournament.finished:
            entries.join(tournament, Player(f"late{len(tournament.rounds)}", "Late"))
            entries.leave(tournament, f"{rng.randrange(count)}a")
    assert set(meetings(tournament).values()) == {1}


def test_good_and_bad_openings_even_out():
    edges = {"a": 0.11, "b": -0.11, "c": 0.06, "d": -0.06, "e": 0.02, "f": -0.02}
    had = Counter()
    for game in played(entered(24, "swiss", "team-gammon", rounds=10), edges=edges).games:
        had[game.sides[0][0]] += edges[game.opening]
        had[game.sides[1][0]] -= edges[game.opening]
    # Left to chance, the root of the mean square would be 0.23.
    assert sum(edge**2 for edge in had.values()) / len(had) < 0.11**2


def test_those_without_a_device_play_on_a_real_board_and_never_with_bots():
    tournament = entered(10, "mixer", "team-gammon", rounds=4)
    tournament.no_device = ["0a", "1a"]
    for game in played(tournament).games:
        assert not game.is_bye
        assert game.real_board == bool({"0a", "1a"} & set(game.seats.values()))
        assert not (game.real_board and None in game.seats.values())


def test_players_who_block_each_other_are_kept_apart():
    tournament = played(entered(8, "swiss"), blocks={("0a", f"{other}a") for other in (1, 2, 7)})
    assert not {frozenset((0, other)) for other in (1, 2, 7)} & meetings(tournament).keys()


def test_ties_are_broken_by_the_opponents_points_then_by_margin():
    tournament = entered(4, "swiss", rounds=2)
    for margins in ((1, 1), (2, 1)):
        rounds.begin(tournament, next_games(tournament), 0)
        for game, margin in zip(tournament.rounds[-1].games, margins, strict=True):
            rounds.record(tournament, game, Result(winner=0, margin=margin), 0)
    found = [(own.rank, own.points, own.opponents, own.margin) for own in standings(tournament)]
    assert found == [(1, 2, 2, 3), (2, 1, 2, 0), (3, 1, 2, -1), (4, 0, 2, -2)]
