"""What must hold for every game, over random games."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gammonhall.bots.registry import MAKERS
from gammonhall.rules import VARIANTS, GameOverError, Rules, RulesError
from gammonhall.rules.description import describe
from gammonhall.rules.graph import step_graph
from gammonhall.rules.model import Landing, steps_text
from gammonhall.rules.typed import read_beginning
from tests.support.toy import Toy

pytestmark = pytest.mark.parametrize("rules", [*VARIANTS.values(), Toy()], ids=lambda rules: rules.name)


def random_games(test):
    def tried(rules):
        # A game of fifteen checkers a side has several times the plays of any other.
        games = settings(max_examples=6 if rules.board.checkers < 15 else 2)
        games(given(seed=st.integers(0, 2**32))(lambda seed: test(rules, seed)))()

    return tried


def random_game(rules, seed):
    """Each turn's position, dice, legal plays and the play chosen."""
    rng = random.Random(seed)
    position = rules.opening(rng.randrange).position
    for _ in range(2000):
        if rules.outcome(position):
            return
        dice = rng.randint(1, 6), rng.randint(1, 6)
        plays = rules.legal_plays(position, dice)
        chosen = rng.choice(plays)
        yield position, dice, plays, chosen
        position = chosen.result
    pytest.fail("the game did not end")


@random_games
def test_games_end_with_a_winner_or_for_nothing_and_then_offer_no_plays(rules, seed):
    *_, (_, _, _, last) = random_game(rules, seed)
    outcome = rules.outcome(last.result)
    if outcome.winner is None:
        assert (outcome.points, outcome.reason) in [(0, "mother"), (0, "deadlock")]
    else:
        assert outcome.winner in rules.teams
        assert 1 <= outcome.points <= rules.most_points
    with pytest.raises(GameOverError):
        rules.legal_plays(last.result, (2, 1))


@random_games
def test_positions_and_plays_round_trip_through_text(rules, seed):
    for position, dice, plays, chosen in random_game(rules, seed):
        assert rules.parse(str(position)) == position
        assert len({play.result for play in plays}) == len(plays)
        for play in [chosen, *plays[:3]]:
            assert rules.parse_play(position, dice, str(play)) == play
            assert rules.parse_play(position, dice[::-1], " ".join(reversed(str(play).upper().split()))) == play


@random_games
def test_the_quick_ways_agree_with_the_general_ones(rules, seed):
    for position, dice, _, chosen in random_game(rules, seed):
        for seat in rules.seats:
            assert rules.can_move(position, seat, dice) == Rules.can_move(rules, position, seat, dice)
            for place in ("0", "1", "7", "24", "off", "bar"):
                assert rules.is_source(position, seat, place) == Rules.is_source(rules, position, seat, place)
        for used in range(1, len(chosen.steps) + 1):
            # A leading space is not the standard form, so the text is read the long way.
            text = steps_text(chosen.steps[:used])
            assert reading(rules, position, dice, text) == reading(rules, position, dice, " " + text)


def reading(rules, position, dice, text):
    try:
        play = rules.parse_play(position, dice, text)
    except RulesError as error:
        return str(error)
    return str(play), play.result


@random_games
def test_every_listed_play_replays_step_by_step(rules, seed):
    for position, dice, plays, _ in random_game(rules, seed):
        for play in plays:
            board, left = position, list(rules.moves(dice))
            for step in play.steps:
                left.remove(step.die)
                landing = rules.step(board, rules.mover(position), step.source, step.die)
                assert isinstance(landing, Landing)
                assert landing.target == step.target
                board = landing.position
            assert rules.end_turn(board) == play.result


@random_games
def test_checkers_are_conserved(rules, seed):
    for position, _, _, chosen in random_game(rules, seed):
        mover, borne_off = rules.mover(position), sum(step.target == "off" for step in chosen.steps)
        travelled = sum(rules.distance(mover, step.source, step.target) for step in chosen.steps)
        assert rules.pips(position)[mover] - rules.pips(chosen.result)[mover] == travelled
        for seat, before, after in zip(rules.seats, counts(position), counts(chosen.result), strict=True):
            assert before - after == (borne_off if seat == mover else 0)


def counts(position):
    """Each seat's checkers, counted from the text."""
    seats = str(position).split()[0].split("/")
    return [sum(int(stack.partition("x")[2] or 1) for stack in seat.split(",") if stack != "-") for seat in seats]


@random_games
def test_the_step_graph_ends_in_exactly_the_legal_results(rules, seed):
    for position, dice, plays, chosen in random_game(rules, seed):
        graph = step_graph(rules.roll(position, dice))
        ends = {rules.end_turn(rules.parse(node["position"])) for node in graph["nodes"] if not node["steps"]}
        assert ends == {play.result for play in plays}
        if chosen.steps:
            steps, node = read_beginning(rules.roll(position, dice), str(chosen.steps[0]))
            assert str(steps[0]) == str(chosen.steps[0])
            assert str(node.position) in {listed["position"] for listed in graph["nodes"]}


@random_games
def test_a_roll_without_a_play_and_no_other_names_its_rule(rules, seed):
    for position, dice, _, chosen in random_game(rules, seed):
        why = rules.why_no_play(position, dice)
        assert why is None if chosen.steps else re.fullmatch(r"No move: .+ \([A-Z]\d+\)\.", why)


def test_the_description_is_true(rules):
    described, example = describe(rules), rules.example
    assert set(rules.titles) == {*rules.seats, *rules.teams}
    assert rules.has_engine == (rules.name in MAKERS)
    assert str(rules.parse_play(rules.parse(example.position), example.dice, example.play)) == example.play
    for text in (example.position, *rules.openings):
        assert str(rules.parse(text)) == text
    assert counts(rules.openings[0]) == [rules.board.checkers] * len(rules.seats)
    for team, course in described["courses"].items():
        assert sum(place.isdigit() and place != "0" for place in course) == rules.board.points
        assert all([*course] == [*rules.course(seat)] for seat in rules.teams[team])
        assert all(place in rules.places(place) for place in course)


@settings(max_examples=150)
@given(text=st.text() | st.text("0123456789/-,xp*() barofinSPBGW", max_size=30))
def test_any_text_is_read_or_refused_in_one_line(rules, text):
    position = rules.opening(random.Random(0).randrange).position
    for read in (rules.parse, lambda text: rules.parse_play(position, (3, 3), text)):
        try:
            read(text)
        except RulesError as error:
            message = str(error)
        else:
            continue
        assert len(message.splitlines()) == 1
        assert message.endswith(".")
