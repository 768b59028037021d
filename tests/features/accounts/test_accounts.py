import io
import json
import zipfile

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed

from gammonhall.errors import InvalidError
from gammonhall.features.accounts.names import check_account_name, name_key, shape_key
from gammonhall.runtime import rate_limits
from gammonhall.store.schema import metadata
from tests.support.client import PASSWORD, Client, succeeded


def sign_in(site, name="Ada", password=PASSWORD):
    return site.stranger.post("/api/sessions", name=name, password=password)


def works(site, token):
    return Client(site.url, site.http, token).get("/api/me").status_code == 200


def whole_database(site):
    def dump(connection):
        return repr([connection.execute(select(table)).all() for table in metadata.sorted_tables])

    return site.run(site.core.database.read(dump))


@pytest.mark.parametrize(
    ("taken", "alike"),
    [
        *[("Ada", other) for other in ("ADA", "Аdа", "Ａｄａ", "A d.a", "𝐀𝐝𝐚")],
        *[("Ian", "lan"), ("Bill", "Bi11"), ("modern", "rnodem"), ("Bo", "B0"), ("Zoé", "Zoe\u0301"), ("HAT", "НАТ")],
        ("Дима", "дима"),
        ("Наташа", "наташа"),
    ],
)
def test_names_that_look_alike_are_one_name(taken, alike):
    assert name_key(taken) == name_key(alike) or shape_key(taken) == shape_key(alike)


def test_names_in_any_script_are_welcome_and_distinct():
    names = ["Ada", "Bo", "Zoé", "Zoe", "Дима", "李小龍", "محمد", "नमस्ते", "O'Neil", "Jean-Luc 2"]
    for name in names:
        check_account_name(name)
    assert len(set(map(name_key, names))) == len(set(map(shape_key, names))) == len(names)


@pytest.mark.parametrize("name", ["A\u200bda", "Ada\u3164", "Ada\ufe0f", "A\u00adda", "<b>", "-x", "a" + "\u0301" * 9])
def test_invisible_characters_and_symbols_are_refused(name):
    with pytest.raises(InvalidError):
        check_account_name(name)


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


def test_signing_in_is_rate_limited(database, make_site):
    site = make_site(database=database, no_rate_limits=False)
    statuses = [sign_in(site, "Nobody").status_code for _ in range(rate_limits.GUESSES.most + 1)]
    assert statuses == [403] * rate_limits.GUESSES.most + [429]


def test_my_data_holds_my_games_and_messages_and_nobody_elses_words(site):
    ada, bo = site.stranger.sign_up("Ada"), site.guest("Bo")
    table = bo.do(ada.open("tourne-case", "me open"), "join", seat="black")["id"]
    ada.do(table, "chat", channel="table", text="mine")
    bo.do(table, "chat", channel="table", text="not mine")
    bo.do(table, "resign")
    archive = zipfile.ZipFile(io.BytesIO(ada.get("/api/me/data").content))
    assert archive.namelist() == ["player.json", f"games/{table}.gmn", f"messages/{table}.json"]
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
    stored = whole_database(site)
    assert ("Zelda" in stored, "my own words" in stored, works(site, zelda.token)) == (False, False, False)
    site.stranger.sign_up("Zelda")
