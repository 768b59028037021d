"""Names, endings and the other things that a page needs to tell its player what happened."""

import pytest

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.table import commands as c
from gammonhall.table.questions import question
from gammonhall.table.record import record_of
from gammonhall.table.values import ANONYMOUS, Player
from tests.table.bench import MINUTES, Bench


def names(view):
    return [seat["name"] for seat in view["seats"].values()]


def test_each_seat_of_a_shared_device_has_its_own_name_also_in_the_record_and_the_rematch():
    bench = Bench("team-gammon", "me me me bot:3", names={"bronze": "Mum"})
    assert names(bench.view()) == ["Ada", "Mum", "Ada (2)", "Bot Mira"]
    assert names(bench.do("ada", "name", seat="pearl", name="Tom")) == ["Ada", "Mum", "Tom", "Bot Mira"]
    assert '[Pearl "Tom"]\n[Gold "Bot Mira (level 3)"]' in str(record_of(bench.table))
    bench.do("ada", "resign", seat="silver")
    bench.do("ada", "rematch")
    bench.go_on()
    assert names(bench.do("ada", "name", seat="bronze")) == ["Ada", "Ada (2)", "Tom", "Bot Mira"]


def test_nobody_names_anothers_seat_or_sits_alone_under_another_name():
    with pytest.raises(NotYoursError):
        Bench("team-gammon", "me me open open").do("ada", "name", seat="gold", name="Tom")
    with pytest.raises(InvalidError, match="one device"):
        Bench.four().do("silver", "name", seat="silver", name="Gold")
    with pytest.raises(InvalidError, match="one device"):
        Bench("tourne-case", "me open", names={"white": "Bo"})


def test_bots_have_names_of_their_own():
    assert len(set(names(Bench("team-gammon", "bot:3 bot:3 bot:3 bot:3").view()))) == 4


def test_a_new_name_reaches_the_game_and_an_account_keeps_its_name_from_a_guest():
    bench = Bench.four()
    view = bench.submit(c.Rename(player=Player("gold", "silver", account=True)))
    assert names(view) == ["Silver (2)", "Bronze", "Pearl", "silver"]
    entries = len(bench.log)
    bench.submit(c.Rename(player=Player("gold", "silver", account=True)))
    assert len(bench.log) == entries


def test_a_deleted_player_is_flagged():
    seats = Bench.four().submit(c.Rename(player=Player("gold", ANONYMOUS)))["seats"]
    assert [seat["player"]["deleted"] for seat in seats.values()] == [False, False, False, True]


def test_what_resigning_costs_is_known_beforehand_and_explained_afterwards():
    bench = Bench("tourne-case-1699", "me me", "21", start="0,0,11/0,0,5 W")
    assert bench.view()["forfeit"] == {"white": 2, "black": 2}
    assert bench.play("ada", "11/12")["forfeit"] == {"white": 1, "black": 2}
    view = bench.do("ada", "resign", seat="black")
    assert (view["result"]["points"], view["ending"]["by"], view["forfeit"]) == (2, "black", None)
    assert "(H2)" in view["ending"]["why"]


def test_an_ending_names_who_and_why():
    def told(view):
        return view["ending"]["cause"], view["ending"]["by"], view["ending"]["seat"]

    def left_alone(bench):
        bench.now = bench.due()
        return bench.tick()

    assert told(Bench("tourne-case", "me open").do("ada", "abort")) == ("host", "white", None)
    assert told(Bench.four().submit(c.Close())) == ("operator", None, None)
    assert told(left_alone(Bench.four())) == ("idle", None, "silver")
    assert told(left_alone(Bench.four(clock=MINUTES))) == (None, None, "silver")


def test_a_passed_turn_carries_the_rule_that_blocked_it():
    bench = Bench("tourne-case", "me me", "66", "21", start="9,10,11/0,0,0 W")
    passed, played = bench.play("ada")["turns"][:2]
    assert "(C5)" in passed["blocked"]
    assert "blocked" not in played


@pytest.mark.parametrize(("person", "how"), [("bronze", "declined"), ("silver", "withdrawn"), (None, "lapsed")])
def test_a_team_alone_learns_what_became_of_its_resignation(person, how):
    bench = Bench.four()
    bench.do("silver", "resign")
    if person:
        bench.do(person, "decline", what="resign")
    else:
        bench.play("silver")
    told = {"seat": "silver", "how": how}
    assert [bench.view(one)["dropped_resignation"] for one in ("silver", "bronze", "gold", None)] == [
        told,
        told,
        None,
        None,
    ]
    for _ in range(2):
        bench.play(bench.view()["to_move"])
    assert bench.view("silver")["dropped_resignation"] is None


def test_hints_can_be_had_against_bots_but_not_against_people():
    bench = Bench("tourne-case", "me bot:1", start="0,0,0/0,0,0 W")
    assert bench.do("ada", "hint", turn=1)["hints"]
    asked = question(bench.table)
    assert (asked.is_hint, asked.level) == (True, 5)
    bench.bot()
    assert bench.view("ada")["suggestion"]["hint"]
    assert not Bench("team-gammon", "me bot:1 me bot:1").view()["hints"]


def test_a_bot_can_take_the_place_of_an_opponent_who_has_left_for_the_rematch():
    bench = Bench("tourne-case", "open me", host="bo", rated=True)
    bench.do("ada", "join", seat="white")
    bench.connect("ada", "bo")
    bench.do("bo", "resign")
    with pytest.raises(NotNowError, match="still at the table"):
        bench.do("ada", "rematch", bot="bot:2")
    bench.disconnect("bo")
    bench.do("ada", "rematch", bot="bot:2")
    bench.go_on()
    view = bench.view("ada")
    assert (view["status"], view["seats"]["black"]["bot"], view["rated"]) == ("playing", 2, False)
    assert (view["series"]["score"], view["you"]["host"]) == ({"white": 0, "black": 0}, True)


def test_all_who_remain_must_agree_to_the_bot():
    bench = Bench.four("21", start="1/-/19/21 SPBG")
    bench.play("silver")
    bench.do("bronze", "rematch")
    bench.disconnect("gold")
    bench.do("silver", "rematch", bot="bot:3")
    assert bench.do("pearl", "rematch", bot="bot:3")["rematch"]["agreed"] == ["silver", "pearl"]
    assert bench.do("bronze", "rematch", bot="bot:3")["next"]
