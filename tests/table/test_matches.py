"""Matches (M1, M2, M5), and M1 to M6 on random ones."""

import random

import pytest

from gammonhall.errors import InvalidError, NotNowError
from gammonhall.play.listings import changed_listing
from gammonhall.rules import fair
from gammonhall.rules.records.reader import read_record
from gammonhall.rules.records.verify import verify_record
from gammonhall.table import commands as c
from gammonhall.table import events
from gammonhall.table.evolve import replay
from gammonhall.table.limits import MAX_BREAK, NEXT_GAME_AFTER
from gammonhall.table.questions import question
from gammonhall.table.record import record_of
from gammonhall.table.timers import next_due
from gammonhall.table.values import Player
from gammonhall.table.view.public import outline
from tests.table.bench import MINUTES, Bench

TEAMS = {"silver": "top", "bronze": "top", "pearl": "bottom", "gold": "bottom"}
MIRROR = {"S": "P", "P": "S", "B": "G", "G": "B"}


def between_games(**terms):
    bench = Bench.seated(match_to=3, **terms)
    bench.do("silver", "resign")
    return bench


def next_game(bench):
    bench.now = bench.due()
    following = bench.tick()["next"]
    bench.go_on()
    assert bench.view()["id"] == following
    return bench.view()


def play_at_random(bench, chance, length, score, crawford):
    """Keeps its own cube by the rules' words, and gives the result that they call for."""
    value, owner, rules = 1, None, bench.table.rules
    while True:
        seen = bench.view()
        team, position = TEAMS[seen["to_move"]], rules.parse(seen["position"])
        may = seen["turn"] > 1 and owner in (None, team) and value < 64 and not crawford
        asked = may and score[team] + value < length
        assert seen["cube"] == {"value": value, "owner": owner, "decision": "double" if asked else None}
        if asked:
            no_roll_is_told(bench)
            if chance.random() < 0.5:
                bench.choose("roll")
            else:
                taker = bench.choose("double")["to_move"]
                assert taker == rules.mover(rules.end_turn(position))
                assert TEAMS[taker] != team
                no_roll_is_told(bench)
                if chance.random() < 0.4:
                    bench.choose("drop")
                    return {"winner": team, "points": value, "reason": "drop"}
                bench.choose("take")
                value, owner = 2 * value, TEAMS[taker]
        if bench.view()["dice"] is None:
            continue
        if chance.random() < 0.2:
            for seat in rules.teams[team]:
                if not bench.table.result:
                    bench.do(seat, "resign")
            return {"winner": rules.other_team(team), "points": value, "reason": "resign"}
        bench.play(bench.table.mover)


def no_roll_is_told(bench):
    """It has not even been drawn, and cannot be worked out."""
    turn = bench.table.game.turn
    assert sum(entry.count('"rolled"') for entry in bench.log) == len(record_of(bench.table).turns) == turn - 1
    assert "DiceSecrets" not in record_of(bench.table).tags
    for seen in map(bench.view, (bench.table.mover, None)):
        assert (seen["dice"], {seed["secret"] for seed in seen["seeds"]}) == (None, {None})


@pytest.mark.parametrize("seed", range(24))
def test_random_matches_keep_the_rules(seed):
    chance = random.Random(seed)
    length = chance.choice((1, 2, 3, 5, 7, 11))
    bench = Bench.seated(match_to=length, cube=True, chance=fair)
    score, crawford, had_crawford, games, hashes = {"top": 0, "bottom": 0}, False, False, [], set()
    while True:
        first = bench.view()
        assert (first["series"]["crawford"], first["earlier_games"]) == (crawford, games)
        assert [seat["name"] for seat in first["seats"].values()] == [seat.title() for seat in TEAMS]
        fresh = {share["hash"] for share in first["seeds"]}
        assert hashes.isdisjoint(fresh)
        hashes |= fresh
        result = play_at_random(bench, chance, length, score, crawford)
        text = str(record_of(bench.table))
        record, checked = read_record(text), verify_record(text)
        assert (record, record.stakes[0].score, checked.faults) == (record_of(bench.table), score, ())
        assert checked.opening_checked == (len(games) % 2 == 0)
        games.append({"id": first["id"], **result})
        score[result["winner"]] += result["points"]
        series = outline(bench.table)["series"]
        assert (bench.view()["result"], series["score"]) == (result, {seat: score[TEAMS[seat]] for seat in TEAMS})
        assert series["match_over"] == (max(score.values()) >= length) == (bench.due() is None)
        if series["match_over"]:
            return
        crawford = not had_crawford and length - 1 in score.values()
        had_crawford |= crawford
        start = next_game(bench)["start"]
        if len(games) % 2:
            assert start.split()[1] == "".join(map(MIRROR.get, first["start"].split()[1]))


def test_the_cube_stops_at_64():
    bench = Bench.seated(cube=True)
    for _ in range(6):
        bench.play(bench.table.mover)
        bench.choose("double")
        bench.choose("take")
    seen = bench.play(bench.table.mover)
    assert (seen["cube"]["value"], seen["cube"]["owner"], seen["cube"]["decision"]) == (
        64,
        TEAMS[seen["to_move"]],
        None,
    )


def test_the_next_game_is_due_from_the_log_alone_and_not_before_its_time():
    bench = between_games()
    assert next_due(replay(map(events.decode, bench.log)), 1.0) == bench.now + NEXT_GAME_AFTER
    assert (bench.tick()["next_game"], bench.sequel) == ({"seconds": NEXT_GAME_AFTER, "held_by": []}, None)


