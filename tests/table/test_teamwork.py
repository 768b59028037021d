import pytest
from pydantic import ValidationError

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.rules import IllegalPlayError
from gammonhall.table.limits import BOT_WAITS, PRESENT_AFTER_ACTING, RECENT_MESSAGES
from gammonhall.table.questions import question
from tests.table.bench import OPENING, Bench


def texts(view):
    return [message["text"] for message in view["chat"]]


def test_team_chat_is_for_the_team_and_table_chat_for_everybody():
    bench = Bench.four()
    bench.do("silver", "chat", channel="team", text="pin 7")
    bench.now += 1
    bench.do("eve", "chat", channel="table", text="hello")
    assert [texts(bench.view(person)) for person in ("bronze", "gold", None)] == [
        ["pin 7", "hello"],
        ["hello"],
        ["hello"],
    ]
    with pytest.raises(NotYoursError):
        bench.do("eve", "chat", channel="team", text="let me in")


def test_a_messages_readers_are_fixed_when_it_is_sent():
    bench = Bench("team-gammon", "me open open open")
    bench.do("bo", "join", seat="bronze")
    bench.do("ada", "chat", channel="team", text="for Bo")
    bench.do("bo", "join", seat="pearl")
    bench.do("cy", "join", seat="bronze")
    bench.do("ada", "chat", channel="team", text="for Cy")
    assert (texts(bench.view("bo")), texts(bench.view("cy"))) == (["for Bo"], ["for Cy"])


def test_team_traffic_never_pushes_table_messages_out_of_an_opponents_view():
    bench = Bench.four()
    bench.do("gold", "chat", channel="table", text="good luck")
    before = bench.view("gold")
    for number in range(RECENT_MESSAGES + 1):
        bench.do("silver", "chat", channel="team", text=str(number))
    assert bench.view("gold") == before
    assert len(bench.view("bronze")["chat"]) == RECENT_MESSAGES + 1


@pytest.mark.parametrize("text", ["", " \n", "\u200b", "a\x00b", "a\u202eb", "x" * 501])
def test_a_message_is_visible_text_of_a_stated_length(text):
    with pytest.raises(ValidationError):
        Bench.four().do("silver", "chat", channel="table", text=text)


def test_a_suggestion_grows_step_by_step_can_be_cleared_and_dies_with_its_turn():
    bench = Bench.four("64")
    bench.do("bronze", "suggest", turn=1, play="24/20")
    assert bench.view("silver")["suggestion"] == {
        **{"turn": 1, "seat": "bronze", "play": "24/20", "complete": False, "hint": False}
    }
    assert bench.do("bronze", "suggest", turn=1, play="")["suggestion"] is None
    assert bench.do("bronze", "suggest", turn=1, play="24/14")["suggestion"]["complete"]
    view = bench.play("silver", "24/18 24/20")
    assert (view["suggestion"], view["turns"][0]["suggested"]["play"]) == (None, "24/18 18/14")
    assert "suggested" not in bench.view("pearl")["turns"][0]
    with pytest.raises(NotNowError):
        bench.do("bronze", "suggest", turn=1, play="24/20")


def test_only_the_partner_suggests_and_only_steps_that_lead_to_a_legal_play():
    bench = Bench.four("62", start="8,24/20/18x2/16x2 SPBG")
    for person in ("silver", "pearl", "eve"):
        with pytest.raises(NotYoursError):
            bench.do(person, "suggest", turn=1, play="8/2")
    with pytest.raises(IllegalPlayError, match="G3"):
        bench.do("bronze", "suggest", turn=1, play="8/6")


def test_a_finished_seat_suggests_for_its_own_roll():
    bench = Bench.four("43", start="-/3,9/19/21 SPBG")
    assert bench.view("silver")["you"]["suggesting"]
    bench.do("silver", "suggest", turn=1, play="9/5")
    assert bench.view("bronze")["suggestion"]["play"] == "9/5"


def test_a_bot_waits_when_asked_and_follows_the_suggestion():
    bench = Bench("team-gammon", "bot:2 me bot:1 bot:1", "64", start=OPENING)
    assert (bench.due(), question(bench.table).among) == (1001, None)
    bench.do("ada", "wait", on=True)
    bench.do("ada", "suggest", turn=1, play="24/20")
    assert (bench.due(), len(question(bench.table).among)) == (1000 + BOT_WAITS, 2)
    bench.do("ada", "suggest", turn=1, play="24/20 20/14")
    assert (bench.due(), question(bench.table).among) == (1001, ["14,24x7/18x8/1x8/7x8 PBGS"])
    bench.do("ada", "suggest", turn=1, play="", go=True)
    assert (bench.due(), question(bench.table).among) == (1001, None)


def test_a_hint_needs_a_table_where_everybody_sees_that_hints_are_on():
    with pytest.raises(InvalidError, match="Hints are off"):
        Bench.four().do("silver", "hint", turn=1)
    bench = Bench("team-gammon", "me bot:3 bot:1 bot:1", "64", start=OPENING, hints=True)
    assert (bench.view()["hints"], question(bench.table)) == (True, None)
    bench.do("ada", "hint", turn=1)
    asked = question(bench.table)
    assert (asked.level, bench.due()) == (3, bench.now)
    bench.bot("24/14")
    assert bench.view("ada")["suggestion"]["hint"]
    assert (bench.view()["suggestion"], question(bench.table)) == (None, None)


def test_a_resignation_waits_for_a_present_partner_and_only_the_team_sees_it():
    bench = Bench.four()
    assert bench.do("silver", "resign")["resignation"] == {"seat": "silver"}
    assert bench.do("silver", "resign")["status"] == "playing"
    assert bench.view("gold")["resignation"] is None
    assert bench.do("bronze", "resign")["result"] == {"winner": "bottom", "points": 1, "reason": "resign"}


@pytest.mark.parametrize("person", ["silver", "bronze"])
def test_a_resignation_can_be_withdrawn_or_declined(person):
    bench = Bench.four()
    bench.do("silver", "resign")
    assert bench.do(person, "decline", what="resign")["resignation"] is None
    assert bench.do("bronze", "resign")["status"] == "playing"


def test_a_resignation_lapses_with_the_teams_next_play_and_not_the_other_teams():
    bench = Bench.four()
    bench.do("gold", "resign")
    bench.play("silver")
    assert bench.view("pearl")["resignation"] == {"seat": "gold"}
    assert bench.play("pearl")["resignation"] is None


def test_a_partner_who_is_neither_connected_nor_has_acted_in_a_minute_has_no_say():
    bench = Bench.four()
    bench.disconnect("bronze")
    bench.now += PRESENT_AFTER_ACTING - 1
    assert bench.do("silver", "resign")["status"] == "playing"
    bench.now += 1
    assert bench.do("silver", "resign")["status"] == "finished"
    assert Bench("team-gammon", "me bot:1 bot:1 bot:1").do("ada", "resign")["status"] == "finished"


def test_a_player_on_both_teams_says_which_resigns():
    bench = Bench("tourne-case", "me me")
    with pytest.raises(InvalidError, match="which seat"):
        bench.do("ada", "resign")
    assert bench.do("ada", "resign", seat="black")["result"] == {"winner": "white", "points": 2, "reason": "resign"}
