"""The console's link, and the backup that an operator downloads."""

import errno
import io

from gammonhall.features.accounts import operator_routes
from gammonhall.features.accounts.first_operator import offer_link
from gammonhall.runtime import rate_limits
from gammonhall.runtime.settings import Settings
from gammonhall.store.backup import restore
from gammonhall.table.limits import DAY
from tests.features.accounts.doors import delete, operator, sign_in, whole_database
from tests.support.client import PASSWORD


def new_code(site):
    path, code = offer_link(site.settings.url).split("#")
    assert site.stranger.get(path).status_code == 200
    return code


def use(player, code):
    return player.post("/api/operator/first", code=code).status_code


def test_the_link_makes_one_account_the_operator_once(each_site):
    site = each_site
    ada, bo = site.stranger.sign_up("Ada"), site.stranger.sign_up("Bo")
    code, later = new_code(site), new_code(site)
    assert code not in whole_database(site)
    assert [use(site.stranger, code), use(site.guest("Cy"), code), use(bo, "wrong"), use(ada, code)] == [
        401,
        403,
        404,
        204,
    ]
    assert [use(bo, code), use(bo, later), offer_link(site.settings.url)] == [409, 409, None]
    assert [player.get("/api/me").json()["operator"] for player in (ada, bo)] == [True, False]
    delete(ada)
    assert [use(bo, code), use(bo, later), use(bo, new_code(site))] == [404, 404, 204]


def test_the_link_expires(site):
    ada, code = site.stranger.sign_up("Ada"), new_code(site)
    site.time.advance(2 * DAY)
    assert use(ada, code) == 404


def test_the_operators_backup_needs_the_password_and_restores_the_site(site, make_site, tmp_path):
    keeper = operator(site)
    table = keeper.open("tourne-case", "me open")
    assert keeper.post("/api/operator/backup", password="a guess").status_code == 403
    answer = keeper.post("/api/operator/backup", password=PASSWORD)
    assert (int(answer.headers["content-length"]), answer.headers["cache-control"]) == (len(answer.content), "no-store")
    restore(Settings(data=tmp_path / "copy").url, io.BytesIO(answer.content))
    copy = make_site(data=tmp_path / "copy")
    assert (sign_in(copy, "Keeper").status_code, copy.stranger.view(table)["status"]) == (200, "waiting")


def test_a_backup_that_fails_says_why_and_backups_are_limited(make_site, monkeypatch):
    def full(url, file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(operator_routes, "back_up", full)
    keeper, most = operator(make_site(no_rate_limits=False)), rate_limits.BACKUPS.most
    answers = [keeper.post("/api/operator/backup", password=PASSWORD) for _ in range(most + 1)]
    assert [answer.status_code for answer in answers] == [409] * most + [429]
    assert "No space left" in answers[0].json()["detail"]
