import pytest

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.table import commands as c
from gammonhall.table.view.public import outline
from tests.table.bench import Bench


def vacated(view, seat):
    vacancy = view["seats"][seat]["vacated"]
    return vacancy and (vacancy["player"]["id"], vacancy["why"])


def test_only_the_invited_can_take_a_reserved_seat():
    bench = Bench("tourne-case", "me player:bo")
    assert outline(bench.table)["seats"]["black"]["reserved"]["name"] == "Bo"
    for other in ("eve", "ada"):
        with pytest.raises(NotYoursError, match="reserved for Bo"):
            bench.do(other, "join", seat="black")
    view = bench.do("bo", "join", seat="black")
    assert (view["status"], view["seats"]["black"]["reserved"]) == ("playing", None)


def test_a_refusal_opens_the_seat_and_shows_until_it_is_filled():
    bench = Bench("team-gammon", "me player:bo open open")
    with pytest.raises(NotNowError, match="reserved for you"):
        bench.do("eve", "decline")
    assert vacated(bench.do("bo", "decline"), "bronze") == vacated(outline(bench.table), "bronze") == ("bo", "declined")
    assert vacated(bench.do("eve", "join", seat="bronze"), "bronze") is None


def test_the_invited_who_sits_elsewhere_keeps_no_second_seat():
    bench = Bench("team-gammon", "me player:bo open open")
    assert bench.do("bo", "join", seat="gold")["seats"]["bronze"]["reserved"] is None


def test_the_host_reserves_changes_and_frees_a_seat():
    bench = Bench("tourne-case", "me open")
    for person in ("bo", "cy", "cy"):
        seat = bench.do("ada", "assign", seat="black", to=f"player:{person}")["seats"]["black"]
        assert seat["reserved"]["id"] == person
    assert vacated(bench.do("ada", "assign", seat="black", to="open"), "black") == ("cy", "host")


@pytest.mark.parametrize(
    ("seats", "options", "cause"),
    [
        ("open player:ada open open", {}, "yourself"),
        ("me player:bo player:bo open", {}, "Bo already has a seat"),
        ("me player:robot open open", {"rated": True}, "people only"),
        ("me player:bo me bot:1", {}, "both teams"),
    ],
)
def test_an_invitation_that_could_never_be_accepted_is_refused(seats, options, cause):
    with pytest.raises(InvalidError, match=cause):
        Bench("team-gammon", seats, **options)


def test_a_removed_player_loses_their_seat_or_invitation_and_a_removed_hosts_table_closes():
    bench = Bench("team-gammon", "me player:bo open open")
    bench.do("cy", "join", seat="gold")
    assert vacated(bench.submit(c.Remove(player="bo")), "bronze") == ("bo", "removed")
    assert vacated(bench.submit(c.Remove(player="cy")), "gold") == ("cy", "removed")
    assert bench.submit(c.Remove(player="ada"))["ending"]["cause"] == "removed"
    with pytest.raises(NotNowError, match="has been closed"):
        bench.do("eve", "join", seat="gold")
