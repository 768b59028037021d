from gammonhall.features.clubs.season import Night, night_of, table
from gammonhall.features.tournaments.model import Entrant, Game, Options, Result, Round, Tournament


def lines(best, *nights):
    return [(line.rank, line.player, line.points) for line in table([Night(places=each) for each in nights], best)]


def test_places_earn_the_stated_points_and_everybody_else_one():
    earned = [points for _, _, points in lines(None, {str(place): place for place in range(1, 11)})]
    assert earned == [10, 8, 6, 5, 4, 3, 2, 1, 1, 1]


def test_only_the_best_nights_count():
    [line] = table([Night(places=each) for each in ({"a": 3}, {"a": 1}, {}, {"a": 2})], 2)
    assert (line.scores, line.counted, line.points) == ([6, 10, None, 8], [1, 3], 18)


def test_nights_won_break_a_tie_and_those_still_level_share_the_rank():
    found = lines(None, {"steady": 2, "twin": 2, "winner": 1, "last": 4}, {"steady": 2, "twin": 2, "winner": 3})
    assert found == [(1, "winner", 16), (2, "steady", 16), (2, "twin", 16), (4, "last", 5)]


def test_both_of_a_pair_have_its_place_and_those_who_never_came_have_none():
    options = Options(name="Pairs", variant="team-gammon", format="swiss")
    entrants = [Entrant(players=list(pair)) for pair in ("ab", "cd", "ef", "gh", "ij")]
    games = [
        Game(sides=[[0], [1]], seats={"silver": "a"}, result=Result(winner=0, margin=1)),
        Game(sides=[[2], [3]], seats={"silver": "e"}, result=Result(winner=0, how="forfeit")),
    ]
    facts = {"id": "t", "organisers": [], "created": 0, "changed": 0, "finished": True}
    night = night_of(Tournament(options=options, entrants=entrants, rounds=[Round(games=games, began=5)], **facts), [])
    assert (night.at, night.counts) == (5, True)
    assert set(night.places) == set("abcdef")
    assert [night.places[player] for player in "abef"] == [1, 1, 2, 2]
