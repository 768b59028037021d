"""Forty members behind one address, with every limit on and no network trusted. No time passes for the limits."""

import asyncio
import io
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from functools import partial

from argon2 import PasswordHasher

from gammonhall.features.accounts import passwords
from gammonhall.runtime import rate_limits
from tests.analysis.games import finished_analysis
from tests.features.accounts.doors import line, sign_in
from tests.support.client import Client, succeeded

MEMBERS = 40
ONE_PLAY_LEFT = "11,12,12/0,0,0 W"


def test_a_club_signs_up_signs_in_moves_to_phones_analyses_and_downloads(make_site):
    site = make_site(no_rate_limits=False)
    site.dice.script(*["21"] * MEMBERS)

    def evening(number):
        name = f"Member {number}"
        laptop = site.guest(f"Guest {number}").sign_up(name)
        assert [sign_in(site, name, "a typing error").status_code, sign_in(site, name).status_code] == [403, 200]
        code = succeeded(laptop.post("/api/me/link"))["url"].partition("#")[2]
        phone = Client(site.url, site.http, succeeded(site.stranger.post("/api/me/claim", code=code))["token"])
        table = phone.open("tourne-case", "me me", start=ONE_PLAY_LEFT)
        sockets.enter_context(line(phone))
        assert sockets.enter_context(phone.socket(table)).next()["type"] == "snapshot"
        assert phone.play(table)["status"] == "finished"
        succeeded(phone.post(f"/api/reviews/{table['id']}/analysis"))
        succeeded(phone.get("/api/analysis/tourne-case", position=ONE_PLAY_LEFT))
        for path in (f"/api/players/{laptop.id}/records", "/api/me/data"):
            assert any(table["id"] in file for file in zipfile.ZipFile(io.BytesIO(laptop.get(path).content)).namelist())
        return table["id"]

    with ExitStack() as sockets, ThreadPoolExecutor(MEMBERS) as club:
        tables = list(club.map(evening, range(MEMBERS)))
    assert {finished_analysis(site.stranger, table)["status"] for table in tables} == {"done"}


def test_a_clubs_passwords_can_all_wait_their_turn(monkeypatch):
    monkeypatch.setattr(passwords, "PasswordHasher", partial(PasswordHasher, 1, 64))

    async def together():
        hashing = passwords.Passwords()
        return await asyncio.gather(*(hashing.hash("a password") for _ in range(MEMBERS)))

    assert len(set(asyncio.run(together()))) == MEMBERS


def test_a_download_costs_what_it_holds(make_site, monkeypatch):
    monkeypatch.setattr(rate_limits, "SMALLEST_DOWNLOAD", 1)
    monkeypatch.setattr(rate_limits, "DOWNLOADS", rate_limits.DOWNLOADS._replace(most=5))
    ada = make_site(no_rate_limits=False).guest()
    for _ in range(3):
        ada.open("tourne-case", "me open")
    paths = ["/api/me/data", f"/api/players/{ada.id}/records", "/api/me/data"]
    assert [ada.get(path).status_code for path in paths] == [200, 200, 429]
