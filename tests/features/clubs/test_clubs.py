import csv
import io
import json
import zipfile

import pytest

from gammonhall.app.cleanup import clean
from gammonhall.features.clubs import events, queries, service
from gammonhall.store import backup, news
from gammonhall.table.limits import DAY
from tests.browser.site.people import operator
from tests.features.clubs.club import Club
from tests.support.client import succeeded


@pytest.fixture
def club(site):
    return Club(site)


def told(site, player):
    return [str(item["text"]) for item in site.run(site.core.database.read(news.unread, player.id)).values()]


def test_a_season_adds_up_its_nights_follows_corrections_and_gives_way_to_the_next(each_site):
    club, ada, bo = Club(each_site), each_site.guest("Ada"), each_site.guest("=1+1")
    first = club.night(ada, bo)
    assert [item["name"] for item in ada.get("/api/me/clubs").json()["items"]] == ["The Crown"]
    each_site.time.advance(60)
    club.night(ada, bo)
    coming = club.event(ada)
    assert club.table() == [(1, "Ada", 20), (2, "=1+1", 16)]

    club.decide(first, bo.name)
    assert sorted(club.table()) == [(1, "=1+1", 18), (1, "Ada", 18)]
    succeeded(club.organiser.request("PUT", f"{club.path}/seasons/1", json={"name": "Winter", "best": 1}))
    rows = list(csv.reader(io.StringIO(ada.get(f"{club.path}/standings.csv").content.decode("utf-8-sig"))))
    assert sorted(rows[1:]) == [["1", "'=1+1", "10", "1", "10", "8"], ["1", "Ada", "10", "1", "8", "10"]]

    new = club.do("seasons", best=None)
    assert (new["season"]["number"], new["standings"]) == (2, [])
    assert [f"/api/tournaments/{event['id']}" for event in new["events"]] == [coming]
    assert club.send("seasons", best=3).status_code == 409
    club.decide(first, "Ada")
    assert (club.view(season=1)["season"]["name"], club.table(season=1)) == ("Winter", [(1, "Ada", 10), (2, "=1+1", 8)])
    assert [ada.get(club.path, season=number).status_code for number in (0, 3, 10**30)] == [404] * 3


def test_people_join_by_the_link_or_by_playing_and_stay_out_once_they_have_left(site, club):
    ada, bo, cy = map(site.guest, ("Ada", "Bo", "Cy"))
    club.do("join", cy)
    night = club.night(ada, bo)
    assert club.members() == {"Olga", "Ada", "Bo", "Cy"}
    club.do("leave", ada)
    club.do("remove", player=cy.id)
    club.decide(night, "Bo")
    assert club.members() == {"Olga", "Bo"}
    assert club.table() == [(1, "Bo", 10), (2, "Ada", 8)]
    assert told(site, cy) == ["The organiser has taken you out of The Crown."]


def test_the_clubs_organisers_organise_all_its_events_for_as_long_as_they_are_that(site, club):
    ada, bo = site.guest("Ada"), site.guest("Bo")
    night, founder = club.night(ada, bo), club.organiser
    correction = {"round": 1, "table": 1, "winner": "draw"}
    assert ada.post(f"{night}/result", **correction).status_code == 403
    assert club.send("leave").status_code == 409
    club.do("organiser", player=ada.id)
    succeeded(ada.post(f"{night}/result", **correction))
    club.do("organiser", ada, player=founder.id, on=False)
    assert founder.post(f"{night}/result", **correction).status_code == 403
    assert told(site, founder) == ["You are no longer an organiser of The Crown."]


def test_a_member_with_no_device_is_the_same_person_next_week(site, club):
    ada = site.guest("Ada")
    first = club.event(ada)
    [joe] = succeeded(club.organiser.post(f"{first}/add", names=["Joe"]))["no_device"]
    club.decide(first, "Joe")
    second = "/api/tournaments/" + succeeded(club.organiser.post(f"{first}/again"))["id"]
    assert [each["name"] for each in ada.get(f"{second}/club").json()["regulars"]] == ["Joe"]
    assert club.organiser.post(f"{second}/regulars", players=[ada.id]).status_code == 404
    assert club.send("organiser", player=joe).status_code == 422
    assert succeeded(club.organiser.post(f"{second}/regulars", players=[joe]))["no_device"] == [joe]
    succeeded(ada.post(f"{second}/join"))
    club.decide(second, "Joe")
    assert club.table() == [(1, "Joe", 20), (2, "Ada", 16)]


