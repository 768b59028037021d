import io
import json
import math
import zipfile

import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.features.accounts import player_tables, queries
from tests.features.accounts.doors import browser, delete, sign_in, whole_database, works
from tests.support.client import PASSWORD, Client, eventually, succeeded


def test_a_guest_who_signs_up_keeps_their_games_and_nobody_else_gets_the_name(site):
    guest = site.guest("Visitor")
    table = guest.do(guest.open("tourne-case", "me bot:1"), "resign")
    ada = guest.sign_up("Ada")
    assert (ada.id, ada.get(f"/api/players/{ada.id}/games").json()["items"][0]["id"]) == (guest.id, table["id"])
    assert site.stranger.post("/api/accounts", name="Аdа", password=PASSWORD).status_code == 409
    assert site.stranger.post("/api/guests", name="ADA").status_code == 409
    assert sign_in(site, "ada").json()["id"] == ada.id
    assert sign_in(site, password="wrong password").status_code == 403
    stored = whole_database(site)
    assert "$argon2id$" in stored
    assert not any(secret in stored for secret in (PASSWORD, ada.token, guest.token, *ada.codes))


def test_a_new_password_or_signing_out_everywhere_ends_other_sessions_and_their_sockets(site):
    ada = site.stranger.sign_up("Ada")
    personal = ada.post("/api/me/token", password=PASSWORD).json()["token"]
    table = ada.open("tourne-case", "me open")
    assert ada.post("/api/me/password", password="wrong", new_password="new password").status_code == 403
    with ada.socket(table) as socket:
        socket.next()
        fresh = ada.post("/api/me/password", password=PASSWORD, new_password="new password").json()["token"]
        with pytest.raises(ConnectionClosed):
            socket.until(lambda message: False)
    assert [works(site, token) for token in (ada.token, personal, fresh)] == [False, False, True]
    other = sign_in(site, password="new password").json()["token"]
    succeeded(Client(site.url, site.http, fresh).post("/api/me/sign-out", everywhere=True))
    assert not works(site, other)


def test_a_recovery_code_works_once_and_for_its_own_account_only(site):
    def recover(name, code):
        return site.stranger.post("/api/recovery", name=name, code=code, password="recovered!").status_code

    ada, _ = site.stranger.sign_up("Ada"), site.stranger.sign_up("Bo")
    assert [recover("Bo", ada.codes[0]), recover("Ada", ada.codes[0].upper()), recover("Ada", ada.codes[0])] == [
        403,
        200,
        403,
    ]
    assert (works(site, ada.token), sign_in(site, password="recovered!").status_code) == (False, 200)


def test_my_data_holds_my_games_and_messages_and_nobody_elses_words(site):
    ada, bo = site.stranger.sign_up("Ada"), site.guest("Bo")
    table = bo.do(ada.open("tourne-case", "me open"), "join", seat="black")["id"]
    ada.do(table, "chat", channel="table", text="mine")
    bo.do(table, "chat", channel="table", text="not mine")
    bo.do(table, "resign")
    archive = zipfile.ZipFile(io.BytesIO(ada.get("/api/me/data").content))
    assert archive.namelist() == ["player.json", "coach.json", f"games/{table}.gmn", f"messages/{table}.json"]
    assert [message["text"] for message in json.loads(archive.read(f"messages/{table}.json"))] == ["mine"]
    assert json.loads(archive.read("player.json"))["standings"][0]["wins"] == 1


def test_a_deleted_accounts_games_stay_and_its_name_and_words_are_nowhere(site):
    zelda, bo = site.stranger.sign_up("Zelda"), site.guest("Bo")
    table = bo.do(zelda.open("tourne-case", "me open", rated=True), "join", seat="black")["id"]
    watched, left = bo.open("tourne-case", "me open"), bo.open("team-gammon", "me open open open")
    for where in (table, watched):
        zelda.do(where, "chat", channel="table", text="my own words")
    zelda.do(left, "join", seat="gold")
    zelda.do(left, "leave")
    bo.do(table, "resign")
    assert zelda.post("/api/me/delete", password="wrong").status_code == 403
    succeeded(zelda.post("/api/me/delete", password=PASSWORD))
    view = bo.wait_for(table, lambda view: view["seats"]["white"]["player"]["name"] == "Anonymous")
    assert view["result"]["winner"] == "white"
    assert view["seats"]["white"]["player"]["deleted"]
    stored = whole_database(site)
    assert ("Zelda" in stored, "my own words" in stored, works(site, zelda.token)) == (False, False, False)
    site.stranger.sign_up("Zelda")


