"""Reviews of games with a cube or a score."""

import json
from dataclasses import replace

import pytest

import gammonhall
from gammonhall.analysis.review import review_record
from gammonhall.cli.replay import replay
from gammonhall.cli.review import review
from gammonhall.rules.records.reader import read_record
from tests.analysis.games import DOUBLED, fair_game


@pytest.mark.parametrize("deep", [False, True])
@pytest.mark.parametrize("score", ["", '[MatchTo "7"] [Score "1-2"]\n'])
def test_cube_errors_are_found_and_the_game_still_adds_up(deep, score):
    found = review_record(read_record(score + DOUBLED), deep=deep)
    decided = [(judged.turn, judged.seat, judged.choice, judged.best) for judged in found.cube if judged.counts]
    assert decided == [
        (2, "pearl", "double", "roll"),
        (2, "silver", "take", "take"),
        (3, "silver", "roll", "double"),
        (5, "silver", "double", "double"),
        (5, "pearl", "drop", "drop"),
    ]
    assert found.cube[0].mark == "blunder"
    assert found.seats["pearl"].cube_loss == found.cube[0].loss
    assert (found.match_share is None) == (not score)
    luck = found.seats["silver"].luck - found.seats["pearl"].luck
    assert found.balance.start + luck + found.balance.skill == pytest.approx(found.balance.end)
    if not score:
        assert [turn.weight for turn in found.turns] == [1, 2, 2, 2]
        assert found.balance.end == pytest.approx(2)


def test_tourne_case_counts_losses_at_the_score():
    bot, rules = gammonhall.bot("tourne-case"), gammonhall.variant("tourne-case")
    needs = {"white": (1, 2), "black": (2, 1)}
    game = fair_game("tourne-case", "c0ffe8", choose=lambda at, dice, _: bot.choose(at, dice, needs[rules.roller(at)]))
    found = review_record(replace(game, tags={"MatchTo": "3", "Score": "2-1"}))
    assert max(turn.loss for turn in found.turns) < 1e-4 < max(turn.loss for turn in review_record(game).turns)
    assert found.match_share == pytest.approx(0.25)
    # One point would have tied the match, so the second, which loses it, counts double.
    assert (game.result.winner, game.result.points, found.balance.end) == ("black", 2, pytest.approx(-3))


def test_plays_that_were_made_for_a_player_count_for_nobody():
    game = fair_game("tourne-case")
    own = review_record(game)
    first = next(turn.turn for turn in own.turns if turn.mark)
    found = review_record(replace(game, tags={"AutoPlayed": str(first), "PlayedOut": str(first + 1)}))
    assert not any(turn.mark for turn in found.turns)
    assert sum(seat.decisions for seat in found.seats.values()) == sum(t.choices > 1 for t in own.turns[: first - 1])
    assert found.balance.end == own.balance.end


def test_the_commands_show_the_cube_and_the_score(tmp_path, capsys):
    (saved := tmp_path / "game.gmn").write_text('[MatchTo "7"] [Score "1-2"]\n' + DOUBLED)
    replay(saved, as_json=True)
    assert json.loads(capsys.readouterr().out)["stakes"] == {
        "match_to": 7,
        "score": {"top": 1, "bottom": 2},
        "cube": {"value": 2, "owner": "top"},
        "crawford": False,
    }
    review(saved, quick=True)
    printed = " ".join(capsys.readouterr().out.split())
    assert "2 Pearl double ?? no double" in printed
    assert "counted at the score" in printed
