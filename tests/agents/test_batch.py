import numpy as np
import pytest

import gammonhall


def follow(size, turns):
    """Play a batch at random beside the readable rules, and give how many games have ended."""
    games, env = gammonhall.batch("team-gammon", size, seed=1), gammonhall.env("team-gammon")
    rules, chance, finished = env.rules, np.random.default_rng(1), 0

    def code(position):
        return env.encode(position).astype(np.uint8).tobytes()

    openings = {code(position): position for position in map(rules.parse, rules.openings)}
    positions = [openings[row.tobytes()] for row in games.observations]
    for _ in range(turns):
        rows, choices, offsets = chance.integers(games.offsets[:-1], games.offsets[1:]), games.choices, games.offsets
        assert [row.tobytes() for row in games.observations] == [*map(code, positions)]
        plays = [rules.legal_plays(*turn) for turn in zip(positions, games.dice, strict=True)]
        points, ended = games.step(rows)
        for game, position in enumerate(positions):
            results = {code(play.result): play.result for play in plays[game]}
            assert sorted(row.tobytes() for row in choices[offsets[game] : offsets[game + 1]]) == sorted(results)
            positions[game] = results[choices[rows[game]].tobytes()]
            outcome, team = rules.outcome(positions[game]), rules.team_of(rules.roller(position))
            assert ended[game] == bool(outcome)
            assert points[game] == (outcome.points * (1 if outcome.winner == team else -1) if outcome else 0)
            if outcome:
                positions[game], finished = openings[games.observations[game].tobytes()], finished + 1
    return finished


@pytest.mark.parametrize("size", [3, pytest.param(20, marks=pytest.mark.slow)])
def test_choices_observations_and_points_are_those_of_the_readable_rules(size):
    assert follow(size, turns=250) >= size


def test_a_seed_gives_the_same_games_and_another_seed_others():
    def played(seed):
        games = gammonhall.batch("team-gammon", 8, seed)
        for _ in range(20):
            games.step(games.offsets[:-1])
        return games.observations.tobytes()

    assert played(1) == played(1) != played(2)


def test_best_gives_each_games_first_highest_row():
    games = gammonhall.batch("team-gammon", 50, seed=1)
    scores = np.random.default_rng(1).integers(-3, 0, len(games.choices))
    parts = np.split(scores, games.offsets[1:-1])
    assert list(games.best(scores) - games.offsets[:-1]) == [part.argmax() for part in parts]


def test_bad_input_is_refused_and_changes_nothing():
    games = gammonhall.batch("team-gammon", 2, seed=1)
    before = games.choices
    for act, reason in [
        (lambda: games.step([0, 0]), "Row 0 is not one of game 1's"),
        (lambda: games.step([-1, games.offsets[1]]), "Row -1 is not one of game 0's"),
        (lambda: games.step([0]), "Give 2 integers"),
        (lambda: games.step([0.0, 3.0]), "Give 2 integers"),
        (lambda: games.best([1, 2]), "for each of the"),
        (lambda: games.best(np.full(len(before), np.nan)), "no NaN"),
        (lambda: gammonhall.batch("tourne-case"), "only for team-gammon"),
        (lambda: gammonhall.batch("team-gammon", 0), "from 1 to 16,384"),
    ]:
        with pytest.raises(ValueError, match=reason):
            act()
    assert games.choices is before
