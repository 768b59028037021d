import logging

import pytest
from hypothesis import HealthCheck, settings

from tests.support.site import Site

pytest_plugins = ["tests.support.postgres", "tests.support.process"]

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture
def make_site(tmp_path, caplog):
    """Starts sites, stops them after the test, and fails it if a server logged a fault of its own."""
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