def test_the_same_again_needs_no_club_and_is_made_once(site):
    olga, ada = site.guest("Olga"), site.guest("Ada")
    options = {"name": "Cup", "variant": "team-gammon", "format": "knockout", "match_to": 3, "clock": {"days": 2}}
    old = "/api/tournaments/" + succeeded(olga.post("/api/tournaments", **options))["id"]
    code = succeeded(olga.post(f"{old}/link", player=None))["url"].partition("#")[2]
    succeeded(ada.post(f"{old}/claim", code=code))
    when = site.time() + 7 * DAY
    new, twice = (succeeded(player.post(f"{old}/again", starts_at=when)) for player in (olga, ada))
    assert new["id"] == twice["id"] not in old
    assert (new["starts_at"], new["organisers"], new["match_to"]) == (when, [olga.id, ada.id], 3)
    assert olga.get(f"/api/tournaments/{new['id']}/club").json() is None


def test_moderation_covers_clubs(site, club):
    keeper, ada, bo, cy = operator(site), *map(site.guest, ("Ada", "Bo", "Cy"))
    night = club.night(ada, bo)
    succeeded(club.organiser.request("PUT", f"/api/me/blocks/{cy.id}"))
    assert club.send("join", cy).status_code == cy.post(f"{club.event(rated=True)}/join").status_code == 403

    succeeded(keeper.post(f"/api/operator/players/{ada.id}/ban", on=True))
    assert (club.members(), club.table()) == ({"Olga", "Bo"}, [(1, "Bo", 8)])
    succeeded(keeper.post(f"/api/operator/players/{club.organiser.id}/mute", hours=1))
    writing = [("POST", "/api/clubs"), ("PATCH", club.path), ("POST", f"{club.path}/seasons")]
    for method, path in [*writing, ("PUT", f"{club.path}/seasons/1"), ("POST", f"{night}/again")]:
        assert "muted" in club.organiser.request(method, path, json={"name": "Rude", "best": 1}).json()["detail"]

    assert succeeded(keeper.request("PATCH", club.path, json={"name": "Polite"}))["name"] == "Polite"
    assert "The operator has renamed your club to Polite." in told(site, club.organiser)
    succeeded(keeper.request("DELETE", club.path))
    assert (bo.get(club.path).status_code, bo.get(night).status_code) == (404, 200)
    assert "Keeper has removed the club Polite." in told(site, club.organiser)


def test_a_players_data_has_their_clubs_and_deleting_them_leaves_no_name(site, club):
    ada, bo = site.guest("Ada"), site.guest("Bo")
    club.night(ada, bo)
    about = json.loads(zipfile.ZipFile(io.BytesIO(ada.get("/api/me/data").content)).read("player.json"))
    assert [(each["name"], each["organiser"]) for each in about["clubs"]] == [("The Crown", False)]
    assert any("Your place: 1 of 2" in str(item["text"]) for item in about["news"])
    for player in (ada, club.organiser):
        succeeded(player.post("/api/me/delete"))
    assert (club.members(), club.table()) == ({"Bo"}, [(1, "Anonymous", 10), (2, "Bo", 8)])
    club.do("leave", bo)
    site.run(site.core.database.write(queries.remove_deserted))
    assert bo.get(club.path).status_code == 404


def test_a_guest_who_has_only_joined_a_club_is_not_cleared_out(site, club):
    site.time.advance(8 * DAY)
    site.run(clean(site.core))
    assert club.members() == {"Olga"}


def test_a_backup_holds_the_season(site, club, make_site, tmp_path):
    club.night(site.guest("Ada"), site.guest("Bo"))
    before, file = club.view(), io.BytesIO()
    backup.back_up(site.settings.url, file)
    club.site = make_site(data=tmp_path / "restored")
    club.site.stop()
    backup.restore(club.site.settings.url, io.BytesIO(file.getvalue()))
    club.site.start()
    assert club.view() == before


def test_every_count_has_a_limit_that_is_named(site, club, monkeypatch):
    ada, bo, cy = map(site.guest, ("Ada", "Bo", "Cy"))
    club.night(ada, bo)
    for module, limit in ((service, "MAX_MEMBERS"), (service, "MAX_ORGANISERS"), (service, "MAX_SEASONS")):
        monkeypatch.setattr(module, limit, 1)
    monkeypatch.setattr(events, "MAX_EVENTS", 1)
    refusals = {
        "members": club.send("join", cy),
        "organisers": club.send("organiser", player=ada.id),
        "seasons": club.send("seasons", best=1),
        "events": club.send("events", name="More", variant="tourne-case", format="swiss"),
    }
    for what, refusal in refusals.items():
        assert (refusal.status_code, f"1 {what}" in refusal.json()["detail"]) == (429, True)
    assert ada.post("/api/clubs", name="x" * 61).status_code == 422
