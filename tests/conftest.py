import gc
import logging
from functools import partial

import pytest
from argon2 import PasswordHasher
from hypothesis import HealthCheck, settings

from tests.support.client import PATIENCE, eventually

pytest_plugins = [
    "tests.support.agents",
    "tests.support.process",
    "tests.support.postgres",
    "tests.support.workers",
    "tests.support.kept_browser",
]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="also run the tests that are marked as slow")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]


def pytest_collection_finish():
    """As in a server, the collector leaves the program itself alone."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture
def make_site(tmp_path, caplog, monkeypatch):
    """Starts sites, stops them after the test, and fails it if a server logged a fault of its own."""
    from tests.support.site import Site

    # Real argon2, but light: at full strength the suite's hundreds of passwords would take a minute.
    monkeypatch.setattr("gammonhall.features.accounts.passwords.PasswordHasher", partial(PasswordHasher, 1, 64))
    # A busy machine can stall a server for seconds. Given back as an outage, they would change a scripted clock.
    monkeypatch.setattr("gammonhall.runtime.heartbeat.OUTAGE", 2 * PATIENCE)
    sites = []

    def make(**options):
        sites.append(Site(**{"data": tmp_path / f"site{len(sites)}", **options}))
        return sites[-1]

    yield make
    for site in sites:
        site.stop()
        site.http.close()
    records = caplog.get_records("setup") + caplog.get_records("call")
    faults = [record for record in records if record.levelno >= logging.ERROR and record.exc_info]
    assert not faults, "\n".join(map(logging.Formatter().format, faults))


@pytest.fixture
def site(make_site):
    return make_site()


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """For where the database matters: runs the test on both. The value is a site's `database` setting."""
    return request.getfixturevalue("postgres_url") if request.param == "postgresql" else None


@pytest.fixture(params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)])
def any_site(request, make_site):
    """On SQLite, and with --all on PostgreSQL too."""
    return make_site(database=request.getfixturevalue("postgres_url") if request.param == "postgresql" else None)


@pytest.fixture
def each_site(database, make_site):
    return make_site(database=database)


@pytest.fixture
def two_sites(postgres_url, make_site):
    """Two servers on one PostgreSQL, with the same scripted time and dice."""
    first = make_site(database=postgres_url)
    sites = first, make_site(database=postgres_url, time=first.time, dice=first.dice)
    eventually(lambda: all(site.core.database.notices.connected for site in sites), "the notices")
    return sites