def test_a_guest_who_signs_up_has_the_new_name_in_their_games(site, monkeypatch):
    monkeypatch.setattr(player_tables, "AT_ONCE", 2)
    guest = site.guest("Visitor")
    old, recent = (guest.do(guest.open("tourne-case", "me me"), "resign", seat="white") for _ in range(2))
    playing = site.guest("Bo").do(guest.open("tourne-case", "me open"), "join", seat="black")
    before = [game["id"] for game in guest.get("/api/me/tables").json()]
    guest.sign_up("Ada")
    assert site.stranger.view(playing)["seats"]["white"]["player"]["name"] == "Ada"
    site.run(site.services.accounts.tables.sweep())
    for table in (old, recent):
        eventually(lambda table=table: '[White "Ada"]' in guest.get(f"/api/tables/{table['id']}/record").text)
    listed = guest.get("/api/me/tables").json()
    assert ("Visitor" in str(listed), sorted(game["id"] for game in listed)) == (False, sorted(before))


def test_a_deleted_players_waiting_table_is_closed_and_their_seat_freed(site):
    ada, bo = site.stranger.sign_up("Ada"), site.guest("Bo")
    own = ada.open("tourne-case", "me open", public=True)
    other = ada.do(bo.open("team-gammon", "me open open open"), "join", seat="gold")
    assert [table["id"] for table in bo.get("/api/lobby/open").json()["items"]] == [own["id"]]
    delete(ada)
    assert bo.get("/api/lobby/open").json()["items"] == []
    assert (bo.send(own, "join", seat="black").status_code, bo.view(other)["seats"]["gold"]["player"]) == (409, None)


def test_a_deletion_that_a_crash_cuts_short_is_finished_at_the_next_start(make_site):
    site = make_site()
    zelda = site.stranger.sign_up("Zelda")
    table = zelda.open("tourne-case", "me open")
    site.run(site.core.tasks.close())
    site.core.players.on_change = None
    delete(zelda)
    assert site.stranger.view(table)["status"] == "waiting"
    site.restart()
    site.stranger.wait_for(table, lambda view: view["status"] == "finished")
    eventually(lambda: "Zelda" not in whole_database(site))
    site.time.advance(2 * player_tables.LEASE)
    site.run(site.services.accounts.tables.sweep())
    eventually(lambda: not site.run(site.core.database.read(queries.any_due, math.inf)))


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/api/me/password", "The account’s password was changed."),
        ("/api/recovery", "A new password was set with a recovery code."),
        ("/api/me/sign-out", "The account was signed out everywhere."),
        ("/api/me/delete", "That player has been deleted."),
    ],
)
def test_a_device_that_is_signed_out_from_elsewhere_learns_why(site, path, reason):
    ada, phone = site.stranger.sign_up("Ada"), browser(site)
    succeeded(phone.post("/api/sessions", name="Ada", password=PASSWORD))
    assert phone.get("/api/me/signed-out", player=ada.id).json() == {"reason": None}
    body = {"name": "Ada", "code": ada.codes[0], "password": PASSWORD, "new_password": PASSWORD, "everywhere": True}
    succeeded(ada.post(path, **body))
    assert phone.get("/api/me/signed-out", player=ada.id).json() == {"reason": reason}
    assert phone.get("/api/me/tables").json()["detail"].startswith("This device has been signed out.")


def test_only_a_program_is_told_to_get_a_token(site):
    assert "POST /api/guests" in site.stranger.get("/api/me/tables").json()["detail"]
    french = browser(site, **{"Accept-Language": "fr"})
    assert french.get("/api/me/tables").json()["detail"].startswith("Connectez-vous")
