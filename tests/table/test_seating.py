import pytest

from gammonhall.errors import InvalidError, NotNowError, NotYoursError
from gammonhall.rules import NotationError
from gammonhall.table.limits import IDLE_WAITING_ROOM
from tests.table.bench import OPENING, Bench


def people(view):
    return {seat: held["player"]["id"] for seat, held in view["seats"].items() if held["player"]}


def test_the_game_starts_when_the_last_seat_fills():
    bench = Bench("team-gammon", "me open bot:2 open")
    assert bench.do("bo", "join", seat="bronze")["status"] == "waiting"
    view = bench.do("cy", "join", seat="gold")
    assert (view["status"], view["turn"], len(view["dice"])) == ("playing", 1, 2)


def test_joining_again_moves_a_player_and_leaving_frees_the_seat():
    bench = Bench("team-gammon", "me open open open")
    bench.do("bo", "join", seat="bronze")
    assert people(bench.do("bo", "join", seat="gold")) == {"silver": "ada", "gold": "bo"}
    assert people(bench.do("bo", "leave")) == {"silver": "ada"}


def test_a_taken_seat_says_who_has_it():
    with pytest.raises(NotNowError, match="Silver is taken by Ada"):
        Bench("team-gammon", "me open open open").do("bo", "join", seat="silver")


def test_only_the_host_frees_a_seat_or_gives_it_to_a_bot():
    bench = Bench("team-gammon", "me open open bot:1")
    bench.do("bo", "join", seat="bronze")
    with pytest.raises(NotYoursError, match="Only the host"):
        bench.do("bo", "assign", seat="silver", to="open")
    assert people(bench.do("ada", "assign", seat="bronze", to="open")) == {"silver": "ada"}
    bench.do("ada", "assign", seat="bronze", to="bot:4")
    view = bench.do("ada", "assign", seat="pearl", to="bot:2")
    assert (view["status"], view["seats"]["bronze"]["bot"]) == ("playing", 4)


@pytest.mark.parametrize(("command", "body"), [("leave", {}), ("assign", {"seat": "gold", "to": "open"})])
def test_seats_are_fixed_once_the_game_has_started(command, body):
    with pytest.raises(NotNowError, match="has started"):
        Bench.four().do("silver", command, **body)


def test_nobody_sits_on_both_teams_where_other_people_can_sit():
    with pytest.raises(InvalidError, match="both teams"):
        Bench("team-gammon", "me open me bot:1")
    assert Bench("team-gammon", "me bot:1 me me").view()["status"] == "playing"
    whole_team = Bench("team-gammon", "me me open open")
    assert people(whole_team.do("ada", "join", seat="pearl")) == {"pearl": "ada"}


@pytest.mark.parametrize(
    ("seats", "options"),
    [("me bot:1", {}), ("me me", {}), ("me open", {"hints": True}), ("me open", {"start": "0,0,0/0,0,0 W"})],
)
def test_a_rated_game_is_among_people_with_no_help(seats, options):
    with pytest.raises(InvalidError, match="rated game cannot"):
        Bench("tourne-case", seats, rated=True, **options)


def test_a_set_up_position_must_exist_and_be_unfinished():
    assert Bench("team-gammon", "me me me me", start=OPENING.lower()).view()["start"] == OPENING
    with pytest.raises(NotationError, match="face each other"):
        Bench("tourne-case", "me me", start="0,0,5/0,0,5 W")
    with pytest.raises(InvalidError, match="already over"):
        Bench("tourne-case", "me me", start="12,12,12/0,0,5 B")


def test_a_waiting_room_closes_for_its_host_or_after_a_day():
    bench = Bench("tourne-case", "me open")
    with pytest.raises(NotYoursError):
        bench.do("bo", "abort")
    bench.now = bench.due()
    assert bench.now == 1000 + IDLE_WAITING_ROOM
    assert bench.tick()["result"] == {"winner": None, "points": 0, "reason": "aborted"}
    assert Bench("tourne-case", "me open").do("ada", "abort")["status"] == "finished"


def test_the_dice_derive_from_one_seed_a_person_revealed_only_at_the_end():
    bench = Bench.four()
    assert [(seed["seat"], seed["secret"]) for seed in bench.view()["seeds"]] == [
        (seat, None) for seat in ("silver", "bronze", "pearl", "gold")
    ]
    bench.do("pearl", "resign")
    assert all(seed["secret"] for seed in bench.do("gold", "resign")["seeds"])
