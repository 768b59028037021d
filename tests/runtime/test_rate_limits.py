from contextlib import ExitStack

import pytest
from websockets.exceptions import ConnectionClosed

from gammonhall.errors import TooManyError
from gammonhall.i18n.durations import duration
from gammonhall.runtime import rate_limits
from gammonhall.runtime.rate_limits import HOUR, Rate
from gammonhall.store.schema.core import counters
from tests.support.client import Socket

BRIEF, LONG = Rate(3, 10, "brief things"), Rate(3, HOUR, "long things")


def passes(site, rate, who="192.0.2.1", amount=1):
    try:
        site.run(site.core.rates.spend(rate, who, amount))
    except TooManyError:
        return False
    return True


def stored(site):
    return site.run(site.core.database.read(lambda connection: connection.execute(counters.select()).all()))


@pytest.fixture
def site(make_site):
    return make_site(no_rate_limits=False, trusted_networks="10.1.0.0/16, 2001:db8:1::/48, 2001:db8:2::7")


@pytest.mark.parametrize(("rate", "rows"), [(BRIEF, 0), (LONG, 2)])
def test_a_rate_holds_for_its_window_and_only_a_long_one_costs_writes(site, rate, rows):
    assert [passes(site, rate) for _ in range(5)] == [True] * 3 + [False] * 2
    assert passes(site, rate, "192.0.2.2")
    assert len(stored(site)) == rows
    site.time.advance(rate.seconds)
    assert [passes(site, rate, amount=100), passes(site, rate)] == [True, False]


def test_a_trusted_network_has_no_limits_by_address(site):
    trusted = ["10.1.2.3", "2001:db8:1:5::/64", "2001:db8:2::/64"]
    others = ["10.2.0.1", "2001:db8:3::/64", "unknown", "1234567890123456", "from 10.1.2.3"]
    for rate in (BRIEF, LONG):
        assert [who for who in trusted + others if all(passes(site, rate, who) for _ in range(4))] == trusted


def test_only_failures_are_counted_where_that_is_asked(site):
    async def attempt(error=None):
        async with site.core.rates.counting_failure(LONG, "192.0.2.1"):
            if error:
                raise error

    for _ in range(LONG.most):
        site.run(attempt())
        with pytest.raises(TooManyError, match="another limit"):
            site.run(attempt(TooManyError("another limit")))
        with pytest.raises(KeyError):
            site.run(attempt(KeyError()))
    with pytest.raises(TooManyError, match="3 long things in one hour"):
        site.run(attempt())


def test_a_flood_of_requests_is_refused_however_it_is_spread(database, make_site, monkeypatch):
    monkeypatch.setattr("gammonhall.web.http.gate.REQUESTS", rate_limits.REQUESTS._replace(most=20))
    servers = 2 if database else 1
    options = {"database": database, "no_rate_limits": False, "trusted_proxies": "127.0.0.1"}
    sites = [make_site(**options)]
    sites += [make_site(**options, time=sites[0].time) for _ in range(servers - 1)]

    def ask(site, address):
        return site.stranger.request("GET", "/healthz", {"X-Forwarded-For": address})

    assert all(ask(site, "192.0.2.1").is_success for site in sites for _ in range(20 // servers))
    # A process learns the total when it next adds to it.
    for site in sites * 2:
        ask(site, "192.0.2.1")
        site.run(site.core.rates.keep_up())
    for site in sites:
        refusal = ask(site, "192.0.2.1")
        assert (refusal.status_code, 0 < int(refusal.headers["retry-after"]) <= 10) == (429, True)
        assert "20 requests from one address" in refusal.json()["detail"]
        assert ask(site, "192.0.2.2").is_success


def test_an_address_has_a_limit_in_sockets_unless_it_is_trusted(make_site, monkeypatch):
    monkeypatch.setattr(rate_limits, "MAX_SOCKETS_PER_ADDRESS", 2)
    site = make_site(no_rate_limits=False, trusted_proxies="127.0.0.1", trusted_networks="10.1.0.0/16")
    url = f"{site.url}/api/tables/{site.guest().open('tourne-case', 'me open')['id']}/live"
    with ExitStack() as sockets:
        for address in ["192.0.2.1"] * 2 + ["192.0.2.2"] + ["10.1.2.3"] * 3:
            assert sockets.enter_context(Socket(url, {"X-Forwarded-For": address})).next()["type"] == "snapshot"
        with pytest.raises(ConnectionClosed, match="4429"):
            sockets.enter_context(Socket(url, {"X-Forwarded-For": "192.0.2.1"})).next()


def test_a_wait_is_said_in_a_fitting_unit_and_never_too_short():
    waits = {
        0.2: "one second",
        59: "59 seconds",
        61: "2 minutes",
        3599: "one hour",
        86400: "24 hours",
        604800: "7 days",
    }
    assert {seconds: duration(seconds) for seconds in waits} == waits
