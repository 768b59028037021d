"""An evening as its organiser and its players see it."""

import csv
import io
import zipfile

import pytest

from gammonhall.rules.records.verify import verify_record
from tests.features.tournaments.night import Night
from tests.support.client import Socket, succeeded


def test_a_mixer_of_eleven_runs_by_itself_with_a_latecomer_and_a_leaver(site):
    night = Night(site, 11, "team-gammon", "mixer", rounds=3, break_seconds=60, bot_level=1)
    first = night.do("start")
    assert (first["status"], [None in table["seats"].values() for table in night.tables()]) == (
        "playing",
        [False, False, True],
    )
    assert night.send(night.organiser, "start").status_code == 409
    late = night.enter("Late")
    for table in night.tables():
        night.resign(table)
    between = night.until(lambda view: view["next_round_at"])
    assert len(night.settled(59)["rounds"]) == 1
    site.time.advance(1)
    night.until(lambda view: view["round"] == 2)
    assert late.id in {player for table in night.settled()["rounds"][1]["tables"] for player in table["seats"].values()}
    assert between["next_round_at"] <= night.view()["rounds"][1]["began"]
    night.do("leave", late)
    night.resign_all()
    last = night.do("start")["rounds"][2]
    assert late.id not in {player for table in last["tables"] for player in table["seats"].values()}
    end = night.resign_all()
    winners = [
        player for round_ in end["rounds"] for table in round_["tables"] for player in list(table["seats"].values())[2:]
    ]
    assert (end["status"], night.points()) == ("finished", {player: winners.count(player) for player in night.people})
    assert night.send(site.guest(), "join").status_code == 409


def test_every_device_is_told_its_seat_or_its_bye_and_the_dice_can_be_checked(site):
    site.dice.seed(None)
    night = Night(site, 3, rounds=1)
    for player in night.people.values():
        night.do("join", player, contribution="mine", seed_hash=player.get("/api/me").json()["next_seed_hash"])
    [round_] = night.do("start")["rounds"]
    [table], told = round_["tables"], {}
    for player in night.people.values():
        with Socket(f"{site.url}/api/me/live", player.headers) as line:
            told[player.id] = line.until(lambda message: message.get("tournament") == night.id)
    assert {told[player]["table"] for player in table["seats"].values()} == {table["id"]}
    assert "You have a bye in round 1 of Tuesday" in told[round_["byes"][0]]["text"]
    view = site.stranger.view(table)
    assert [seed["contribution"] for seed in view["seeds"]] == ["mine", "mine"]
    night.people[table["seats"][view["to_move"]]].play(table)
    night.resign_all()
    loser = night.people[table["seats"]["white"]]
    with Socket(f"{site.url}/api/me/live", loser.headers) as line:
        assert line.until(lambda message: "tournament" in message)["text"] == "Tuesday is over. Your place: 3 of 3."
    files = zipfile.ZipFile(io.BytesIO(site.stranger.get(f"{night.path}/records").content))
    assert files.namelist() == ["round-1/table-1-game-1.gmn"]
    assert not verify_record(files.read(files.namelist()[0])).faults


def test_a_pair_is_entered_once_each_has_named_the_other_and_singles_are_paired_up(site):
    night, ada, bo = Night(site, 3, "team-gammon"), site.guest("Ada"), site.guest("Bo")
    assert night.do("join", ada, partner=bo.id)["standings"] == []
    assert [own["players"] for own in night.do("join", bo, partner=ada.id)["standings"]] == [[ada.id, bo.id]]
    assert night.send(site.guest(), "join", partner=ada.id).status_code == 409
    singles = list(night.people)
    pairs = [own["players"] for own in night.do("start")["standings"]]
    assert sorted(pairs) == sorted([[ada.id, bo.id], singles[:2], singles[2:]])


def test_a_scheduled_tournament_is_listed_and_starts_when_two_have_come(site):
    night = Night(site, 1, starts_at=site.time() + 600, public=True)
    Night(site, 0)
    assert [each["id"] for each in site.stranger.get("/api/tournaments").json()["items"]] == [night.id]
    assert night.settled(600)["status"] == "waiting"
    late = night.enter("Second")
    night.until(lambda view: view["status"] == "playing")
    assert [each["id"] for each in late.get("/api/me/tournaments").json()["items"]] == [night.id]


def test_a_rated_knockout_is_seeded_by_rating(site):
    first = Night(site, 2, rated=True, rounds=1)
    [table] = first.do("start")["rounds"][0]["tables"]
    first.resign_all()
    loser, winner = (first.people[player] for player in table["seats"].values())
    night = Night(site, 1, format="knockout")
    for player in (loser, winner):
        night.do("join", player)
    assert night.do("start")["rounds"][0]["byes"] == [winner.id]
    assert night.send(site.guest(), "join").status_code == 409


def test_the_wall_sees_boards_and_standings_and_nothing_of_a_teams_chat(site):
    night = Night(site, 4, "team-gammon", "mixer", rounds=1)
    [table] = night.do("start")["rounds"][0]["tables"]
    mover = night.people[table["seats"][site.stranger.view(table)["to_move"]]]
    with Socket(f"{site.url}{night.path}/live?boards=true", {}) as wall:
        wall.until(lambda message: message.get("boards"))
        mover.do(table, "chat", channel="team", text="secret")
        site.run(site.services.live_tournaments._refresh())
        assert len(wall.drain()) == 1
        position = mover.play(table)["position"]
        assert [board["position"] for board in wall.next()["boards"]] == [position]
        night.resign_all()
        wall.until(lambda message: message.get("tournament", {}).get("status") == "finished")
        assert "secret" not in str(wall.received)


def test_names_stay_text_in_a_spreadsheet(site):
    night = Night(site, 0)
    for name in ("=1+1", "007", "@x", "a;=1+1", 'Zoé, "Z"'):
        night.enter(name)
    rows = list(csv.reader(site.stranger.get(f"{night.path}/standings.csv").content.decode("utf-8-sig").splitlines()))
    assert [row[1] for row in rows] == ["name", "'=1+1", "'007", "'@x", "a,=1+1", 'Zoé, "Z"']


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"variant": "chess"}, "no game called"),
        ({"format": "knockout", "rounds": 3}, "as many rounds"),
        ({"cube": True}, "cube"),
        ({"name": "x" * 61}, "60"),
    ],
)
def test_options_that_could_not_be_played_are_refused_at_once(site, options, cause):
    refused = site.guest().post(
        "/api/tournaments", **{"name": "x", "variant": "tourne-case", "format": "swiss", **options}
    )
    assert (refused.status_code, cause in refused.json()["detail"]) == (422, True), refused.text


def test_the_organiser_can_change_the_schedule_and_end_early(site):
    night = Night(site, 4, rounds=3)
    night.do("start")
    changed = succeeded(night.organiser.request("PATCH", night.path, json={"break_seconds": None, "rounds": 4}))
    assert (changed["name"], changed["planned_rounds"]) == ("Tuesday", 4)
    night.resign_all()
    assert night.settled(3600)["round"] == 1
    [table, _] = night.do("start")["rounds"][1]["tables"]
    assert night.do("finish")["status"] == "finished"
    assert sum(own["points"] for own in night.settled()["standings"]) == 2
    assert site.stranger.view(table)["ending"]["cause"] == "organiser"
