import random
from dataclasses import replace

import pytest

import gammonhall
from gammonhall import bots
from gammonhall.analysis import second_guess
from gammonhall.analysis.judge import engine_name, judge_turn, ranked_plays
from gammonhall.analysis.model import mark_of
from gammonhall.analysis.review import questions, review_record
from gammonhall.rules import IllegalPlayError
from gammonhall.rules.records.reader import read_record
from tests.analysis.games import ENDGAME, fair_game

EXACT = ("tourne-case", "tourne-case-1699")


def careless_game(name, seed, **options):
    chance = random.Random(seed)
    return fair_game(name, f"c{seed}", lambda position, dice, plays: chance.choice(plays), **options)


def carried(record, review):
    """The first team's luck less its losses, and the reverse of the other team's."""
    own = next(iter(record.rules.teams.values()))
    return sum((turn.luck - turn.loss) * (1 if turn.roller in own else -1) for turn in review.turns)


@pytest.mark.parametrize("name", EXACT)
@pytest.mark.parametrize("seed", range(4))
def test_luck_and_losses_add_up_to_the_result_less_the_openings_equity(name, seed):
    record = careless_game(name, seed)
    review = review_record(record)
    opening = gammonhall.evaluate(name, record.start).equity * (1 if str(record.start).endswith("W") else -1)
    result = record.result.points * (1 if record.result.winner == "white" else -1)
    assert carried(record, review) == pytest.approx(result - opening, abs=1e-9)
    assert review.balance.luck + review.balance.skill == pytest.approx(result - opening, abs=1e-9)
    assert (review.exact, review.final, review.balance.end) == (True, True, result)


@pytest.mark.parametrize("name", EXACT)
def test_luck_is_the_best_plays_equity_less_its_average_over_all_rolls(name):
    record, engine = careless_game(name, 9), bots.engine(name)
    for position, turn in zip(record.positions, review_record(record).turns, strict=False):
        best = {(a, b): engine.rank(position, (a, b))[0][1].equity for a in range(1, 7) for b in range(1, 7)}
        assert turn.luck == pytest.approx(best[turn.dice] - sum(best.values()) / 36, abs=1e-6)


@pytest.mark.parametrize("deep", [False, True])
def test_they_add_up_in_team_gammon_too(deep):
    record = careless_game("team-gammon", 1, start=ENDGAME if deep else None)
    review = review_record(record, deep=deep)
    assert review.balance.end == (1 if record.result.winner == "top" else -1)
    assert carried(record, review) == pytest.approx(review.balance.end - review.balance.start, abs=1e-9)
    engine = bots.engine("team-gammon")
    for position, turn in zip(record.positions[:4], review.turns, strict=False):
        before = engine.evaluate(position, engine.deepest * deep).equity
        assert turn.luck == pytest.approx(turn.plays[0].equity - before, abs=1e-4)
    assert (review.exact, review.final) == (False, deep)


def test_a_perfect_player_loses_nothing_and_a_careless_one_answers_for_their_own_decisions():
    best = gammonhall.bot("tourne-case").choose
    record = fair_game("tourne-case", choose=lambda at, dice, plays: best(at, dice) if at.side == 0 else plays[-1])
    review = review_record(record)
    white, black = review.seats.values()
    choices = [turn for turn in review.turns if turn.mover == "black" and len(turn.plays) > 1]
    assert white.loss == pytest.approx(0, abs=1e-6)
    assert black.blunder == sum(turn.loss >= 0.12 for turn in choices) > 0
    assert black.error_rate == pytest.approx(sum(turn.loss for turn in choices) / len(choices))
    assert review.balance.skill == pytest.approx(black.loss, abs=1e-6)


def test_a_finished_partners_roll_counts_for_the_seat_that_plays_it():
    record = read_record('[Variant "team-gammon"]\n[Start "-/2,6,9/20/19 SPBG"]\nS 21: 9/6')
    silver, bronze, *_ = review_record(record, deep=False).seats.values()
    assert (silver.decisions, bronze.decisions) == (0, 1)


def test_a_game_without_turns_has_an_empty_review():
    review = review_record(replace(fair_game("tourne-case"), turns=(), result=None))
    assert (review.turns, review.balance.end) == ([], review.balance.start)


@pytest.mark.parametrize(
    ("loss", "mark"), [(0.029, None), (0.03, "doubtful"), (0.059, "doubtful"), (0.06, "error"), (0.12, "blunder")]
)
def test_marks_go_by_the_stated_thresholds(loss, mark):
    assert mark_of(loss) == mark


def test_the_deep_ranking_finds_no_fault_in_level_5s_play_and_judges_the_worst_play_as_deeply():
    engine, game = bots.engine("team-gammon"), careless_game("team-gammon", 2)
    for position in game.positions[20:60:10]:
        worst = engine.rank(position, (2, 1))[-1][0]
        ranking = ranked_plays(engine, position, (2, 1), engine.deepest, worst)
        by_result = {candidate.position: candidate for candidate in ranking}
        assert by_result[str(gammonhall.bot("team-gammon").choose(position, (2, 1)).result)].mark is None
        assert ranking[0].depth == by_result[str(worst.result)].depth == engine.deepest
        assert len(by_result) == len(engine.rules.legal_plays(position, (2, 1)))
        assert [candidate.loss for candidate in ranking] == sorted(candidate.loss for candidate in ranking)


@pytest.mark.parametrize("name", ["team-gammon", *EXACT])
def test_an_engines_name_holds_its_fingerprint(name):
    assert engine_name(name) == f"{name} {bots.engine(name).fingerprint}"


class TestSecondGuesses:
    """With 5-1 from the opening, 0/5 5/6 is best, and 0/5 0/1 is a blunder."""

    def judged(self, play):
        record = read_record(f'[Variant "tourne-case"]\n[Start "0,0,0/0,0,0 W"]\nW 51: {play}')
        judgement = judge_turn(*next(questions(record)), True)
        return record, [judgement.losses], judgement.turn.loss

    def test_any_play_can_be_tried(self):
        record, losses, lost = self.judged("0/5 0/1")
        assert second_guess.tried(record, losses, 1, "in/6")["loss"] == 0
        assert second_guess.tried(record, losses, 1, "0/5 0/1")["loss"] == pytest.approx(lost, abs=1e-6)
        with pytest.raises(IllegalPlayError):
            second_guess.tried(record, losses, 1, "0/4")

    @pytest.mark.parametrize(
        ("made", "suggestion", "adopted", "loses", "gains"),
        [
            ("0/5 0/1", "0/5 0/1", True, 1, 0),
            ("0/5 0/1", "0/5", True, 1, 0),
            ("0/5 0/1", "0/5 5/6", False, 0, 1),
            ("0/5 5/6", "0/5 0/1", False, 1, -1),
        ],
    )
    def test_a_suggestion_is_weighed_against_the_best_and_the_made_play(self, made, suggestion, adopted, loses, gains):
        blunder = self.judged("0/5 0/1")[2]
        found = second_guess.suggested(*self.judged(made)[:2], 1, suggestion)
        assert blunder > 0.12
        assert found["adopted"] is adopted
        assert (found["loss"], found["gain"]) == pytest.approx((loses * blunder, gains * blunder), abs=1e-5)
