"""Wrong passwords are limited, and the limit shuts out the guesser and not the owner."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from gammonhall.runtime import rate_limits
from tests.features.accounts.doors import browser, sign_in
from tests.support.client import PASSWORD, succeeded

MOST = rate_limits.GUESSES.most


@pytest.fixture
def site(make_site):
    return make_site(no_rate_limits=False, trusted_proxies="127.0.0.1", trusted_networks="127.0.0.0/8, 192.0.2.0/24")


def guesses(site, count, address="192.0.2.1", name="Ada"):
    return [sign_in(site, name, "a guess", address).status_code for _ in range(count)]


def test_guesses_sent_together_stop_at_the_limit_and_a_restart_gives_no_more(database, make_site):
    site = make_site(database=database, no_rate_limits=False)
    site.stranger.sign_up("Ada")
    with ThreadPoolExecutor(8) as pool:
        statuses = sorted(pool.map(lambda _: guesses(site, 1)[0], range(MOST + 6)))
    assert statuses == [403] * MOST + [429] * 6
    site.restart()
    assert "10 wrong passwords in 10 minutes" in sign_in(site).json()["detail"]
    site.time.advance(rate_limits.GUESSES.seconds)
    assert sign_in(site).status_code == 200


def test_a_guesser_even_in_a_trusted_network_shuts_out_only_themselves(site):
    ada = site.stranger.sign_up("Ada")
    site.stranger.sign_up("Bo")
    beyond = rate_limits.GUESSES_BY_NAME.most
    assert guesses(site, MOST + beyond) == [403] * MOST + [429] * beyond
    assert sign_in(site, "ADA").status_code == 429
    assert [sign_in(site, address="198.51.100.1").status_code, sign_in(site, "Bo").status_code] == [200, 200]
    succeeded(ada.post("/api/me/recovery-codes", password=PASSWORD))


def test_guessers_at_many_addresses_are_stopped_and_the_owners_browser_and_codes_still_work(site):
    laptop = browser(site)
    codes = succeeded(laptop.post("/api/accounts", name="Ada", password=PASSWORD))["recovery_codes"]
    succeeded(laptop.post("/api/me/sign-out"))
    succeeded(laptop.post("/api/accounts", name="Bo", password=PASSWORD))
    for number in range(1, 1 + rate_limits.GUESSES_BY_NAME.most // MOST):
        assert guesses(site, MOST, f"127.0.0.{number}") == [403] * MOST
    assert guesses(site, 1, "198.51.100.1") == [429]
    assert laptop.post("/api/sessions", name="Ada", password=PASSWORD).status_code == 200
    succeeded(site.stranger.post("/api/recovery", name="Ada", code=codes[0], password="a new password"))
    assert laptop.post("/api/sessions", name="Ada", password="a guess").status_code == 429


def test_a_browser_that_has_been_signed_in_cannot_guess_without_end_either(site):
    laptop = browser(site)
    succeeded(laptop.post("/api/accounts", name="Ada", password=PASSWORD))
    for path, body in [("/api/me/token", {}), ("/api/sessions", {"name": "Ada"})]:
        statuses = [laptop.post(path, password="a guess", **body).status_code for _ in range(MOST + 1)]
        assert statuses == [403] * MOST + [429]


def test_one_guess_at_each_of_many_names_is_limited_by_address(site, monkeypatch):
    monkeypatch.setattr(rate_limits, "GUESSES_BY_ADDRESS", rate_limits.GUESSES_BY_ADDRESS._replace(most=3))
    assert [guesses(site, 1, name=name)[0] for name in ("Ada", "Bo", "Cy", "Di")] == [403, 403, 403, 429]


def test_right_passwords_count_only_for_their_cost(site):
    site.stranger.sign_up("Ada")
    most = rate_limits.PASSWORDS.most
    assert [sign_in(site).status_code for _ in range(most + 1)] == [200] * most + [429]