def test_a_released_match_waits_for_a_rematch_as_it_did():
    bench = between_games()
    bench.log[-1] = bench.log[-1].replace(f',"next_at":{bench.due()}', "")
    bench.table = replay(map(events.decode, bench.log))
    assert bench.due() is None
    for seat in TEAMS:
        bench.do(seat, "rematch")
    bench.go_on()
    assert bench.view()["series"]["score"] == {"silver": 0, "bronze": 0, "pearl": 1, "gold": 1}


def test_no_secret_joins_the_dice_after_a_player_has_contributed():
    bench = between_games()
    assert bench.do("gold", "rematch", agree=False)["rematch"] is None
    offered = bench.table.interval.seeds["gold"]
    assert [(seed["seat"], seed["hash"]) for seed in next_game(bench)["seeds"]] == [
        ("gold", fair.commitment(offered.secret))
    ]


@pytest.mark.parametrize(("terms", "seconds"), [({}, None), ({"rated": True}, NEXT_GAME_AFTER + MAX_BREAK)])
def test_a_player_can_hold_the_next_game_up_but_not_for_good_if_it_is_rated(terms, seconds):
    bench = between_games(**terms)
    assert bench.do("gold", "decline", what="rematch")["next_game"] == {"seconds": seconds, "held_by": ["gold"]}
    assert bench.do("gold", "rematch")["next_game"] == {"seconds": NEXT_GAME_AFTER, "held_by": []}


def test_a_rated_match_cannot_be_escaped_by_swapping_or_calling_off():
    bench = between_games(rated=True)
    with pytest.raises(InvalidError, match="during a match"):
        bench.do("silver", "rematch", swap=True)
    next_game(bench)
    bench.now += 600
    with pytest.raises(NotNowError, match="after its first game"):
        bench.do("silver", "abort")


def test_a_match_does_not_go_on_with_a_banned_player_or_once_closed():
    bench = between_games()
    bench.submit(c.Remove(player="gold"))
    assert bench.due() is None
    bench = between_games(event="cup")
    assert (bench.submit(c.Close(cause="organiser"))["next_game"], bench.due()) == (None, None)


def test_lists_learn_whether_a_match_goes_on():
    bench = between_games(event="cup")
    before = bench.table
    bench.submit(c.Close(cause="organiser"))
    assert (outline(before)["match_goes_on"], outline(bench.table)["match_goes_on"]) == (True, False)
    assert changed_listing(before, bench.table)


def test_the_event_and_a_substitute_pass_to_the_later_games():
    bench = between_games(event="cup")
    bench.submit(c.Substitute(seat="gold", player=Player("eve", "Eve")))
    seen = next_game(bench)
    assert (seen["event"], seen["status"], seen["seats"]["gold"]["name"]) == ("cup", "playing", "Eve")


def test_tourne_case_rolls_for_each_start_and_a_rematch_begins_a_new_match():
    bench = Bench("tourne-case", "me bot:5", match_to=3)
    bench.do("ada", "resign")
    bench.dice.opening(0, 5)
    assert (next_game(bench)["opening_rolls"], question(bench.table).score) == (((1, 6),), (1, 3))
    assert bench.do("ada", "resign")["series"]["match_over"]
    bench.do("ada", "rematch")
    bench.go_on()
    assert (bench.view()["series"]["score"], bench.view()["earlier_games"]) == ({"white": 0, "black": 0}, [])


@pytest.mark.parametrize("banned_in_play", [True, False])
def test_lifting_a_ban_does_not_start_a_clock_on_people_who_have_long_gone(banned_in_play):
    bench = Bench.seated(match_to=3, rated=True, clock=MINUTES)
    steps = [lambda: bench.do("silver", "resign"), lambda: bench.submit(c.Remove(player="gold"))]
    for step in reversed(steps) if banned_in_play else steps:
        step()
    seen = bench.submit(c.Remove(player="gold", gone=False))
    assert (bench.due(), seen["next_game"], outline(bench.table)["match_goes_on"]) == (None, None, False)


def test_a_rated_match_cannot_be_escaped_by_giving_the_opponents_seats_to_bots():
    with pytest.raises(NotNowError, match="during a rated match"):
        between_games(rated=True).do("silver", "rematch", bot="bot:1")


def test_whoever_agrees_to_a_matchs_next_game_and_leaves_keeps_their_seat():
    bench = between_games(rated=True, clock=MINUTES)
    bench.connect("silver")
    bench.do("silver", "rematch")
    bench.disconnect("silver")
    for seat in ("bronze", "pearl", "gold"):
        bench.do(seat, "rematch")
    assert bench.sequel.table.status == "playing"


def test_new_partners_after_a_called_off_game_begin_a_new_match():
    bench = between_games()
    next_game(bench)
    bench.submit(c.Close())
    for seat in TEAMS:
        bench.do(seat, "rematch", swap=True)
    assert set(bench.sequel.table.score.values()) == {0}


def test_in_an_events_next_game_the_partner_still_plays_for_a_banned_player():
    bench = between_games(event="cup")
    bench.submit(c.Remove(player="gold"))
    assert next_game(bench)["seats"]["gold"]["cover"] == "partner"


def test_a_rated_match_goes_on_with_a_program_for_a_substitute():
    bench = between_games(event="cup", rated=True)
    bench.submit(c.Substitute(seat="gold", player=Player("robot", "Robot", bot=True)))
    assert next_game(bench)["status"] == "playing"


def test_a_revealed_secret_does_not_pass_to_the_next_game_with_a_substitute_bot():
    bench = between_games(event="cup")
    bench.submit(c.Substitute(seat="gold", player=None))
    for seat in ("silver", "bronze", "pearl"):
        bench.do(seat, "rematch")
    assert [seat for seat, _ in bench.sequel.table.seeds] == ["silver", "bronze", "pearl"]
