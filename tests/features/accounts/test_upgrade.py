"""What the first release stored of accounts and sanctions."""

from argon2 import PasswordHasher
from sqlalchemy import text

from gammonhall.runtime.settings import Settings
from gammonhall.store.engine import open_engine
from gammonhall.store.migrate import migrate
from tests.features.accounts.doors import delete, operator, sign_in
from tests.support.client import PASSWORD, Client, succeeded

OLD_KEYS = {"İlknur": "l\u0307lknur", "ilknur": "llknur", "İpek": "l\u0307pek"}


def test_accounts_whose_names_now_collide_both_sign_in_and_sanctions_are_kept(database, make_site, tmp_path):
    engine = open_engine(Settings(database=database, data=tmp_path).url)
    migrate(engine, "0003")
    with engine.begin() as connection:
        for number, (name, key) in enumerate(OLD_KEYS.items()):
            row = {"id": f"p{number}", "name": name, "key": key, "hash": PasswordHasher(1, 64).hash(PASSWORD)}
            connection.execute(text("INSERT INTO players VALUES (:id, :name, 'seed', 0, 0)"), row)
            connection.execute(text("INSERT INTO accounts VALUES (:id, :key, :key, :hash, false, false)"), row)
        connection.execute(text("INSERT INTO sanctions VALUES ('p2', true, 0, 1)"))
        connection.execute(text("INSERT INTO reports VALUES ('r', 'p0', 'p2', 't', 'table', 'rude', '', 1)"))
    engine.dispose()

    site = make_site(database=database, data=tmp_path)
    found = [sign_in(site, name).json()["id"] for name in ("İlknur", "İLKNUR", "ilknur", "İpek", "ipek")]
    assert found == ["p0", "p0", "p1", "p2", "p2"]
    for name in ("ilknur", "ipek"):
        delete(Client(site.url, site.http, sign_in(site, name).json()["token"]))
    for name in ("İlknur", "ipek"):
        assert site.stranger.post("/api/accounts", name=name, password=PASSWORD).status_code == 409
    (report,) = succeeded(operator(site).get("/api/operator/reports"))["items"]
    assert (report["text"], report["author"]["former_name"]) == ("rude", "İpek")
